use platform::entity::{announcement, announcement_receipt};
use platform::prelude::*;

use super::*;
use crate::signin::run_job;

const MINE: &str = "/sys/sysAnnouncementSend/getMyAnnouncementSend";

#[tokio::test]
async fn the_bell_shows_the_newest_five_of_each_kind_with_full_counts() {
    let app = TestApp::start().await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    for number in 1..=7 {
        let audience = if number % 2 == 0 { user.id.as_str() } else { "" };
        publish(&admin, json!({"titile": number, "msgContent": "<p>正文</p>", "userIds": audience})).await;
    }
    draft(&admin, json!({"titile": "草稿"})).await;
    notify(&app, &user, "待审批").await;

    let unread = bell(&user).await;
    assert_eq!(column(&unread["anntMsgList"], "titile"), ["7", "6", "5", "4", "3"]);
    assert_eq!([&unread["anntMsgTotal"], &unread["sysMsgTotal"]], [7, 1]);
    assert_eq!(unread["anntMsgList"][1]["userIds"], "", "a recipient is not told who else got it");
    assert_eq!(unread["sysMsgList"][0]["msgContent"], "<p>请&lt;尽快&gt;处理</p>");
    assert_eq!(unread["sysMsgList"][0]["openPage"], "/process/todo");
    let brief = user.get("/sys/annountCement/listByUser?brief=true").await.ok();
    assert_eq!([&brief["anntMsgList"][0]["titile"], &brief["anntMsgList"][0]["msgContent"]], ["7", ""]);
}

#[tokio::test]
async fn reading_revoking_and_deleting_each_drop_the_count() {
    let app = TestApp::start().await;
    let (admin, user, colleague) = (app.admin().await, app.user(&[]).await, app.user(&[]).await);
    let read = publish(&admin, json!({"titile": "读"})).await;
    let revoked = publish(&admin, json!({"titile": "撤", "userIds": user.id})).await;
    let deleted = publish(&admin, json!({"titile": "删"})).await;
    publish(&admin, json!({"titile": "余"})).await;
    notify(&app, &user, "待审批").await;

    mark_read(&user, &read).await.ok();
    mark_read(&user, &read).await.ok();
    assert_eq!(unread_titles(&user).await, ["余", "删", "撤"]);
    revoke(&admin, &revoked).await.ok();
    admin.delete(&format!("/sys/annountCement/delete?id={deleted}")).await.ok();
    assert_eq!(unread_titles(&user).await, ["余"]);
    for id in [&revoked, &deleted] {
        open(&user, id).await.refused("已被撤销");
        mark_read(&user, id).await.refused("已被撤销");
    }

    user.put("/sys/sysAnnouncementSend/readAll", json!({})).await.ok();
    assert_eq!(
        bell(&user).await,
        json!({"anntMsgList": [], "anntMsgTotal": 0, "sysMsgList": [], "sysMsgTotal": 0})
    );
    assert_eq!(column(&user.get(MINE).await.ok(), "readFlag"), ["1", "1", "1"]);
    assert_eq!(unread_titles(&colleague).await, ["余", "读"]);
}

#[tokio::test]
async fn my_messages_come_unread_first_and_can_be_filtered() {
    let app = TestApp::start().await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    publish(&admin, json!({"titile": "放假通知", "priority": "H"})).await;
    notify(&app, &user, "待审批").await;
    let id = publish(&admin, json!({"titile": "停电通知"})).await;
    user.put("/sys/sysAnnouncementSend/editByAnntIdAndUserId", json!({"anntId": id})).await.ok();

    let page =
        user.get(&format!("{MINE}?column=createTime&order=desc&field=id,,,titile&pageSize=3")).await.ok();
    assert_eq!(column(&page, "titile"), ["待审批", "放假通知", "停电通知"]);
    assert_eq!(page["total"], 3);
    let last = &page["records"][2];
    assert_eq!([&last["anntId"], &last["userId"], &last["readFlag"]], [&id, &user.id, "1"]);
    for (filter, titles) in [
        (("titile", "通知"), vec!["放假通知", "停电通知"]),
        (("readFlag", "1"), vec!["停电通知"]),
        (("msgCategory", "2"), vec!["待审批"]),
        (("sender", "adm"), vec!["放假通知", "停电通知"]),
    ] {
        assert_eq!(column(&user.query(MINE, &[filter, ("brief", "true")]).await.ok(), "titile"), titles);
    }
}

#[tokio::test]
async fn a_message_is_for_its_recipients_only() {
    let app = TestApp::start().await;
    let (admin, user, colleague) = (app.admin().await, app.user(&[]).await, app.user(&[]).await);
    let id =
        publish(&admin, json!({"titile": "<b>调薪</b>", "msgContent": "<p>保密</p>", "userIds": user.id}))
            .await;
    let show = format!("/sys/annountCement/show/{id}");

    assert_eq!(open(&user, &id).await.ok()["msgContent"], "<p>保密</p>");
    let page = String::from_utf8(get_with_cookie(&app, &user, &show).await.bytes).unwrap();
    assert!(page.contains("<h1>&lt;b&gt;调薪&lt;/b&gt;</h1>") && page.contains("<p>保密</p>"), "{page}");
    open(&colleague, &id).await.refused("不存在");
    mark_read(&colleague, &id).await.refused("不存在");
    assert_eq!(get_with_cookie(&app, &colleague, &show).await.status, 404);
    let for_another = json!({"anntId": id, "userId": user.id});
    assert_eq!(
        colleague.post("/sys/sysAnnouncementSend/editByAnntIdAndUserId", for_another).await.status,
        403
    );
    assert_eq!(get_with_cookie(&app, &user, "/sys/annountCement/listByUser").await.status, 401);

    notify(&app, &user, "您的病假已批准").await;
    let private = column(&bell(&user).await["sysMsgList"], "id").remove(0);
    open(&admin, &private).await.refused("不存在");
    assert_eq!(column(&admin.get("/sys/annountCement/list").await.ok(), "id"), [id]);
}

#[tokio::test]
async fn a_notice_to_everyone_writes_no_receipt_and_reaches_newcomers_until_it_ends() {
    let app = TestApp::start().await;
    let (admin, veteran) = (app.admin().await, app.user(&[]).await);
    app.sql("UPDATE sys_user SET create_time = 0").await;
    publish(&admin, json!({"titile": "已截止", "endTime": "2020-01-01 00:00:00"})).await;
    publish(&admin, json!({"titile": "长期有效"})).await;
    assert_eq!(announcement_receipt::Entity::find().count(app.app.db()).await.unwrap(), 0);
    assert_eq!(unread_titles(&veteran).await, ["长期有效", "已截止"]);
    assert_eq!(unread_titles(&app.user(&[]).await).await, ["长期有效"]);
}

#[tokio::test]
async fn old_system_messages_expire_and_what_an_administrator_wrote_stays() {
    let app = TestApp::start().await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    notify(&app, &user, "新消息").await;
    let new = announcement::Entity::find().one(app.app.db()).await.unwrap().unwrap();
    let tx = app.app.begin().await.unwrap();
    for (days, title, owner_id) in
        [(364, "将满一年", None), (366, "过期", None), (367, "手写", Some(admin.id))]
    {
        let id = platform::id::first_at(tx.now().minus(platform::time::DAY * days));
        let row = announcement::Model { id: id.clone(), title: title.into(), owner_id, ..new.clone() };
        let receipt =
            announcement_receipt::Model { announcement_id: id, user_id: user.id.clone(), read_time: None };
        tx.db().insert(&row).await.unwrap();
        tx.db().insert(&receipt).await.unwrap();
    }
    tx.commit_unaudited().await.unwrap();

    run_job(&app, "housekeeping").await;
    let mut kept = column(&bell(&user).await["sysMsgList"], "titile");
    kept.sort();
    assert_eq!(kept, ["将满一年", "手写", "新消息"]);
}
