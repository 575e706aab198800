use platform::entity::role::DataScope;

use super::*;

const LIST: &str = "/sys/annountCement/list";
const EDIT: &str = "/sys/annountCement/edit";
const RELEASE: &str = "/sys/annountCement/doReleaseData";
const FAR_OFF: &str = "2999-01-01 08:00:00";

/// Brings every schedule and its job to their time.
async fn reach_schedules(app: &TestApp) {
    app.sql("UPDATE sys_announcement SET schedule_time = 1 WHERE schedule_time IS NOT NULL").await;
    app.sql("UPDATE sys_job SET run_time = 1 WHERE kind = 'publish_announcement'").await;
}

#[tokio::test]
async fn a_jeecgboot_client_takes_a_notice_through_its_life() {
    let app = TestApp::start().await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    let user_ids = format!("{},", user.id);
    let notice = json!({
        "titile": "例会", "msgCategory": "1", "priority": "M", "msgType": "USER", "userIds": user_ids,
        "startTime": "2026-03-09 08:00:00", "endTime": "2026-03-10 08:00:00", "msgContent": "<p>九点</p>",
    });
    let id = draft(&admin, notice).await;
    let mut row = admin.get(&format!("{LIST}?msgType=USER&sendStatus=0")).await.ok()["records"][0].clone();
    for (name, value) in [
        ("userIds", user_ids.as_str()),
        ("priority_dictText", "中"),
        ("msgCategory_dictText", "通知公告"),
        ("msgType_dictText", "指定用户"),
        ("sendStatus_dictText", "未发布"),
        ("endTime", "2026-03-10 08:00:00"),
    ] {
        assert_eq!(row[name], value, "{name}");
    }
    (row["titile"], row["sendStatus"]) = (json!("周例会"), json!("1"));
    admin.put(EDIT, row.clone()).await.ok();
    assert_eq!(admin.put(EDIT, row).await.refused("他人修改").body["code"], 409);
    open(&user, &id).await.refused("不存在");

    admin.get(&format!("{RELEASE}?id={id}")).await.ok();
    let sent = open(&user, &id).await.ok();
    assert_eq!([&sent["titile"], &sent["sendStatus"], &sent["sender"]], ["周例会", "1", "admin"]);
    assert!(sent["sendTime"].is_string());
    release(&admin, &id).await.refused("已经发布");
    admin.put(EDIT, json!({"id": id, "titile": "改"})).await.refused("先撤销");

    admin.get(&format!("/sys/annountCement/doReovkeData?id={id}")).await.ok();
    assert!(open(&admin, &id).await.ok()["cancelTime"].is_string());
    revoke(&admin, &id).await.refused("已经撤销");
    admin.delete(&format!("/sys/annountCement/deleteBatch?ids={id},")).await.ok();
    assert_eq!(admin.get(LIST).await.ok()["total"], 0);
    let trail = app.audit_trail().await;
    assert_eq!(
        trail[trail.len() - 5..],
        ["添加公告：例会", "修改公告：周例会", "发布公告：周例会", "撤销公告：周例会", "删除公告：周例会"]
    );
}

#[tokio::test]
async fn bad_input_is_refused_by_name() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let many = (0..21).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    for (notice, cause) in [
        (json!({"titile": " "}), "请输入标题"),
        (json!({"titile": "长".repeat(101)}), "不能超过 100"),
        (json!({"titile": "甲", "priority": "X"}), "优先级应为"),
        (json!({"titile": "甲", "msgType": "USER"}), "至少选择"),
        (json!({"titile": "甲", "userIds": "nobody"}), "用户中有人已不存在"),
        (json!({"titile": "甲", "roleIds": "none"}), "角色已不存在"),
        (json!({"titile": "甲", "departIds": "none"}), "部门已不存在"),
        (json!({"titile": "甲", "endTime": "明天"}), "时间应写作"),
        (json!({"titile": "甲", "startTime": "2026-03-09", "endTime": "2026-03-08"}), "不能早于"),
        (json!({"titile": "甲", "attachments": many}), "不能超过 20 个"),
        (json!({"titile": "甲", "msgContent": "<b>".repeat(20_001)}), "标签的上限"),
        (json!({"titile": "甲", "msgContent": "字".repeat(700_000)}), "2 MB"),
    ] {
        admin.post("/sys/annountCement/add", notice).await.refused(cause);
    }
    assert_eq!(admin.get(LIST).await.ok()["total"], 0);
}

#[tokio::test]
async fn users_roles_and_departments_add_up_and_each_reader_is_counted_once() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let branch = app.depart("支行", None).await;
    let counter = app.depart("营业部", Some(&branch)).await;
    let person = async |username, departs: &[&str]| {
        app.new_user(NewUser { username: Some(username), departs, ..Default::default() }).await
    };
    let (a, b, c) = (person("a", &[&branch]).await, person("b", &[]).await, person("c", &[&counter]).await);
    let outsider = person("d", &[]).await;
    let notice = json!({"titile": "盘点", "userIds": a.id, "roleIds": b.role_id, "departIds": branch});
    let id = publish(&admin, notice).await;
    for reader in [&a, &b, &c] {
        assert_eq!(unread_titles(reader).await, ["盘点"]);
    }
    assert!(unread_titles(&outsider).await.is_empty());

    mark_read(&c, &id).await.ok();
    let readers = async |id: &str, filter| {
        admin.get(&format!("/sys/annountCement/readers?anntId={id}&{filter}")).await.ok()
    };
    let counts = async |id: &str| admin.get(&format!("/sys/annountCement/readCounts?anntId={id}")).await.ok();
    assert_eq!(counts(&id).await, json!({"read": 1, "unread": 2}));
    assert_eq!(column(&readers(&id, "readFlag=0").await, "username"), ["a", "b"]);
    let read = readers(&id, "readFlag=1").await;
    assert_eq!(column(&read, "departId_dictText"), ["营业部"]);
    assert!(read["records"][0]["readTime"].is_string());

    revoke(&admin, &id).await.ok();
    admin.put(EDIT, json!({"id": id, "msgType": "ALL"})).await.ok();
    release(&admin, &id).await.ok();
    assert_eq!(unread_titles(&c).await, ["盘点"], "published again, it is unread again");
    mark_read(&outsider, &id).await.ok();
    assert_eq!(counts(&id).await, json!({"read": 1, "unread": 4}));
    assert_eq!(column(&readers(&id, "readFlag=0&keyword=adm").await, "username"), ["admin"]);
}

#[tokio::test]
async fn a_scheduled_notice_goes_out_after_a_restart_and_a_cancelled_one_does_not() {
    let app = TestApp::start().await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    let (kept, cancelled) =
        (draft(&admin, json!({"titile": "按时"})).await, draft(&admin, json!({"titile": "取消"})).await);
    admin.post(RELEASE, json!({"id": kept, "scheduleTime": "2020-01-01 08:00"})).await.refused("晚于现在");
    for id in [&cancelled, &kept] {
        admin.post(RELEASE, json!({"id": id, "scheduleTime": FAR_OFF})).await.ok();
    }
    revoke(&admin, &cancelled).await.ok();
    assert!(unread_titles(&user).await.is_empty());
    let writer = app.user(&["announcement:edit"]).await;
    writer.put(EDIT, json!({"id": kept, "titile": "夹带"})).await.refused("已定时发布");

    let app = app.restart().await;
    reach_schedules(&app).await;
    let titles =
        eventually("the notice", async || Some(unread_titles(&user).await).filter(|t| !t.is_empty())).await;
    assert_eq!(titles, ["按时"]);
    assert_eq!(open(&user, &kept).await.ok()["sender"], "admin");
    assert_eq!(open(&admin, &cancelled).await.ok()["sendStatus"], "0");
}

#[tokio::test]
async fn an_audience_with_nobody_in_it_is_reported() {
    let app = TestApp::start().await;
    let (admin, leaver) = (app.admin().await, app.user(&[]).await);
    let id = draft(&admin, json!({"titile": "交接", "userIds": leaver.id})).await;
    admin.post(RELEASE, json!({"id": id, "scheduleTime": FAR_OFF})).await.ok();
    app.sql(&format!("UPDATE sys_user SET status = 2 WHERE id = '{}'", leaver.id)).await;
    release(&admin, &id).await.refused("没有可用的账号");

    reach_schedules(&app).await;
    let told =
        eventually("the warning", async || column(&bell(&admin).await["sysMsgList"], "titile").pop()).await;
    assert_eq!(told, "公告未能按时发布：交接");
}

#[tokio::test]
async fn data_scope_binds_the_list_the_export_and_every_call_by_id() {
    let app = TestApp::start().await;
    let codes = ["add", "edit", "delete", "publish", "export"].map(|verb| format!("announcement:{verb}"));
    let codes = codes.each_ref().map(String::as_str);
    let clerk =
        app.new_user(NewUser { codes: &codes, scope: Some(DataScope::Own), ..Default::default() }).await;
    let own = draft(&clerk, json!({"titile": "自己的", "priority": "H"})).await;
    let other = draft(&app.admin().await, json!({"titile": "别人的"})).await;

    assert_eq!(column(&clerk.get(LIST).await.ok(), "titile"), ["自己的"]);
    let sheet = String::from_utf8(clerk.get("/sys/annountCement/exportXls?format=csv").await.bytes).unwrap();
    assert!(sheet.contains("自己的,,通知公告,高,全体用户,未发布") && !sheet.contains("别人的"), "{sheet}");
    open(&clerk, &other).await.refused("不存在");
    release(&clerk, &other).await.refused("不存在");
    revoke(&clerk, &other).await.refused("不存在");
    clerk.put(EDIT, json!({"id": other, "titile": "改"})).await.refused("不存在");
    clerk.get(&format!("/sys/annountCement/readers?anntId={other}")).await.refused("不存在");
    clerk.delete(&format!("/sys/annountCement/deleteBatch?ids={own},{other}")).await.refused("不存在");
    open(&clerk, &own).await.ok();
}

#[tokio::test]
async fn the_demo_has_sample_notices() {
    let app = TestApp::with(|settings| settings.demo = true).await;
    let titles = unread_titles(&app.sign_in("clerk").await).await;
    assert!(titles.len() == 2 && titles.iter().all(|title| title.contains("示例")), "{titles:?}");
}

#[tokio::test]
async fn an_edit_that_names_readers_narrows_a_notice_for_everyone() {
    let app = TestApp::start().await;
    let (admin, named, other) = (app.admin().await, app.user(&[]).await, app.user(&[]).await);
    let id = draft(&admin, json!({"titile": "调薪", "msgContent": "<p>正文</p>"})).await;
    admin.put("/sys/annountCement/edit", json!({"id": id, "userIds": named.id})).await.ok();
    release(&admin, &id).await.ok();
    assert_eq!([&bell(&named).await["anntMsgTotal"], &bell(&other).await["anntMsgTotal"]], [1, 0]);
}
