use platform::audit::{self, FaultKind, Key};
use platform::entity::log;
use platform::prelude::*;
use platform::time::DAY;

use super::{assert_says, command, verify, write};
use crate::support::*;

/// Entry 1 is the first start; 2 to 6 are 甲 to 戊.
async fn six_entries() -> TestApp {
    let app = TestApp::start().await;
    write(&app, ["甲", "乙", "丙", "丁", "戊"]).await;
    app
}

async fn save(app: &TestApp, copy: &str) {
    app.sql(&format!("CREATE TABLE {copy}_log AS SELECT * FROM sys_log")).await;
    app.sql(&format!("CREATE TABLE {copy}_mark AS SELECT * FROM sys_log_mark")).await;
}

async fn put_back(app: &TestApp, copy: &str) {
    let table = |name: &str, from: &str| {
        format!("DELETE FROM {name}; INSERT INTO {name} SELECT * FROM {copy}_{from}")
    };
    app.sql(&format!("{}; {}", table("sys_log", "log"), table("sys_log_mark", "mark"))).await;
}

fn planted(seq: i64) -> String {
    format!(
        "INSERT INTO sys_log (id, log_type, content, success, cost_time, create_time, signature, seq, link)
         SELECT 'planted', 2, '假', success, 0, create_time, signature, {seq}, link FROM sys_log WHERE seq = 3"
    )
}

#[tokio::test]
async fn each_kind_of_tampering_is_named() {
    let app = six_entries().await;
    save(&app, "good").await;
    assert_eq!(verify(&app).await.summary, "校验通过：第 1 至 6 条共 6 条日志完整，没有改动");
    let texts = "id content target_id changes user_id username realname depart_id ip request_method request_path \
        request_id signature link";
    let edits = (texts.split(' ').map(|column| format!("{column} = 'x'")))
        .chain(
            ["log_type", "operate_type", "cost_time", "create_time"]
                .map(|column| format!("{column} = 7777777")),
        )
        .chain(["success = NOT success".into(), "ip = ''".into()]);
    let mut cases: Vec<(String, FaultKind, &str)> = edits
        .map(|edit| (format!("UPDATE sys_log SET {edit} WHERE seq = 3"), FaultKind::Altered, "第 3 条日志"))
        .collect();
    cases.extend([
        ("DELETE FROM sys_log WHERE seq IN (3, 5)".into(), FaultKind::Missing, "第 3 条日志缺失"),
        ("DELETE FROM sys_log WHERE seq = 1".into(), FaultKind::Missing, "第 1 条日志缺失"),
        ("DELETE FROM sys_log WHERE seq > 4".into(), FaultKind::Missing, "第 5 条日志缺失"),
        ("DELETE FROM sys_log; DELETE FROM sys_log_mark".into(), FaultKind::Missing, "第 1 条日志缺失"),
        ("UPDATE sys_log SET seq = 7 - seq WHERE seq IN (3, 4)".into(), FaultKind::Altered, "第 3 条日志"),
        ("UPDATE sys_log_mark SET seq = 5".into(), FaultKind::Missing, "链尾的签名"),
        (
            "UPDATE sys_log_mark SET signature = 'zzzzzzzz' || substr(signature, 9)".into(),
            FaultKind::Missing,
            "链尾的签名",
        ),
        (
            "UPDATE sys_log_mark SET name = 'expired'; DELETE FROM sys_log".into(),
            FaultKind::Missing,
            "第 1 条",
        ),
        (planted(0), FaultKind::Added, "第 0 条日志"),
        (planted(9), FaultKind::Added, "第 9 条日志"),
    ]);
    for (statement, kind, words) in cases {
        app.sql(&statement).await;
        let found = verify(&app).await;
        assert_eq!(found.fault, Some(kind), "{statement}: {}", found.summary);
        assert_says(&found.summary, words);
        put_back(&app, "good").await;
    }
    app.sql(&planted(6)).await;
    assert_says(&verify(&app).await.summary, "第 6 条日志（编号 planted");
}

#[tokio::test]
async fn the_command_and_the_page_name_the_first_fault_until_verification_is_restarted() {
    let app = six_entries().await;
    let auditor = app.new_user(NewUser { roles: &["audit_admin"], ..Default::default() }).await;
    let (status, printed) = command(&app.storage, &["audit", "verify"]).await;
    assert_eq!((status, printed.trim()), (0, "校验通过：第 1 至 6 条共 6 条日志完整，没有改动"));

    app.sql("UPDATE sys_log SET content = '改' WHERE seq IN (4, 5)").await;
    let (status, printed) = command(&app.storage, &["audit", "verify"]).await;
    assert_eq!(status, 1);
    assert_says(&printed, "第 4 条日志");
    assert_eq!(auditor.post("/sys/log/verify", json!({})).await.ok()["fault"], "altered");
    eventually("the daily verification to tell the auditor", async || {
        app.sql("UPDATE sys_job SET run_time = 1 WHERE kind = 'audit_verify' AND lease IS NULL").await;
        let inbox = auditor.get("/sys/annountCement/listByUser").await.ok();
        inbox.to_string().contains("审计日志校验未通过").then_some(())
    })
    .await;
    assert_says(auditor.get("/sys/log/status").await.ok()["problem"].as_str().unwrap(), "第 4 条日志");

    assert_eq!(command(&app.storage, &["audit", "restart", "--reason", " "]).await.0, 2);
    assert_eq!(command(&app.storage, &["audit", "restart", "--reason", "已查明"]).await.0, 0);
    let found = verify(&app).await;
    assert!(found.intact, "{}", found.summary);
    assert_says(&found.notes[0], "第 7 条及以前的日志不在校验范围内");
    assert_says(&auditor.get("/sys/log/list?seq=8").await.ok().to_string(), "已查明");
}

#[tokio::test]
async fn a_database_taken_back_is_noticed_unless_it_was_restored() {
    let app = six_entries().await;
    save(&app, "early").await;
    write(&app, ["己", "庚"]).await;
    put_back(&app, "early").await;
    assert_says(&audit::status(&app.app).await.unwrap().problem.unwrap(), "曾到第 8 条");
    // Later entries must not close the gap.
    write(&app, ["辛", "壬", "癸"]).await;
    assert_says(&verify(&app).await.summary, "第 7 条日志缺失");

    // Nor must a node that knew nothing of the old head.
    let anchor = app.storage.folder.path().join("audit.head");
    let (settings, storage) = app.stop().await;
    let remembered = std::fs::read(&anchor).unwrap();
    let unserved = App::open(settings.clone(), zhongshu::registry()).await.unwrap();
    let tx = unserved.begin().await.unwrap();
    let back = "DELETE FROM sys_log WHERE seq > 6; DELETE FROM sys_log_mark; INSERT INTO sys_log_mark SELECT * FROM early_mark";
    tx.db().execute_unprepared(back).await.unwrap();
    tx.audit_all((0..9).map(|_| Audit::changed("掩盖")).collect()).await.unwrap();
    tx.commit_unaudited().await.unwrap();
    std::fs::remove_file(&anchor).unwrap();
    assert_says(&audit::verify(&unserved).await.unwrap().notes[0], "没有链尾的副本");
    audit::catch_up(&unserved).await.unwrap();
    unserved.stop().await.unwrap();
    std::fs::write(&anchor, remembered).unwrap();
    let app = TestApp::launch(settings, zhongshu::registry(), storage).await;
    write(&app, ["子"]).await;
    assert_says(&verify(&app).await.summary, "第 11 条日志");

    audit::commit_restore(app.app.begin().await.unwrap(), Audit::changed("从备份恢复")).await.unwrap();
    assert!(verify(&app).await.intact);
}

#[tokio::test]
async fn an_entry_is_protected_before_it_is_chained_and_another_key_is_no_tampering() {
    let (mut settings, storage) = six_entries().await.stop().await;
    let app = App::open(settings.clone(), zhongshu::registry()).await.unwrap();
    app.begin().await.unwrap().commit(Audit::changed("未入链")).await.unwrap();
    assert_says(&audit::verify(&app).await.unwrap().summary, "另有 1 条等待入链");
    let tx = app.begin().await.unwrap();
    tx.db().execute_unprepared("UPDATE sys_log SET content = '改' WHERE seq IS NULL").await.unwrap();
    // The database would not open under another key.
    tx.db().execute_unprepared("DELETE FROM sys_preference WHERE name = 'key'").await.unwrap();
    tx.commit_unaudited().await.unwrap();
    assert_says(&audit::verify(&app).await.unwrap().summary, "尚未入链的一条日志");
    audit::catch_up(&app).await.unwrap();
    assert_says(&audit::verify(&app).await.unwrap().summary, "第 7 条日志");
    app.stop().await.unwrap();

    settings.secret_key = Some("another key, of at least 32 characters".into());
    let app = TestApp::launch(settings, zhongshu::registry(), storage).await;
    write(&app, ["新"]).await;
    assert_eq!(verify(&app).await.fault, Some(FaultKind::OtherKey));
    assert_says(&audit::status(&app.app).await.unwrap().problem.unwrap(), "另一把密钥");

    let lost_key = Some(app.app.secret().fingerprint());
    let (mut settings, storage) = app.stop().await;
    (settings.secret_key, settings.lost_key) =
        (Some("a third key, of at least 32 characters".into()), lost_key);
    let found = verify(&TestApp::launch(settings, zhongshu::registry(), storage).await).await;
    assert!(found.intact, "{}", found.summary);
    assert_says(&found.notes[0], "第 8 条及以前的日志不在校验范围内");
}

#[tokio::test]
async fn the_chain_verifies_while_nodes_write_out_of_order_and_entries_expire() {
    let app = TestApp::start().await;
    let second = app.second_node().await;
    if let Some(second) = &second {
        let slow = app.app.begin().await.unwrap();
        slow.audit(Audit::changed("先写后交")).await.unwrap();
        write(second, ["后写先交"]).await;
        slow.commit_unaudited().await.unwrap();
    }
    let writing = async |node: &TestApp| {
        for _ in 0..3 {
            write(node, (0..450).map(|number| format!("第 {number} 件事"))).await;
        }
    };
    let checking = async {
        for _ in 0..4 {
            let (found, expired) = tokio::join!(verify(&app), audit::expire(&app.app, Timestamp::now()));
            assert!(found.intact && expired.is_ok(), "{}", found.summary);
        }
    };
    tokio::join!(writing(&app), writing(second.as_ref().unwrap_or(&app)), checking);
    audit::catch_up(&app.app).await.unwrap();
    let status = audit::status(&app.app).await.unwrap();
    assert!(verify(&app).await.intact && status.chained > 2700 && status.waiting == 0);
}

#[tokio::test]
async fn retention_removes_only_old_entries_that_verify() {
    let storage = Storage::new().await;
    let earlier = App::open(storage.settings(), zhongshu::registry()).await.unwrap();
    let tx = earlier.begin().await.unwrap();
    let long_ago = tx.now().minus(DAY * 366);
    for content in ["去年的甲", "去年的乙"] {
        let mut row =
            log::Model { id: new_id(), content: content.into(), create_time: long_ago, ..Default::default() };
        row.signature = Key::of(&earlier).sign_entry(&row);
        tx.db().insert(&row).await.unwrap();
    }
    tx.commit_unaudited().await.unwrap();
    audit::catch_up(&earlier).await.unwrap();
    earlier.stop().await.unwrap();

    let app = TestApp::launch(storage.settings(), zhongshu::registry(), storage).await;
    let admin = app.admin().await;
    let expiry = "清理过期日志：第 1 至 2 条".to_owned();
    eventually("housekeeping", async || app.audit_trail().await.contains(&expiry).then_some(())).await;
    audit::catch_up(&app.app).await.unwrap();
    assert_eq!(app.audit_trail().await, ["首次启动，创建管理员：admin", expiry.as_str()]);
    let found = admin.post("/sys/log/verify", json!({})).await.ok();
    assert_eq!(found["summary"], "校验通过：第 3 至 4 条共 2 条日志完整，没有改动");

    app.sql(&format!("UPDATE sys_log SET create_time = {}", long_ago.0)).await;
    audit::expire(&app.app, long_ago.plus(DAY)).await.unwrap();
    assert_eq!(app.audit_trail().await.len(), 3);
    assert_says(&verify(&app).await.summary, "第 3 条日志");
}

/// Logs that were written by earlier releases must go on verifying.
#[tokio::test]
async fn the_encoding_of_an_entry_is_fixed() {
    let app = TestApp::with(|settings| settings.secret_key = Some("k".repeat(32))).await;
    let row = log::Model {
        id: "a".into(),
        log_type: 2,
        content: "甲".into(),
        success: true,
        ip: Some(String::new()),
        create_time: Timestamp(5),
        ..Default::default()
    };
    assert_eq!(Key::of(&app.app).sign_entry(&row), "5eb236d52e1be404c1dc7e3fd0b1ff3d5cc63d40");
}
