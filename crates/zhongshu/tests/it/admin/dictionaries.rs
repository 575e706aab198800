use crate::support::*;

#[tokio::test]
async fn a_dictionary_and_its_items_are_managed_and_read_at_once() {
    let app = TestApp::start().await;
    let (admin, clerk) = (app.admin().await, app.user(&[]).await);
    let id = admin.post("/sys/dict/add", json!({"dictCode": "city", "dictName": "城市"})).await.id();
    let add = async |value: &str, text: &str| {
        admin.post("/sys/dictItem/add", json!({"dictId": id, "itemValue": value, "itemText": text})).await
    };
    let (first, second) = (add("bj", "北京").await.id(), add("sh", "上海").await.id());
    add("bj", "重复").await.refused("已有相同的值");
    add("a,b", "逗号").await.refused("不能含有逗号");
    let check = format!("/sys/dictItem/dictItemCheck?dictId={id}&itemValue=bj");
    admin.get(&check).await.refused("已有相同的值");
    admin.get(&format!("{check}&id={first}")).await.ok();

    admin.put("/sys/dictItem/edit", json!({"id": second, "sortOrder": 0, "status": 0})).await.ok();
    let items = async || clerk.get("/sys/dict/getDictItems/city").await.ok();
    assert_eq!(items().await[0], json!({"value": "sh", "text": "上海", "title": "上海", "status": 0}));
    assert_eq!(column(&clerk.get("/sys/dict/queryAllDictItems").await.ok()["city"], "text"), ["北京"]);
    assert_eq!(clerk.get("/sys/dict/loadDictItem/city?key=sh,xx").await.ok(), json!(["上海", "xx"]));
    let listed = admin.get(&format!("/sys/dictItem/list?dictId={id}&delFlag=1")).await.ok();
    assert_eq!(column(&listed, "status_dictText"), ["不启用", "启用"]);

    admin.delete(&format!("/sys/dictItem/delete?id={second}")).await.ok();
    admin.delete(&format!("/sys/dict/delete?id={id}")).await.ok();
    assert_eq!(items().await, json!([]));
    assert_eq!(column(&admin.get("/sys/dict/deleteList").await.ok(), "dictCode"), ["city"]);
    admin.put(&format!("/sys/dict/back/{id}"), json!({})).await.ok();
    assert_eq!(column(&items().await, "text"), ["北京"]);
    admin.delete(&format!("/sys/dict/deletePhysic/{id}")).await.refused("不存在");
    admin.delete(&format!("/sys/dict/delete?id={id}")).await.ok();
    admin.delete(&format!("/sys/dict/deletePhysic/{id}")).await.ok();
    assert_eq!(admin.get("/sys/dict/deleteList").await.ok(), json!([]));
}

#[tokio::test]
async fn built_in_dictionaries_keep_their_values() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let sex = column(&admin.get("/sys/dict/list?dictCode=sex").await.ok(), "id").remove(0);
    let male = column(&admin.get(&format!("/sys/dictItem/list?dictId={sex}")).await.ok(), "id").remove(0);
    admin.delete(&format!("/sys/dict/delete?id={sex}")).await.refused("内置字典");
    admin.put("/sys/dictItem/edit", json!({"id": male, "itemValue": "9"})).await.refused("内置字典项");
    admin.put("/sys/dictItem/edit", json!({"id": male, "itemText": "男性"})).await.ok();
}

#[tokio::test]
async fn table_and_column_names_from_the_client_only_select_from_a_list() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let clerk =
        app.new_user(NewUser { username: Some("zhang"), realname: Some("张三"), ..Default::default() }).await;
    let found = clerk.get("/sys/dict/loadDict/sys_user,realname,username?keyword=zs").await.ok();
    assert_eq!(column(&found, "value"), ["zhang"]);
    for code in ["sys_user,password_hash,username", "sys_user,realname,username,1=1"] {
        clerk.get(&format!("/sys/dict/getDictItems/{code}")).await.refused("不支持这个表字典");
    }

    let check = |field: &str, rest: &str| {
        format!("/sys/duplicate/check?tableName=sys_user&fieldName={field}&fieldVal={rest}")
    };
    admin.get(&check("username", "ZHANG")).await.refused("该登录账号已被使用");
    admin.get(&check("username", &format!("zhang&dataId={}", clerk.id))).await.ok();
    admin.get(&check("password_hash", "x")).await.refused("不支持校验");
    assert_eq!(clerk.get(&check("phone", "13800138000")).await.status, 403);
}

#[tokio::test]
async fn a_rank_stays_while_a_position_has_it() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let ranks = admin.get("/sys/dict/list?dictCode=position_rank").await.ok()["records"][0]["id"].clone();
    let item = json!({"dictId": ranks, "itemText": "首席", "itemValue": "6"});
    let delete = format!("/sys/dictItem/delete?id={}", admin.post("/sys/dictItem/add", item).await.id());
    let position =
        admin.post("/sys/position/add", json!({"name": "总师", "code": "chief", "postRank": "6"})).await.id();
    admin.delete(&delete).await.refused("正被 1 处使用");
    admin.delete(&format!("/sys/position/delete?id={position}")).await.ok();
    admin.delete(&delete).await.ok();
}
