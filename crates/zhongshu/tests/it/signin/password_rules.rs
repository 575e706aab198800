use platform::time::DAY;

use super::gateway::*;
use super::*;

const RESET: &str = "/sys/user/changePassword";

async fn change(user: &Client, old: &str, new: &str) -> Answer {
    let body = json!({"oldpassword": old, "password": new, "confirmpassword": new});
    user.post("/sys/user/updatePassword", body).await
}

#[tokio::test]
async fn the_rules_are_published_and_hold_wherever_a_password_is_chosen() {
    let (gateway, app, user) = Gateway::with_user().await;
    hold_to(&app, SecurityPolicy { strict: true, ..Default::default() }).await;
    let admin = app.new_user(NewUser { roles: &["system_admin"], ..Default::default() }).await;
    let (stranger, newcomer) = (app.anonymous(), app.user(&[]).await);
    assert_eq!(
        stranger.get("/sys/login/passwordRules").await.ok(),
        json!({"minLength": 12, "kinds": 3, "history": 5, "refuseCommonPasswords": true, "changeInitialPassword": true})
    );
    set(&app, &newcomer, "must_change_password = true").await;
    let ticket = ticket_for("changePassword", &login(&app, &newcomer.username, PASSWORD).await);
    let smscode = gateway.code(&app, PHONE, RECOVERY).await;
    let too_long = "Aa1-".repeat(33);
    for (password, cause) in [
        ("Short-pw-11", "至少需要 12 个字符"),
        (too_long.as_str(), "不能超过 128"),
        ("onlytwokinds4817", "至少 3 类"),
        ("Password@2026", "太常见"),
    ] {
        let new = json!({"username": "new", "realname": "新", "password": password, "phone": "13900139000", "smscode": "1"});
        let own =
            json!({"username": user.username, "password": password, "phone": PHONE, "smscode": smscode});
        for answer in [
            change(&user, PASSWORD, password).await,
            answer_step(&app, &ticket, "password", password).await,
            stranger.post("/sys/user/passwordChange", own.clone()).await,
            stranger.post("/sys/user/register", new.clone()).await,
            admin.post("/sys/user/add", new).await,
            admin.put(RESET, own).await,
        ] {
            assert!(answer.refused(cause).body["fieldErrors"]["password"].is_string());
        }
    }
}

#[tokio::test]
async fn common_passwords_are_refused_with_their_trivial_variations() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    hold_to(&app, SecurityPolicy { refuse_common_passwords: true, ..Default::default() }).await;
    app.new_user(NewUser { username: Some("liwen"), ..Default::default() }).await;
    let try_out =
        async |password: &str| admin.put(RESET, json!({"username": "liwen", "password": password})).await;
    let common = "iloveyou Admin@123456 P@ssw0rd2026! Woaini5201314 Aa123456789! 1qaz@WSX3edc Qwer1234!@#$ \
        Zs@19900101 Admin123Admin123 Zhongshu#2026 2026@Beijing 我爱你1314520";
    for password in common.split_whitespace() {
        try_out(password).await.refused("太常见");
    }
    try_out("x7-LiWen-kq2v").await.refused("不能包含登录账号");
    for password in ["correct horse battery staple", "Tiger#80417356", "春眠不觉晓处处闻啼鸟", "kX9$mQ2vLp"]
    {
        try_out(password).await.ok();
    }
}

#[tokio::test]
async fn the_latest_passwords_cannot_return_even_by_way_of_resets() {
    let app = TestApp::start().await;
    hold_to(&app, SecurityPolicy { password_history: 2, ..Default::default() }).await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    change(&user, PASSWORD, NEW_PASSWORD).await.ok();
    change(&user, "not the old one", PASSWORD).await.refused("旧密码不正确");
    change(&user, NEW_PASSWORD, PASSWORD).await.refused("最近 2 次");
    admin.put(RESET, json!({"username": user.username, "password": PASSWORD})).await.refused("最近 2 次");

    admin.put(RESET, json!({"username": user.username})).await.ok();
    let issued = admin.put(RESET, json!({"username": user.username})).await.ok();
    let asked = login(&app, &user.username, issued["password"].as_str().unwrap()).await;
    let ticket = ticket_for("changePassword", &asked);
    for used in [PASSWORD, NEW_PASSWORD] {
        answer_step(&app, &ticket, "password", used).await.refused("最近 2 次");
    }
    let user = session(&app, &answer_step(&app, &ticket, "password", "Third-password-3").await);
    change(&user, "Third-password-3", PASSWORD).await.ok();
    assert_eq!(texts(&app, "SELECT id FROM sys_former_password").await.len(), 2);
}

#[tokio::test]
async fn a_password_is_warned_of_and_then_expires() {
    let app = TestApp::start().await;
    let user = app.user(&[]).await;
    let clock = async || user.get("/sys/session/status").await.ok()["password"].take();
    let pass = async |days: u32| age(&app, ("sys_user", "password_time"), DAY * days, "true").await;
    assert!(clock().await.is_null());
    hold_to(&app, SecurityPolicy { password_max_days: 90, ..Default::default() }).await;
    assert_eq!(clock().await["expiring"], false);
    pass(87).await;
    let near = clock().await;
    assert_eq!((&near["daysLeft"], &near["expiring"]), (&json!(3), &json!(true)));
    login(&app, &user.username, PASSWORD).await.ok();

    pass(3).await;
    let ticket =
        ticket_for("changePassword", login(&app, &user.username, PASSWORD).await.refused("密码已过期"));
    answer_step(&app, &ticket, "password", PASSWORD).await.refused("不能与旧密码相同");
    answer_step(&app, &ticket, "password", NEW_PASSWORD).await.ok();
    login(&app, &user.username, NEW_PASSWORD).await.ok();
}

#[tokio::test]
async fn the_policy_can_insist_that_a_typed_password_is_changed() {
    let app = TestApp::start().await;
    hold_to(&app, SecurityPolicy { change_initial_password: true, ..Default::default() }).await;
    let (admin, user) = (app.admin().await, app.user(&[]).await);
    let typed = |name: &str| json!({"username": name, "realname": "新", "password": NEW_PASSWORD, "mustChangePassword": false});
    admin.post("/sys/user/add", typed("new")).await.ok();
    admin.put(RESET, typed(&user.username)).await.ok();
    for name in ["new", &user.username] {
        ticket_for("changePassword", login(&app, name, NEW_PASSWORD).await.refused("初始密码"));
    }
}

#[tokio::test]
async fn the_policy_says_when_and_for_how_long_an_account_locks() {
    let app = without_captcha().await;
    let (user, other) = (app.user(&[]).await, app.user(&[]).await);
    hold_to(&app, SecurityPolicy { lockout_failures: 2, lockout_minutes: 45, ..Default::default() }).await;
    login(&app, &user.username, "wrong").await.refused("再错 1 次将锁定 45 分钟");
    login(&app, &user.username, "wrong").await.refused("已锁定");
    login(&app, &user.username, PASSWORD).await.refused("45 分钟后再试");

    hold_to(&app, SecurityPolicy { lockout_failures: 0, ..Default::default() }).await;
    for _ in 0..6 {
        assert_eq!(login(&app, &other.username, "wrong").await.message(), "账号或密码错误");
    }
    login(&app, &other.username, PASSWORD).await.ok();
}
