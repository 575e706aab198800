use super::*;

#[tokio::test]
async fn a_change_keeps_the_rest_is_audited_and_needs_the_latest_revision() {
    let app = TestApp::start().await;
    let officer = holder_of(&app, "security_admin").await;
    let seen = officer.get(POLICY).await.ok();
    set_policy(&officer, json!({"passwordMinLength": 10, "revision": seen["revision"]})).await;
    let stale = officer.put(POLICY, json!({"maxDevices": 2, "revision": seen["revision"]})).await;
    assert_eq!(stale.body["code"], 409);

    let saved = set_policy(&officer, json!({"idleMinutes": 30})).await;
    assert_eq!([&saved["passwordMinLength"], &saved["idleMinutes"], &saved["maxDevices"]], [10, 30, 0]);
    let entry = logged(&holder_of(&app, "audit_admin").await, "修改安全策略").await;
    assert_eq!(entry["changes"], json!([{"field": "idleMinutes", "before": "0", "after": "30"}]));
    assert_eq!(set_policy(&officer, saved.clone()).await["revision"], saved["revision"]);
    set_policy(&officer, json!({"passwordMinLength": 12})).await;
    let entry = logged(&app.admin().await, "修改安全策略").await;
    assert_eq!(entry["changes"], json!([{"field": "passwordMinLength", "before": "10", "after": "12"}]));

    let system = holder_of(&app, "system_admin").await;
    assert_eq!([system.get(POLICY).await.status, system.put(POLICY, json!({})).await.status], [403, 403]);
}

#[tokio::test]
async fn every_bad_value_is_named_and_nothing_is_saved() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let before = admin.get(POLICY).await.ok();
    let bad = json!({
        "maskPersonalData": true, "passwordMinLength": 0, "passwordKinds": 5, "idleMinutes": 1,
        "lockoutMinutes": -1, "maxDevices": 4_294_967_297u64, "administratorNetworks": ["10.0.0.0/33"],
    });
    let errors = admin.put(POLICY, bad).await.body["fieldErrors"].clone();
    assert_eq!(errors.as_object().unwrap().len(), 6, "{errors}");
    assert_eq!(errors["idleMinutes"], "无操作自动退出的时间应在 5 到 1440 之间，或填 0 表示不限制");
    assert!(errors["administratorNetworks"].as_str().unwrap().contains("10.0.0.0/33"));
    assert_eq!(admin.get(POLICY).await.ok(), before);
}

#[tokio::test]
async fn strict_tightens_what_is_looser_and_gives_it_back() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    assert!(admin.get(POLICY).await.ok()["obstacles"].to_string().contains("审计管理员"));
    admin.put(POLICY, json!({"strict": true})).await.refused("三员分立");

    let officer = officers(&app).await;
    let saved =
        set_policy(&officer, json!({"strict": true, "passwordMinLength": 16, "idleMinutes": 60})).await;
    let in_force = &saved["inForce"];
    assert_eq!(
        [&in_force["passwordMinLength"], &in_force["idleMinutes"], &saved["idleMinutes"]],
        [16, 15, 60]
    );
    assert_eq!([&in_force["maskPersonalData"], &saved["maskPersonalData"]], [true, false]);
    assert_eq!(set_policy(&officer, json!({"strict": false})).await["inForce"]["idleMinutes"], 60);
}
