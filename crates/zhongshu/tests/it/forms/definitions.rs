use super::*;

fn text(key: &str) -> Value {
    json!({"key": key, "label": "名称", "type": "input"})
}

#[tokio::test]
async fn a_bad_design_is_refused_at_its_field() {
    let desk = Desk::with(bill()).await;
    let options = json!([{"value": "a"}]);
    for (change, words) in [
        (json!({"key": "first"}), "与「名称」重复"),
        (json!({"key": "pageNo"}), "系统保留"),
        (json!({"key": "first_begin"}), "系统保留"),
        (json!({"key": "金额"}), "应以字母开头"),
        (json!({"label": " "}), "还没有名称"),
        (json!({"type": "row-number"}), "只能用在明细表里"),
        (json!({"validateRules": [{"pattern": "(a"}]}), "正则表达式 (a 有误"),
        (json!({"validateRules": [{"pattern": "(?=a)"}]}), "不支持断言"),
        (json!({"type": "select"}), "应有 1 到 1000 个选项"),
        (json!({"type": "select", "dictCode": "nothing"}), "字典 nothing 不存在"),
        (json!({"type": "select", "dictCode": "sys_user,password_hash,id"}), "不存在"),
        (json!({"type": "select", "options": [{"value": 1}, {"value": "1"}]}), "重复"),
        (json!({"type": "select-multiple", "options": [{"value": "a,b"}]}), "不能含英文逗号"),
        (json!({"type": "select", "options": options, "defaultValue": "b"}), "默认值中的“b”不存在"),
        (json!({"type": "select", "options": options, "linkageKey": "first"}), "应为自定义选项"),
        (json!({"type": "user", "store": "phone"}), "只能存储"),
        (json!({"type": "date", "notBefore": "first"}), "不能与「名称」比较"),
        (json!({"defaultFrom": "me"}), "与它的类型不符"),
        (json!({"type": "checkbox", "customValue": ["Y"]}), "两个不同的"),
        (json!({"type": "inputNumber", "precision": 5}), "最多保留 4 位"),
        (json!({"type": "inputNumber", "min": 2, "max": 1}), "最小值大于最大值"),
        (json!({"type": "inputNumber", "formula": "1 + * 2"}), "第 5 个字符处应为字段或数字"),
        (json!({"type": "inputNumber", "formula": "（1）"}), "第 1 个字符"),
        (json!({"type": "inputNumber", "formula": "max(a, b)"}), "不支持函数 max"),
        (json!({"type": "inputNumber", "formula": "(".repeat(200)}), "嵌套"),
        (json!({"type": "inputNumber", "formula": "gone"}), "不存在的字段 gone"),
        (json!({"type": "inputNumber", "formula": "first * 2"}), "「名称」不是数字"),
        (json!({"type": "inputNumber", "formula": "sum(first.a)"}), "没有这样的数字列"),
        (json!({"type": "inputNumber", "formula": "second + 1"}), "循环引用"),
        (json!({"formula": "1 + 1"}), "应为数字"),
        (json!({"showWhen": {"rules": [{"key": "second", "op": "empty"}]}}), "循环引用"),
        (json!({"showWhen": {"rules": [{"key": "first", "op": "eq"}]}}), "要比较的值"),
        (json!({"type": "grid"}), "至少要有一列"),
    ] {
        let mut field = json!({"key": "second", "label": "第二项", "type": "input"});
        field.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        assert_eq!(
            faulty(desk.redesign(json!([text("first"), field])).await.refused(words)),
            ["fields.1"],
            "{change}"
        );
    }

    let grid = json!({"key": "rows", "label": "明细", "type": "grid", "columns": [text("a"), text("id")]});
    assert_eq!(
        faulty(desk.redesign(json!([grid])).await.refused("「明细」中的「名称」")),
        ["fields.0.columns.1"]
    );
    let circle = json!([
        {"key": "a", "label": "甲", "type": "inputNumber", "formula": "b"},
        {"key": "b", "label": "乙", "type": "inputNumber", "showWhen": {"rules": [{"key": "a", "op": "gt", "value": 1}]}},
    ]);
    desk.redesign(circle).await.refused("涉及：甲、乙");
    desk.redesign((0..201).map(|at| text(&format!("f{at}"))).collect()).await.refused("1 到 200 个字段");
    desk.redesign(json!([{"key": "a", "label": "甲", "type": "script"}])).await.refused("fields[0].type");
    for (code, words) in [("book", "已被使用"), ("a/b", "应以字母开头")] {
        let form = json!({"code": code, "name": "另一个", "fields": [text("a")]});
        assert_eq!(faulty(desk.admin.post("/form/definition/add", form).await.refused(words)), ["code"]);
    }
    assert_eq!(desk.clerk.get("/form/definition/queryById?code=book").await.ok()["version"], 1);
}

#[tokio::test]
async fn only_other_fields_make_a_version_and_records_keep_theirs() {
    let desk = Desk::with(bill()).await;
    let (admin, clerk) = (&desk.admin, &desk.clerk);
    let mut form = admin.get("/form/definition/queryById?code=book").await.ok();
    let first_column = &form["fields"][2]["columns"][0];
    assert_eq!((&first_column["label"], &first_column["title"]), (&json!("事项"), &json!("事项")));
    form["name"] = "费用登记".into();
    assert_eq!(admin.put("/form/definition/edit", form.clone()).await.ok()["version"], 1);
    assert_eq!(admin.put("/form/definition/edit", form).await.body["code"], 409);

    let old = draft(clerk, json!({"title": "旧的", "items": [item("纸", "5")]})).await;
    let changed = json!([{"key": "title", "label": "编号", "type": "inputNumber", "required": true}]);
    assert_eq!(desk.redesign(changed).await.ok()["version"], 2);
    add(clerk, json!({"title": "新的"})).await.refused("应为数字");
    assert_eq!(add(clerk, json!({"title": "7", "items": []})).await.ok()["formVersion"], 2);

    let old = edit(clerk, &old, json!({"title": "改过的"})).await.ok();
    let old = read(clerk, &old).await.ok();
    assert_eq!((&old["formVersion"], &old["data"]["total"]), (&json!(1), &json!("5")));
    assert_eq!(column(&old["fields"], "label"), ["名称", "单号", "明细", "总额"]);
    assert_eq!(listed(clerk, "title", &[]).await, ["7", "改过的"]);
    let versions = admin.get(&format!("/form/definition/versions?id={}", desk.form_id)).await.ok();
    assert_eq!([column(&versions, "version"), column(&versions, "records")], [["2", "1"], ["1", "1"]]);

    // A page that was open during the change saves what it shows, but only for a day.
    let opened_before = json!({"formVersion": 1, "data": {"title": "还开着的页面"}});
    assert_eq!(clerk.post(&format!("{BOOK}/add"), opened_before.clone()).await.ok()["formVersion"], 1);
    desk.app.sql("UPDATE form_version SET create_time = create_time - 90000000").await;
    clerk.post(&format!("{BOOK}/add"), opened_before).await.refused("已经更新");
}

#[tokio::test]
async fn what_is_in_use_is_neither_deleted_nor_broken() {
    let approver = json!({"key": "boss", "label": "审批人", "type": "user"});
    let desk = Desk::with(json!([approver, text("note")])).await;
    let (admin, delete) = (&desk.admin, format!("/form/definition/delete?id={}", desk.form_id));
    desk.deploy(json!({"approvers": [{"type": "field", "key": "boss"}]})).await;
    desk.redesign(json!([text("note")])).await.refused("已发布的流程「登记审批」用到了「审批人」，不能删除");
    assert_eq!(
        faulty(desk.redesign(json!([text("note"), text("boss")])).await.refused("不能改变它的类型")),
        ["fields.1"]
    );
    admin.delete(&delete).await.refused("正被流程「登记审批」使用");

    let dictionary = admin.post("/sys/dict/add", json!({"dictCode": "size", "dictName": "规格"})).await.id();
    assert!(column(&admin.get("/form/definition/dictionaries").await.ok(), "name").contains(&"规格".into()));
    let columns = json!([{"key": "size", "title": "规格", "type": "select", "dictCode": "size"}]);
    desk.redesign(json!([approver, {"key": "rows", "label": "明细", "type": "grid", "columns": columns}]))
        .await
        .ok();
    add(&desk.clerk, json!({})).await.ok();
    desk.redesign(json!([approver])).await.ok();
    admin.delete(&format!("/sys/dict/delete?id={dictionary}")).await.refused("表单「登记」");
    admin.delete(&delete).await.refused("已有 1 条记录");
}

#[tokio::test]
async fn a_form_can_be_limited_to_roles_and_departments_or_switched_off() {
    let desk = Desk::with(bill()).await;
    let below = desk.app.depart("文印室", Some(&desk.depart)).await;
    let member = desk.app.new_user(NewUser { departs: &[&below], ..Default::default() }).await;
    let (holder, outsider) = (desk.colleague("李四", &[]).await, desk.colleague("王五", &[]).await);
    let change = async |mut change: Value| {
        change["id"] = desk.form_id.as_str().into();
        desk.admin.put("/form/definition/edit", change).await
    };
    change(json!({"roleIds": ["nothing"]})).await.refused("角色不存在");
    change(json!({"roleIds": [holder.role_id], "departIds": [desk.depart]})).await.ok();
    let data = json!({"title": "甲"});
    add(&member, data.clone()).await.ok();
    let record = add(&holder, data.clone()).await.ok();
    assert_eq!(add(&outsider, data.clone()).await.status, 403);
    assert_eq!(outsider.get("/form/definition/list?code=book").await.ok()["total"], 0);

    desk.deploy_to(&desk.admin).await;
    change(json!({"enabled": false})).await.ok();
    add(&member, data).await.refused("已停用");
    submit(&holder, &record).await.refused("已停用");
    read(&holder, &record).await.ok();
    assert_eq!(column(&desk.admin.get("/form/definition/list?code=book").await.ok(), "fillable"), ["false"]);
}

#[tokio::test]
async fn ready_made_forms_work_at_once_and_a_deleted_one_stays_deleted() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let names = async || column(&admin.get("/form/definition/list").await.ok(), "name");
    assert_eq!(names().await, ["请假申请", "费用报销", "采购申请", "用印申请", "项目立项"]);
    let items = ["0.10", "0.20"]
        .map(|price| json!({"spentOn": "2027-03-01", "matter": "复印", "price": price, "quantity": 1}));
    let data = json!({"expenseType": "office", "purpose": "复印", "items": items});
    let record = admin.post("/form/record/expense/add", json!({"data": data})).await.ok();
    assert_eq!(
        (&record["texts"]["amount"], &record["data"]["amountInWords"]),
        (&json!("0.30"), &json!("叁角"))
    );
    assert!(
        record["data"]["serialNo"]
            .as_str()
            .is_some_and(|number| number.starts_with("BX2") && number.ends_with("0001"))
    );

    for flow in column(&admin.get("/process/tPProcess/list?formCode=seal").await.ok(), "id") {
        admin.delete(&format!("/process/tPProcess/delete?id={flow}")).await.ok();
    }
    let seal = admin.get("/form/definition/queryById?code=seal").await.id();
    admin.delete(&format!("/form/definition/delete?id={seal}")).await.ok();
    let _app = app.restart().await;
    assert_eq!(names().await, ["请假申请", "费用报销", "采购申请", "项目立项"]);
}

#[tokio::test]
async fn a_department_stays_while_records_were_made_under_it_or_name_it() {
    let desk = Desk::with(json!([{"key": "unit", "label": "承办部门", "type": "depart"}])).await;
    let named = desk.app.depart("筹备组", None).await;
    let record = add(&desk.clerk, json!({"unit": named})).await.ok();
    let delete = async |id| desk.admin.delete(&format!("/sys/sysDepart/delete?id={id}")).await;
    for id in [&desk.depart, &named] {
        delete(id).await.refused("正被 1 条已填写的记录使用");
    }
    edit(&desk.clerk, &record, json!({"unit": ""})).await.ok();
    delete(&named).await.ok();
}

#[tokio::test]
async fn a_forms_page_leaves_the_menu_alone_and_its_codes_are_nobody_elses() {
    let desk = Desk::with(bill()).await;
    let (admin, page) = (&desk.admin, platform::access::seed::menu_id);
    let moved = json!({"id": page("/isystem/position"), "parentId": page("/records/book")});
    admin.put("/sys/permission/edit", moved).await.ok();
    admin.put("/form/definition/edit", json!({"id": desk.form_id, "inMenu": false})).await.ok();
    admin.get("/sys/position/list").await.ok();

    let menu = json!({"name": "链接", "url": "/link", "menuType": 0, "perms": "record:book:list"});
    admin.post("/sys/permission/add", menu).await.refused("留给表单使用");
}
