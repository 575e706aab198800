use super::*;

#[tokio::test]
async fn a_draft_keeps_whatever_is_typed_until_it_is_submitted() {
    let desk = Desk::with(values::every_type()).await;
    let clerk = &desk.clerk;
    let typed = json!({
        "line": "长".repeat(3000), "amount": "-", "kind": "自己写的", "urgent": "也许", "from": "2027-0", "people": "张",
        "paid": "N", "phone": "138",
    });
    let record = draft(clerk, typed.clone()).await;
    assert_eq!((&read(clerk, &record).await.ok()["data"], &record["complete"]), (&typed, &json!(false)));
    assert!(listed(clerk, "from", &[("from_begin", "2000-01-01")]).await.is_empty());
    autosave(clerk, &record, json!({"notes": "长".repeat(20_001)})).await.refused("无法保存");

    desk.deploy_to(&desk.admin).await;
    assert_eq!(
        faulty(&submit(clerk, &record).await),
        ["amount", "from", "kind", "line", "people", "phone", "urgent"]
    );
    let mended = json!({"line": "甲", "amount": "5", "kind": "", "urgent": false, "from": "", "people": "", "phone": "", "paid": null});
    let record = edit(clerk, &record, mended).await.ok();
    assert_eq!(record["data"], json!({"line": "甲", "amount": "5", "urgent": false, "paid": "N"}));
    let drafts = clerk.get("/form/draft/list").await.ok();
    assert_eq!(
        [column(&drafts, "summary"), column(&drafts, "complete")],
        [["名称：甲；金额：5.00"], ["true"]]
    );
}

#[tokio::test]
async fn autosaves_make_one_audit_entry_a_sitting_and_a_repeated_add_no_second_draft() {
    let desk = Desk::with(bill()).await;
    let (clerk, colleague) = (&desk.clerk, desk.colleague("李四", &["record:book:edit"]).await);
    let first = json!({"id": "f".repeat(32), "data": {}, "partial": true});
    let mut record = clerk.post(&format!("{BOOK}/add"), first.clone()).await.ok();
    colleague.post(&format!("{BOOK}/add"), first).await.refused("已经存在");
    let entries = async || desk.app.audit_trail().await.iter().filter(|entry| *entry == "修改登记").count();

    for title in ["一", "一二", "一二三", "一二三"] {
        record = autosave(clerk, &record, json!({"title": title})).await.ok();
    }
    assert_eq!((entries().await, &record["revision"]), (0, &json!(4)));
    for title in ["四", "四五"] {
        record = autosave(&colleague, &record, json!({"title": title})).await.ok();
    }
    assert_eq!(entries().await, 1);
    desk.app.sql("UPDATE form_record SET update_time = update_time - 3600000").await;
    record = autosave(&colleague, &record, json!({"title": "六"})).await.ok();
    edit(&colleague, &record, json!({})).await.ok();
    assert_eq!(entries().await, 3);
}

#[tokio::test]
async fn a_stale_save_is_told_who_changed_what_and_can_then_merge() {
    let desk = Desk::with(bill()).await;
    let (clerk, colleague) = (&desk.clerk, desk.colleague("李四", &["record:book:edit"]).await);
    let seen =
        add(clerk, json!({"title": "一", "items": [item("甲", "1"), item("乙", "2"), item("丙", "3")]}))
            .await
            .ok();
    let (mut rows, ids) = (seen["data"]["items"].clone(), column(&seen["data"]["items"], "id"));
    rows[1]["price"] = "20".into();
    let theirs =
        autosave(&colleague, &seen, json!({"items": [rows[1], rows[2], item("草", "0")]})).await.ok();
    let theirs =
        autosave(&colleague, &theirs, json!({"items": [rows[1], rows[2], item("丁", "4")]})).await.ok();

    let answer = edit(clerk, &seen, json!({"title": "我的"})).await;
    answer.refused("李四于 ").refused("修改了明细、总额").refused("尚未保存");
    let (conflict, added) = (&answer.body["result"], &theirs["data"]["items"][2]["id"]);
    assert_eq!((&answer.body["code"], &conflict["record"]["data"]), (&json!(409), &theirs["data"]));
    assert_eq!(column(&conflict["changes"], "byName"), ["李四"]);
    assert_eq!(
        conflict["changes"][0]["rows"],
        json!({"items": {"added": [added], "changed": [ids[1]], "removed": [ids[0]]}})
    );

    let merged = edit(clerk, &conflict["record"], json!({"title": "我的"})).await.ok();
    assert_eq!((&merged["data"]["title"], &merged["data"]["total"]), (&json!("我的"), &json!("27")));
    edit(clerk, &theirs, json!({})).await.refused("您在另一个页面于");

    let racing = (0..6).map(|at| autosave(clerk, &merged, json!({"title": at})));
    let mut codes: Vec<_> = futures_util::future::join_all(racing)
        .await
        .iter()
        .map(|answer| answer.body["code"].as_u64().unwrap())
        .collect();
    codes.sort();
    assert_eq!(codes, [200, 409, 409, 409, 409, 409]);
}

#[tokio::test]
async fn only_the_latest_saves_are_remembered() {
    let desk = Desk::with(bill()).await;
    let first = draft(&desk.clerk, json!({})).await;
    let mut record = autosave(&desk.clerk, &first, json!({"items": [item("甲", "1")]})).await.ok();
    desk.app.sql("UPDATE form_record SET revision = 500").await;
    record["revision"] = 500.into();
    autosave(&desk.clerk, &record, json!({"title": "一"})).await.ok();
    let conflict = autosave(&desk.clerk, &first, json!({})).await.body["result"].clone();
    assert_eq!(
        (&conflict["changes"][0]["fields"], &conflict["record"]["data"]["total"]),
        (&json!(["title"]), &json!("1"))
    );
}

#[tokio::test]
async fn a_running_record_changes_only_through_its_task() {
    let desk = Desk::with(bill()).await;
    let clerk = &desk.clerk;
    desk.deploy_to(&desk.admin).await;
    let record = add(clerk, json!({"title": "一", "items": [item("甲", "1")]})).await.ok();
    submit(clerk, &record).await.ok();
    let record = read(clerk, &record).await.ok();
    assert_eq!((&record["bpmStatus"], &record["editable"]), (&json!("2"), &json!(false)));

    for user in [clerk, &desk.admin] {
        autosave(user, &record, json!({"title": "二"})).await.refused("正在审批");
        let row = &record["data"]["items"][0]["id"];
        user.post(&format!("{BOOK}/deleteRows?id={}", id(&record)), json!([row])).await.refused("正在审批");
    }
    let other = add(clerk, json!({"title": "三"})).await.id();
    clerk.delete(&format!("{BOOK}/deleteBatch?ids={other},{}", id(&record))).await.refused("正在审批");
    clerk.delete(&format!("{BOOK}/delete?id={other}")).await.ok();
    assert_eq!(listed(clerk, "title", &[]).await, ["一"]);
    assert_eq!(read(clerk, &record).await.ok(), record);
}

#[tokio::test]
async fn the_log_has_the_values_that_autosaves_brought() {
    let twin = |key| json!({"key": key, "label": "金额", "type": "inputNumber"});
    let desk = Desk::with(json!([twin("asked"), twin("paid")])).await;
    let mut record = add(&desk.clerk, json!({"asked": "100", "paid": "1"})).await.ok();
    for asked in ["9", "99999"] {
        record = autosave(&desk.clerk, &record, json!({"asked": asked})).await.ok();
    }
    edit(&desk.clerk, &record, json!({})).await.ok();
    let log = desk.admin.query("/sys/log/list", &[("keyWord", "修改登记")]).await.ok();
    assert_eq!(column(&log["records"][0]["changes"], "after"), ["99999", "1"]);
    assert_eq!(
        log["records"][1]["changes"],
        json!([{"field": "金额（asked）", "before": "100", "after": "9"}])
    );
}
