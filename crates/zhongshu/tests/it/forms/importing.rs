use super::*;
use crate::sheets::{assert_counts, assert_rejected, cells, import, preview};

fn customers() -> Value {
    json!([
        {"key": "name", "label": "客户", "type": "input", "required": true},
        {"key": "card", "label": "身份证号", "type": "input"},
        {"key": "phone", "label": "手机", "type": "input", "validateRules": [{"pattern": "m"}]},
        {"key": "sex", "label": "性别", "type": "select", "dictCode": "sex"},
        {"key": "since", "label": "开户日期", "type": "date"},
        {"key": "manager", "label": "经理", "type": "user", "defaultFrom": "me"},
        {"key": "proof", "label": "证明", "type": "upload", "required": true},
    ])
}

async fn total(user: &Client) -> Value {
    user.get(&format!("{BOOK}/list")).await.ok()["total"].clone()
}

#[tokio::test]
async fn bad_cells_are_marked_and_the_corrected_file_makes_no_duplicates() {
    let desk = Desk::with(customers()).await;
    let clerk = &desk.clerk;
    for username in ["ls1", "ls2"] {
        desk.app
            .new_user(NewUser { username: Some(username), realname: Some("李四"), ..Default::default() })
            .await;
    }
    let good: String = (0..1995).map(|at| format!("客户{at},,,男,,张三\n")).collect();
    let file = |card: &str, phone: &str, day: &str, manager: &str| {
        let odd = format!(
            "28,0012,13800138000.0,女,2024/6/18,\n甲,{card},,,,\n乙,,{phone},,{day},\n丙,,,,,{manager}\n客户0,,,男,,张三\n"
        );
        format!("客户,身份证号,手机,性别,开户日期,经理\n{odd}{good},,,,,\n")
    };
    let faulty = file("1.10101E+17", "123", "2024/2/30", "李四");
    let run = preview(clerk, BOOK, faulty.clone()).await;
    assert_counts(&run, [1997, 0, 0, 3]);
    assert_rejected(
        &run,
        &[
            (3, "身份证号：数字已被 Excel 改成"),
            (4, "手机应为 11 位手机号码"),
            (5, "「李四」有重名，请改填账号或编码：ls1"),
        ],
    );
    assert_eq!(total(clerk).await, 0);

    let run = import(clerk, BOOK, faulty).await;
    assert_counts(&run, [1997, 0, 0, 3]);
    let rejected = clerk.get(&format!("/sys/import/rejectedRows?id={}", id(&run))).await;
    assert_eq!(cells(&rejected, &["客户", "开户日期"]), ["甲|", "乙|2024/2/30", "丙|"]);
    let first = clerk.get(&format!("{BOOK}/list?name=28")).await.ok()["records"][0]["data"].clone();
    let stored = json!({"name": "28", "card": "0012", "phone": "13800138000", "sex": "2", "since": "2024-06-18", "manager": "clerk"});
    assert_eq!(first, stored);

    let corrected = file("11010519491231002X", "13900139000", "2024/2/29", "ls2");
    assert_counts(&import(clerk, BOOK, corrected).await, [3, 0, 1997, 0]);
    assert_eq!(total(clerk).await, 2000);
    assert_eq!(listed(clerk, "name", &[("name", "客户0")]).await.len(), 2, "two equal lines are two records");
}

#[tokio::test]
async fn gbk_is_read_and_a_unique_field_or_an_id_behind_a_bom_finds_its_record() {
    let mut fields = customers();
    fields[1]["validateRules"] = json!([{"unique": true}]);
    let desk = Desk::with(fields).await;
    let clerk = &desk.clerk;
    // 客户, then 其他客户, in GBK.
    let gbk = b"\xbf\xcd\xbb\xa7,card\n\xc6\xe4\xcb\xfb\xbf\xcd\xbb\xa7,6222020000000000001\n".to_vec();
    assert_counts(&import(clerk, BOOK, gbk).await, [1, 0, 0, 0]);
    let file = "客户,身份证号,手机\n,6222020000000000001,13800138000\n乙,6222020000000000002,\n丙,6222020000000000002,\n";
    let run = import(clerk, BOOK, file).await;
    assert_counts(&run, [1, 1, 0, 1]);
    assert_rejected(&run, &[(4, "与第 3 行重复")]);
    assert_eq!(listed(clerk, "name", &[("phone", "13800138000")]).await, ["其他客户"]);

    let second = column(&clerk.get(&format!("{BOOK}/list?name=乙")).await.ok(), "id").remove(0);
    let run =
        import(clerk, BOOK, format!("\u{feff}id,客户\n{second},乙改\n{},丁\n", "0".repeat(31) + "a")).await;
    assert_counts(&run, [0, 1, 0, 1]);
    assert_rejected(&run, &[(3, "没有这条记录")]);

    // Records that the importer may not see, or see but not change.
    let reader = desk.colleague("李四", &["record:book:import"]).await;
    assert_rejected(&import(&reader, BOOK, format!("id,客户\n{second},他改\n")).await, &[(2, "无权修改")]);
    assert_counts(&import(&reader, BOOK, "客户,身份证号\n戊,5\n").await, [1, 0, 0, 0]);
    assert_rejected(&import(clerk, BOOK, "客户,身份证号\n己,5\n").await, &[(2, "已被另一条记录使用")]);
}

#[tokio::test]
async fn a_grid_is_imported_as_lines_and_a_record_whole_or_not_at_all() {
    let desk = Desk::with(bill()).await;
    let clerk = &desk.clerk;
    let template = clerk.get(&format!("{BOOK}/importTemplate")).await;
    assert!(template.header("content-disposition").ends_with(".xlsx"), "{}", template.body);

    // The long record runs past the end of a batch.
    let long: String = (1..1100).map(|at| format!(",事项{at},1,,\n")).collect();
    let file = format!(
        "名称,事项,单价,数量,收款人\n短,甲,0.10,,张三\n短,乙,0.10,2,\n坏,甲,1,,\n,甲,1,,\n长,事项0,1,,\n{long}"
    );
    let run = import(clerk, BOOK, file.clone()).await;
    assert_counts(&run, [1102, 0, 0, 2]);
    assert_rejected(&run, &[(4, "与第 5 行同属一条记录"), (5, "事项与第 1 行重复")]);
    let by_number = [("column", "number"), ("order", "asc")];
    assert_eq!(listed(clerk, "total", &by_number).await, ["0.3", "1100"]);
    assert_counts(&import(clerk, BOOK, file).await, [0, 0, 1102, 2]);

    let by_serial = "单号,名称,事项,单价,小计\nDJ001,,丙,7,999\nDJ404,新,丁,1,\n";
    let run = import(clerk, BOOK, by_serial).await;
    assert_counts(&run, [0, 1, 0, 1]);
    assert_eq!(listed(clerk, "total", &by_number).await, ["7", "1100"]);

    desk.deploy_to(&desk.admin).await;
    submit(clerk, &clerk.get(&format!("{BOOK}/list?number=DJ001")).await.ok()["records"][0]).await.ok();
    assert_counts(&import(clerk, BOOK, by_serial).await, [0, 0, 1, 1]);
    assert_rejected(&import(clerk, BOOK, "单号,名称\nDJ001,改名\n").await, &[(2, "正在审批")]);
}

#[tokio::test]
async fn a_value_that_the_form_would_not_show_is_pointed_out() {
    let desk = Desk::with(json!([
        {"key": "away", "label": "外借", "type": "checkbox"},
        {"key": "back", "label": "归还日期", "type": "date", "required": true,
         "showWhen": {"rules": [{"key": "away", "op": "eq", "value": true}]}},
    ]))
    .await;
    let run = import(&desk.clerk, BOOK, "外借,归还日期\n是,2027/3/9\n否,\n是,\n否,2027/3/9\n").await;
    assert_counts(&run, [2, 0, 0, 2]);
    assert_rejected(&run, &[(4, "请选择归还日期"), (5, "显示条件")]);
}

#[tokio::test]
async fn a_records_lines_are_one_record_however_the_sheet_was_sorted() {
    let mut fields = bill();
    fields[1] =
        json!({"key": "number", "label": "单号", "type": "input", "validateRules": [{"unique": true}]});
    let desk = Desk::with(fields).await;
    let (clerk, by_number) = (&desk.clerk, [("column", "number"), ("order", "asc")]);
    let file = "单号,名称,事项,单价\nA1,,纸,10\nA2,乙,墨,20\nA1,甲,笔,30\nA2,,尺,40\n";
    assert_counts(&import(clerk, BOOK, file).await, [4, 0, 0, 0]);
    assert_eq!(listed(clerk, "title", &by_number).await, ["甲", "乙"]);
    assert_eq!(listed(clerk, "total", &by_number).await, ["40", "60"]);

    let export = clerk.get(&format!("{BOOK}/exportXls")).await;
    let mut lines = cells(&export, &["单价", "事项", "记录编号"]);
    lines.sort();
    let resorted = format!("单价|事项|记录编号\n{}", lines.join("\n"));
    assert_eq!(import(clerk, BOOK, resorted).await["rejected"], 0);
    assert_eq!(listed(clerk, "total", &by_number).await, ["40", "60"]);
}
