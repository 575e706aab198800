mod account;
mod cas;
mod codes;
mod gateway;
mod password;
mod password_rules;
mod recovery;
mod registration;
mod session_limits;
mod settings;
mod stale;
mod steps;
mod totp;
mod totp_required;

use platform::security::SecurityPolicy;

use crate::support::*;

const NEW_PASSWORD: &str = "Another-password-7";
const ME: &str = "/sys/user/getUserInfo";

async fn login(app: &TestApp, username: &str, password: &str) -> Answer {
    app.anonymous().post("/sys/login", json!({"username": username, "password": password})).await
}

/// The caller that a successful sign-in makes.
#[track_caller]
fn session(app: &TestApp, signed_in: &Answer) -> Client {
    app.anonymous().with_token(signed_in.ok()["token"].as_str().unwrap())
}

async fn without_captcha() -> TestApp {
    TestApp::with(|settings| settings.captcha = platform::settings::CaptchaMode::Never).await
}

async fn set(app: &TestApp, user: &Client, columns: &str) {
    app.sql(&format!("UPDATE sys_user SET {columns} WHERE id = '{}'", user.id)).await;
}

async fn hold_to(app: &TestApp, policy: SecurityPolicy) {
    let mut tx = app.app.begin().await.unwrap();
    tx.set_preference(&policy).await.unwrap();
    tx.commit_unaudited().await.unwrap();
}

/// The ticket of a sign-in that must have stopped at `step`.
#[track_caller]
fn ticket_for(step: &str, answer: &Answer) -> Value {
    let result = &answer.refused("").body["result"];
    assert!(result["step"] == step && result["token"].is_null(), "wanted {step}: {}", answer.body);
    assert_eq!(answer.header("set-cookie"), "");
    result["ticket"].clone()
}

async fn answer_step(app: &TestApp, ticket: &Value, field: &str, text: &str) -> Answer {
    app.anonymous().post("/sys/login/continue", json!({"ticket": ticket, field: text})).await
}

/// Moves a column of times into the past, in the rows that `which` selects.
async fn age(app: &TestApp, (table, column): (&str, &str), span: std::time::Duration, which: &str) {
    app.sql(&format!("UPDATE {table} SET {column} = {column} - {} WHERE {which}", span.as_millis())).await;
}

/// Has a recurring job run once, from start to end.
pub async fn run_job(app: &TestApp, kind: &str) {
    let resting =
        format!("SELECT id FROM sys_job WHERE kind = '{kind}' AND lease IS NULL AND run_time > create_time");
    let has_run = async || eventually(kind, async || texts(app, &resting).await.pop()).await;
    has_run().await;
    app.sql(&format!("UPDATE sys_job SET run_time = 1 WHERE kind = '{kind}'")).await;
    has_run().await;
}

async fn expire(app: &TestApp, kind: &str) {
    app.sql(&format!("UPDATE sys_login_ticket SET expire_time = 1 WHERE kind = '{kind}'")).await;
}

/// The first column of each row.
async fn texts(app: &TestApp, sql: &str) -> Vec<String> {
    use sea_orm::{ConnectionTrait, Statement};
    let db = app.app.db();
    let rows = db.query_all_raw(Statement::from_string(db.get_database_backend(), sql)).await.unwrap();
    rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
}

/// The titles of a user's system messages.
async fn messages(app: &TestApp, user: &Client) -> Vec<String> {
    let join = "sys_announcement JOIN sys_announcement_receipt ON announcement_id = sys_announcement.id";
    texts(app, &format!("SELECT title FROM {join} WHERE user_id = '{}'", user.id)).await
}

/// What a caller can see of a reply, but for its time.
fn seen(answer: &Answer) -> (u16, Value) {
    let mut body = answer.body.clone();
    body["timestamp"] = Value::Null;
    (answer.status, body)
}
