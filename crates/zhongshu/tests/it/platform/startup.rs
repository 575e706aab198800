//! The real binary: what it prints, how it refuses to start, and how it stops.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::support::*;

fn zhongshu(storage: &Storage, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zhongshu"));
    command.args(arguments).env_clear().current_dir(storage.folder.path()).kill_on_drop(true);
    command.envs(storage.database_url.iter().map(|url| ("ZHONGSHU_DATABASE_URL", url)));
    command
}

fn serving(storage: &Storage, arguments: &[&str]) -> Command {
    let mut command = zhongshu(storage, &[&["serve"], arguments].concat());
    command.env("ZHONGSHU_LISTEN", "127.0.0.1:0");
    command
}

/// The child, a client of it, and the first `lines` lines that it printed.
async fn start(mut command: Command, lines: usize) -> (Child, Client, String) {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut output, mut banner) = (BufReader::new(child.stdout.as_mut().unwrap()), String::new());
    for _ in 0..lines {
        assert!(
            output.read_line(&mut banner).await.unwrap() > 0,
            "the server ended after printing {banner:?}"
        );
    }
    let client = Client::new(word_after(&banner, "中枢已启动：").trim_end_matches('/'));
    (child, client, banner)
}

fn word_after<'a>(text: &'a str, label: &str) -> &'a str {
    text.split_once(label)
        .unwrap_or_else(|| panic!("no {label} in {text}"))
        .1
        .split_whitespace()
        .next()
        .unwrap()
}

async fn assert_ends_with_one_line(command: &mut Command, cause: &str) {
    let output = command.output().await.unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.contains(cause) && !error.contains("hunter2"), "wanted {cause:?} in {error}");
}

#[tokio::test]
async fn what_stops_a_start_is_said_in_one_line() {
    let storage = Storage::new().await;
    let file = |name: &str, text: &str| std::fs::write(storage.folder.path().join(name), text).unwrap();
    file("typo.toml", "lisen = '127.0.0.1:0'");
    file("broken.toml", "demo = false\nlisten = ");
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (arguments, cause) in [
        (["--listen", "8080"], "设置 listen"),
        (["--listen", &taken.local_addr().unwrap().to_string()], "已被占用"),
        (["--config", "typo.toml"], "设置 lisen"),
        (["--config", "broken.toml"], "第 2 行"),
        (["--config", "absent.toml"], "无法读取配置文件"),
        (["--data-dir", "typo.toml/data"], "不可写"),
        (["--database-url", "mysql://localhost/db"], "postgres://"),
        (["--database-url", &format!("postgres://u:hunter2@{closed}/db")], "无法连接数据库"),
    ] {
        assert_ends_with_one_line(&mut serving(&storage, &arguments), cause).await;
    }
    for (name, value) in [
        ("TIME_ZONE", "Beijing"),
        ("MAX_PAGE_SIZE", "0"),
        ("AUDIT_RETENTION_DAYS", "30"),
        ("LOG_FORMAT", "xml"),
        ("METRICS_TOKEN", "hunter2"),
        ("OUTBOUND_ALLOW", "a b"),
        ("CRAWL_PROXY", "ftp://u:hunter2@localhost"),
    ] {
        let mut command = serving(&storage, &[]);
        assert_ends_with_one_line(command.env(format!("ZHONGSHU_{name}"), value), &name.to_lowercase()).await;
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_left_alone() {
    let app = TestApp::start().await;
    app.sql("INSERT INTO sys_migration (name) VALUES ('9999_future')").await;
    let (_, storage) = app.stop().await;
    assert_ends_with_one_line(&mut serving(&storage, &["--data-dir", "."]), "数据库来自更新的版本").await;
}

#[tokio::test]
async fn the_first_password_is_shown_once_and_can_be_reset_from_the_command_line() {
    let storage = Storage::new().await;
    let (mut server, client, banner) = start(serving(&storage, &[]), 2).await;
    let step = async |password: &str| {
        let answer = client.post("/sys/login", json!({"username": "admin", "password": password})).await;
        answer.body["result"]["step"].is_string()
    };
    let first = word_after(&banner, "初始密码");
    assert!(step(first).await, "the first password must be changed");

    let reset = zhongshu(&storage, &["reset-password", "admin"]).output().await.unwrap();
    assert!(step(word_after(&String::from_utf8(reset.stdout).unwrap(), "一次性密码")).await);
    assert!(!step(first).await);
    assert_ends_with_one_line(
        &mut zhongshu(&storage, &["reset-password", "nobody"]),
        "没有名为 nobody 的账号",
    )
    .await;
    if storage.database_url.is_none() {
        assert_ends_with_one_line(&mut serving(&storage, &[]), "正被另一个 zhongshu 使用").await;
    }

    server.kill().await.unwrap();
    let (_server, _, banner) = start(serving(&storage, &["--demo"]), 2).await;
    assert!(banner.ends_with("未填入示例数据\n") && !banner.contains("初始密码"), "{banner}");
}

#[tokio::test]
async fn demo_accounts_are_printed_and_sign_in_and_flags_outrank_variables_and_the_file() {
    let storage = Storage::new().await;
    let settings = "\u{feff}max_page_size = 7\ndata_dir = 'from-file'\r\ndemo = true";
    std::fs::write(storage.folder.path().join("zhongshu.toml"), settings).unwrap();
    let mut command = serving(&storage, &["--data-dir", "from-flag"]);
    command.env("ZHONGSHU_DATA_DIR", "from-variable").env("ZHONGSHU_MAX_PAGE_SIZE", "3");
    let (_server, client, banner) = start(command, 4).await;
    assert!(storage.folder.path().join("from-flag/secret.key").exists());

    let username = banner.lines().nth(3).unwrap().split_whitespace().next().unwrap();
    let login = client
        .post("/sys/login", json!({"username": username, "password": word_after(&banner, "密码均为")}))
        .await;
    let client = client.with_token(login.ok()["token"].as_str().unwrap());
    assert_eq!(client.get("/sys/role/list").await.ok()["size"], 3);
}

#[tokio::test]
async fn a_proxy_in_the_environment_is_not_used() {
    let (storage, useless_proxy) = (Storage::new().await, serve(axum::Router::new()).await);
    let mut command = serving(&storage, &["--demo"]);
    command.envs(["HTTP_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, &useless_proxy)));
    command.env("ZHONGSHU_ADMIN_PASSWORD", PASSWORD);
    let (_server, client, _) = start(command, 2).await;
    let login = client.post("/sys/login", json!({"username": "admin", "password": PASSWORD})).await;
    let client = client.with_token(login.ok()["token"].as_str().unwrap());
    assert_eq!(column(&client.get("/reptile/run/list").await.ok(), "status"), ["succeeded"]);
}

#[tokio::test]
async fn the_log_can_be_json_with_each_call_under_its_request_id() {
    let storage = Storage::new().await;
    let mut command = serving(&storage, &[]);
    command.env("ZHONGSHU_LOG_FORMAT", "json").env("ZHONGSHU_LOG", "info,zhongshu_platform=debug");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut printed = BufReader::new(server.stdout.take().unwrap()).lines();
    let banner = printed.next_line().await.unwrap().unwrap();
    let client = Client::new(word_after(&banner, "中枢已启动：").trim_end_matches('/'));
    let answer = client.get("/health?password=hunter2").await;

    let mut log = BufReader::new(server.stderr.take().unwrap()).lines();
    loop {
        let line = log.next_line().await.unwrap().expect("a line for the call");
        let entry: Value = serde_json::from_str(&line).unwrap();
        assert!(entry["timestamp"].is_string() && !line.contains("hunter2"), "{line}");
        if entry["span"]["id"] == answer.header("x-request-id") {
            assert_eq!((&entry["status"], &entry["span"]["path"]), (&json!(200), &json!("/platform/health")));
            break;
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_lets_a_call_in_progress_finish() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let storage = Storage::new().await;
    let (mut server, client, _) = start(serving(&storage, &[]), 2).await;
    let address = client.url.trim_start_matches("http://");
    let mut connection = tokio::net::TcpStream::connect(address).await.unwrap();
    let head = "POST /platform/sys/logout HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";
    connection.write_all(head.as_bytes()).await.unwrap();
    connection.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    Command::new("sh").args(["-c", &format!("kill -TERM {}", server.id().unwrap())]).status().await.unwrap();
    eventually("the port to close", async || tokio::net::TcpStream::connect(address).await.err()).await;
    connection.write_all(b"{}").await.unwrap();
    let mut reply = String::new();
    connection.read_to_string(&mut reply).await.unwrap();
    assert!(reply.contains(r#""success":true"#), "{reply}");
    assert!(server.wait().await.unwrap().success());
}

#[tokio::test]
async fn a_lost_second_factor_outlasts_reset_password_and_is_cleared_by_reset_totp() {
    let app = TestApp::start().await;
    let user = app.new_user(NewUser { roles: &["admin"], ..Default::default() }).await;
    Authenticator::enrol(&user).await;
    let run = |command| zhongshu(&app.storage, &[command, user.username.as_str(), "--data-dir", "."]);
    let printed = String::from_utf8(run("reset-password").output().await.unwrap().stdout).unwrap();
    let credentials = json!({"username": user.username, "password": word_after(&printed, "一次性密码")});
    let step =
        async || app.anonymous().post("/sys/login", credentials.clone()).await.body["result"]["step"].take();
    assert_eq!(step().await, "totp");

    assert!(run("reset-totp").output().await.unwrap().status.success());
    assert_eq!(step().await, "changePassword");
    assert!(app.audit_trail().await.contains(&format!("通过命令行重置动态口令：{}", user.username)));
    assert_ends_with_one_line(&mut run("reset-totp"), "没有绑定动态口令").await;
}

#[tokio::test]
async fn administrators_who_are_locked_out_by_address_come_back_through_the_command_line() {
    let proxies = vec!["127.0.0.1".to_owned().try_into().unwrap()];
    let app = TestApp::with(|settings| settings.trusted_proxies = proxies).await;
    let officer = app.new_user(NewUser { roles: &["security_admin"], ..Default::default() }).await;
    let allow = |address| zhongshu(&app.storage, &["allow-address", address, "--data-dir", "."]);
    assert_ends_with_one_line(&mut allow("127.0.0.1"), "没有限制").await;
    let elsewhere =
        officer.request(Method::PUT, "/sys/security/policy").header("x-forwarded-for", "192.0.2.1");
    Answer::to(elsewhere.json(&json!({"administratorNetworks": ["192.0.2.1"]}))).await.ok();
    let credentials = json!({"username": officer.username, "password": PASSWORD});
    app.anonymous().post("/sys/login", credentials.clone()).await.refused("不能从当前地址 127.0.0.1 登录");

    assert_ends_with_one_line(&mut allow("here"), "应为 IP 地址").await;
    let output = allow("127.0.0.0/8").output().await.unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("192.0.2.1、127.0.0.0/8"));
    let token = app.anonymous().post("/sys/login", credentials).await.ok()["token"].clone();
    officer.with_token(token.as_str().unwrap()).get("/sys/security/policy").await.ok();
    assert!(app.audit_trail().await.contains(&"通过命令行添加管理员的允许地址".to_owned()));
}

#[test]
fn no_two_migrations_share_a_name() {
    let registry = zhongshu::registry();
    let names = std::collections::BTreeSet::from_iter(registry.migrations().iter().map(|known| known.name));
    assert_eq!(names.len(), registry.migrations().len());
    assert!(names.contains("zhongshu-platform/0001_platform"), "stored databases hold these names");
}
