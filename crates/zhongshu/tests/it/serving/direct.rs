use platform::settings::Settings;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use zhongshu::server::Server;

use super::*;

const HALF_A_HANDSHAKE: &[u8] = b"\x16\x03\x01\x02\x00\x01";

async fn serve_tls(pair: &Pair, max_connection_idle_seconds: u32) -> (TestApp, String) {
    let app = TestApp::with(|settings| {
        (settings.tls_cert, settings.tls_key) = (Some(pair.cert.clone()), Some(pair.key.clone()));
        settings.max_connection_idle_seconds = max_connection_idle_seconds.try_into().unwrap();
    })
    .await;
    let host = app.app.settings().listen.to_string();
    (app, host)
}

async fn begin(host: &str, bytes: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(host).await.unwrap();
    stream.write_all(bytes).await.unwrap();
    stream
}

/// All that the server sends until it closes the connection.
async fn rest(mut stream: TcpStream) -> String {
    let mut reply = Vec::new();
    let closed = tokio::time::timeout(std::time::Duration::from_secs(50), stream.read_to_end(&mut reply));
    closed.await.expect("the connection to be closed").ok();
    String::from_utf8_lossy(&reply).into_owned()
}

#[tokio::test]
async fn https_serves_calls_and_sockets_past_stalled_handshakes_and_takes_up_a_renewal() {
    let folder = tempfile::tempdir().unwrap();
    let Some((old, new)) = Pair::new(folder.path(), "old").zip(Pair::new(folder.path(), "new")) else {
        return;
    };
    let (app, host) = serve_tls(&old, 3600).await;
    let stalled = [begin(&host, b"").await, begin(&host, HALF_A_HANDSHAKE).await];
    let (user, browser) = (app.user(&[]).await, old.browser().build().unwrap());
    let answer = Answer::to(sign_in(&browser, &host, &user)).await;
    assert!(answer.header("set-cookie").ends_with("; Secure"), "{answer:?}");
    assert_eq!(answer.header("strict-transport-security"), "max-age=31536000");
    old.beat(&host, &user).await;
    let plain = Answer::to(app.anonymous().page("/process/todo?id=1")).await;
    assert_eq!(
        (plain.status, plain.header("location")),
        (307, &*format!("https://{host}/process/todo?id=1"))
    );

    let health = format!("https://{host}/platform/health");
    std::fs::copy(&new.cert, &old.cert).unwrap();
    assert!(browser.get(&health).send().await.is_ok(), "half a renewal changes nothing");
    std::fs::copy(&new.key, &old.key).unwrap();
    let renewed = new.browser().build().unwrap();
    eventually("the new certificate", async || renewed.get(&health).send().await.ok()).await;
    assert!(browser.get(&health).send().await.is_err());
    app.stop().await;
    for stream in stalled {
        assert_eq!(rest(stream).await, "");
    }
}

#[tokio::test]
async fn an_unusable_certificate_stops_the_start_and_is_named() {
    let storage = Storage::new().await;
    let folder = storage.folder.path();
    let Some((pair, other)) = Pair::new(folder, "own").zip(Pair::new(folder, "other")) else { return };
    for (cert, key, cause) in [
        (&folder.join("absent"), &pair.key, "无法读取证书文件"),
        (&pair.key, &pair.key, "没有 PEM 格式的证书"),
        (&pair.cert, &pair.cert, "没有 PEM 格式的私钥"),
        (&pair.cert, &other.key, "不配对"),
    ] {
        let settings =
            Settings { tls_cert: Some(cert.clone()), tls_key: Some(key.clone()), ..storage.settings() };
        let error = Server::start(settings, zhongshu::registry()).await.err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for half in ["tls_key", "s3_bucket"] {
        let error = Settings::load(None, &[(half, Some("x".into()))]).err().unwrap().to_string();
        assert!(error.contains("必须同时给出"), "{error}");
    }
}

#[tokio::test]
async fn a_connection_that_falls_silent_is_closed() {
    let app = TestApp::with(|settings| settings.max_connection_idle_seconds = 1.try_into().unwrap()).await;
    let send = async |text: &str| rest(begin(&app.url["http://".len()..], text.as_bytes()).await).await;
    let (silent, half_a_head, idle, half_a_body) = tokio::join!(
        send(""),
        send("GET /platform/health HTTP/1.1\r\nHost: te"),
        send("GET /platform/health HTTP/1.1\r\nHost: test\r\n\r\n"),
        send("POST /platform/sys/login HTTP/1.1\r\nHost: test\r\nContent-Length: 99\r\n\r\n{"),
    );
    assert!(silent.is_empty() && !half_a_head.contains("200"), "{silent} {half_a_head}");
    assert!(idle.contains(r#""success":true"#), "{idle}");
    assert!(half_a_body.contains(r#""success":false"#), "{half_a_body}");

    let Some(pair) = Pair::new(app.storage.folder.path(), "own") else { return };
    let (_app, host) = serve_tls(&pair, 1).await;
    assert_eq!(rest(begin(&host, HALF_A_HANDSHAKE).await).await, "");
}

#[tokio::test]
async fn an_upload_that_is_refused_unread_still_gets_its_answer() {
    let (app, body) = (TestApp::start().await, vec![0; 32 << 20]);
    let head = format!(
        "POST /platform/sys/common/upload HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = begin(&app.url["http://".len()..], head.as_bytes()).await;
    stream.write_all(&body).await.expect("no reset, which nginx would count as the node's failure");
    assert!(rest(stream).await.starts_with("HTTP/1.1 401"));
}

#[tokio::test]
async fn every_reply_carries_the_security_headers() {
    let app = TestApp::start().await;
    for path in ["/", "/assets/absent.js", "/platform/health", "/platform/sys/role/list", "/platform/absent"]
    {
        let answer = Answer::to(app.anonymous().page(path)).await;
        assert!(answer.header("content-security-policy").contains("script-src 'self';"), "{path}");
        assert!(answer.header("permissions-policy").contains("camera=()"), "{path}");
        for (name, value) in [
            ("x-content-type-options", "nosniff"),
            ("x-frame-options", "SAMEORIGIN"),
            ("referrer-policy", "same-origin"),
            ("cross-origin-resource-policy", "same-origin"),
            ("strict-transport-security", ""),
        ] {
            assert_eq!(answer.header(name), value, "{path}");
        }
        assert!(path == "/" || answer.header("cache-control") == "no-store", "{path}");
    }
}
