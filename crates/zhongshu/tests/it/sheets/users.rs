use super::*;

async fn with_departments() -> (TestApp, Client) {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let file = "部门名称,上级部门\n总行,\n分行,总行\n财务部,总行\n财务部,分行\n党办、行政办,总行\n";
    assert_counts(&import(&admin, DEPARTMENTS, file).await, [5, 0, 0, 0]);
    assert_counts(&import(&admin, "/sys/position", "职务编码,职务名称\nmgr,经理").await, [1, 0, 0, 0]);
    (app, admin)
}

async fn exported(admin: &Client, username: &str, headings: &[&str]) -> String {
    cells(&admin.query("/sys/user/exportXls", &[("username", username)]).await, headings).remove(0)
}

#[tokio::test]
async fn a_roster_as_people_keep_it_becomes_whole_accounts() {
    let (_app, admin) = with_departments().await;
    let file = "员工花名册\n\n序号;姓名;手机号;账号;出生日期;性别;所属部门;角色;职务;负责部门;工号\n\
        1;张　三;+86 138-0013-8000;ZhangSan;1990年3月7日;男;分行/财务部，党办、行政办;普通员工;经理;分行;0028\n;;;;\n";
    assert_counts(&import(&admin, USERS, file).await, [1, 0, 0, 0]);
    let headings = ["真实姓名", "电话", "生日", "性别", "部门", "角色", "职务", "负责部门", "工号", "状态"];
    let expected = "张三|13800138000|1990-03-07|男|分行/财务部,党办、行政办|普通员工|经理|分行|0028|正常";
    assert_eq!(exported(&admin, "zhangsan", &headings).await, expected);
    assert_eq!(column(&admin.get("/sys/user/list?keyword=zs").await.ok(), "username"), ["ZhangSan"]);
}

#[tokio::test]
async fn a_gbk_file_keeps_its_characters() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let file = b"\xD5\xCB\xBA\xC5,\xD0\xD5\xC3\xFB\r\nliqi,\xC0\xEE\xC6\xE4\r\n";
    assert_counts(&import(&admin, USERS, file.to_vec()).await, [1, 0, 0, 0]);
    assert_eq!(user_named(&admin, "liqi").await["realname"], "李其");
}

#[tokio::test]
async fn a_typed_date_and_an_imported_one_are_equal() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    admin
        .post("/sys/user/add", json!({"username": "typed", "realname": "甲", "birthday": "1988-05-01"}))
        .await
        .ok();
    let run = import(&admin, USERS, "\u{feff}登录账号,姓名,生日\nTYPED,甲,1988/5/1\nserial,乙,32264\n").await;
    assert_counts(&run, [1, 0, 1, 0]);
    assert_eq!(user_named(&admin, "serial").await["birthday"], "1988-05-01");
}

#[tokio::test]
async fn an_update_changes_only_filled_cells_and_is_audited_and_noticed_by_open_forms() {
    let (app, admin) = with_departments().await;
    import(&admin, USERS, "登录账号,姓名,电话,部门,角色\nzs,张三,13800138000,分行,普通员工").await;
    let opened = user_named(&admin, "zs").await;
    assert_counts(&import(&admin, USERS, "登录账号,电话,部门,工号\nzs,,总行,7").await, [0, 1, 0, 0]);

    let headings = ["真实姓名", "电话", "部门", "角色", "工号"];
    assert_eq!(exported(&admin, "zs", &headings).await, "张三|13800138000|总行|普通员工|7");
    assert!(app.audit_trail().await.contains(&"导入时修改用户：张三（zs）".to_owned()));
    let stale = json!({"id": opened["id"], "revision": opened["revision"], "realname": "张四"});
    assert_eq!(admin.put("/sys/user/edit", stale).await.body["code"], 409);
}

#[tokio::test]
async fn every_bad_cell_of_a_row_is_named() {
    let (_app, admin) = with_departments().await;
    import(&admin, USERS, "登录账号,姓名,电话\nold,老王,13900139000\ngone,已删,\n").await;
    admin
        .delete(&format!("/sys/user/delete?id={}", user_named(&admin, "gone").await["id"].as_str().unwrap()))
        .await
        .ok();
    let file = "登录账号,姓名,电话,邮箱,工号,部门,角色\n\
        a,甲,13800138000,a@example.com,,,\n\
        A,乙,,,,,\n\
        b,丙,13800138000,,,,\n\
        c,丁,13900139000,A@example.com,,,\n\
        d,,123,,1.10101E+17,财务部,董事长\n\
        gone,戊,,,,,\n";
    let run = import(&admin, USERS, file).await;
    assert_counts(&run, [1, 0, 0, 5]);
    let expected = [
        (3, "登录账号：与第 2 行重复"),
        (4, "电话：与第 2 行重复"),
        (5, "电话：已被其他账号使用（回收站中的账号也算在内）；电子邮件：与第 2 行重复"),
        (6, "工号：数字已被 Excel 改成"),
        (7, "回收站"),
    ];
    assert_rejected(&run, &expected);
    for words in ["真实姓名：", "电话：请输入正确", "部门：有 2 个部门叫「财务部」", "角色：没有「董事长」"]
    {
        assert!(reasons(&run)[3].contains(words), "{words}: {}", reasons(&run)[3]);
    }
}

#[tokio::test]
async fn neither_an_old_export_nor_a_namesake_overwrites_an_account() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    assert_counts(&import(&admin, USERS, "账号,姓名,工号\nzhangwei,张伟,1001").await, [1, 0, 0, 0]);
    let namesake = import(&admin, USERS, "账号,姓名,工号\nzhangwei,张薇,2077").await;
    assert_rejected(&namesake, &[(2, "这个账号属于张伟")]);

    let export = admin.query("/sys/user/exportXls", &[("username", "zhangwei")]).await.bytes;
    let id = user_named(&admin, "zhangwei").await["id"].clone();
    admin.put("/sys/user/frozenBatch", json!({"ids": id, "status": 2})).await.ok();
    let stale = import(&admin, USERS, export).await;
    assert_counts(&stale, [0, 0, 0, 1]);
    assert!(stale.to_string().contains("导出之后有过改动"));
    assert_eq!(user_named(&admin, "zhangwei").await["status"], 2);
}
