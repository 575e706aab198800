use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::{Arc, Mutex};

use aws_lc_rs::hmac;
use axum::http::{HeaderMap, StatusCode};

use super::office::{Approvals, Office, by, graph, leave};
use crate::support::*;

/// A server on loopback that keeps what it is sent, and answers with `status`.
#[derive(Default)]
struct Receiver {
    status: AtomicU16,
    calls: Mutex<Vec<(HeaderMap, String)>>,
}

impl Receiver {
    /// Deploys a flow that calls it and then asks the head.
    async fn in_flow(office: &Office, status: u16) -> (Arc<Self>, String) {
        let receiver = Arc::new(Self { status: status.into(), ..Self::default() });
        let kept = receiver.clone();
        let answer = move |headers: HeaderMap, body: String| async move {
            kept.calls.lock().unwrap().push((headers, body));
            StatusCode::from_u16(kept.status.load(Ordering::SeqCst)).unwrap()
        };
        let url = serve(axum::Router::new().route("/hook", axum::routing::post(answer))).await;
        let hook = json!({"id": "hook", "type": "webhook", "url": format!("{url}/hook?key=k3y"), "fields": {"reason": "hidden"}});
        office.deploy_paths(json!([hook, by("a", &office.head)]), &["start hook a end"]).await;
        (receiver, url.trim_start_matches("http://").to_owned())
    }

    fn calls(&self) -> Vec<(HeaderMap, String)> {
        self.calls.lock().unwrap().clone()
    }
}

async fn incident(office: &Office) -> Option<Value> {
    office.admin.get("/process/incident/list?kind=webhook").await.ok()["records"].get(0).cloned()
}

#[tokio::test]
async fn a_webhook_is_signed_sent_once_and_kept_from_readers_of_the_graph() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let second = office.app.second_node().await;
    let (receiver, address) = Receiver::in_flow(&office, 204).await;
    for node in second.iter().chain([&office.app]) {
        node.app.outbound().allow_socket(address.parse().unwrap());
    }
    let instance = clerk.submit(leave("1")).await;
    eventually("the next task", async || head.todo().await.pop()).await;

    let [(headers, body)] = receiver.calls().try_into().unwrap();
    let sent: Value = serde_json::from_str(&body).unwrap();
    assert_eq!([&sent["processInstanceId"], &sent["data"]["days"]], [instance.as_str(), "1"]);
    assert!(!body.contains("探亲"));
    let call = format!("/process/webhook/secret?id={}", office.flow("leave").await["id"].as_str().unwrap());
    let secret = admin.get(&call).await.ok()["secret"].as_str().unwrap().to_owned();
    let signed = format!("{}.{body}", headers["x-zhongshu-timestamp"].to_str().unwrap());
    let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()), signed.as_bytes());
    let tag: String = tag.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(headers["x-zhongshu-signature"], format!("sha256={tag}"));

    let detail = clerk.request_detail(&instance).await.ok().to_string();
    assert!(!detail.contains("k3y") && !detail.contains(&secret));
}

#[tokio::test]
async fn a_hidden_amount_is_not_sent_in_words() {
    let office = Office::open().await;
    let (receiver, address) = Receiver::in_flow(&office, 204).await;
    office.app.app.outbound().allow_socket(address.parse().unwrap());
    let url = format!("http://{address}/hook");
    let hook = json!({"id": "hook", "type": "webhook", "url": url, "fields": {"size": "hidden"}});
    let fields = json!([
        {"key": "matter", "label": "事项", "type": "input"},
        {"key": "size", "label": "金额", "type": "inputNumber"},
        {"key": "words", "label": "大写", "type": "input", "formula": "upper(size)"},
    ]);
    let Office { admin, clerk, head, .. } = &office;
    admin.post("/form/definition/add", json!({"code": "pay", "name": "付款", "fields": fields})).await.ok();
    let graph = graph(json!([hook, by("a", head)]), &["start hook a end"]);
    let flow = json!({"processKey": "pay", "processName": "付款", "formCode": "pay", "graph": graph});
    let id = admin.post("/process/tPProcess/add", flow).await.id();
    admin.post("/process/tPProcess/deployProcess", json!({"id": id})).await.ok();
    clerk.start("pay", &clerk.save("pay", json!({"matter": "差旅", "size": 486})).await.id()).await.ok();

    let (_, body) = eventually("the call", async || receiver.calls().pop()).await;
    assert_eq!(serde_json::from_str::<Value>(&body).unwrap()["data"], json!({"matter": "差旅"}));
}

#[tokio::test]
async fn a_failing_webhook_is_retried_under_one_key_then_waits_as_an_incident() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let (receiver, address) = Receiver::in_flow(&office, 503).await;
    office.app.app.outbound().allow_socket(address.parse().unwrap());
    let instance = clerk.submit(leave("1")).await;
    eventually("a retry", async || (receiver.calls().len() >= 2).then_some(())).await;
    let last_try =
        "UPDATE sys_job SET attempts = 9, run_time = 0 WHERE kind = 'flow_webhook' AND lease IS NULL";
    let raised = eventually("an incident", async || {
        office.app.sql(last_try).await;
        incident(&office).await
    });
    let raised = raised.await;
    assert_eq!(raised["message"], "对方返回 HTTP 503");
    assert_eq!(raised["attempts"], receiver.calls().len());
    assert_eq!(
        clerk.request_detail(&instance).await.ok()["waits"][0]["problem"],
        "出现异常，已通知流程管理员"
    );

    receiver.status.store(200, Ordering::SeqCst);
    admin.post("/process/incident/retry", json!({"id": raised["id"]})).await.ok();
    eventually("the next task", async || head.todo().await.pop()).await;
    let calls = receiver.calls();
    assert!(calls.iter().all(|(headers, _)| headers["idempotency-key"] == calls[0].0["idempotency-key"]));
}

#[tokio::test]
async fn a_webhook_to_an_address_that_is_not_allowed_is_never_sent() {
    let office = Office::open().await;
    let (receiver, _) = Receiver::in_flow(&office, 200).await;
    let instance = office.clerk.submit(leave("1")).await;
    let raised = eventually("an incident", async || incident(&office).await).await;
    assert!(raised["message"].as_str().unwrap().contains("ZHONGSHU_OUTBOUND_ALLOW"));
    assert!(receiver.calls().is_empty());

    office.clerk.on_request("callBackProcess", &instance, json!({})).await.ok();
    assert_eq!(incident(&office).await, None);
}

#[tokio::test]
async fn a_webhook_that_was_waiting_for_a_retry_is_sent_after_a_restart() {
    let mut office = Office::open().await;
    let (receiver, address) = Receiver::in_flow(&office, 503).await;
    office.app.app.outbound().allow_socket(address.parse().unwrap());
    office.clerk.submit(leave("1")).await;
    eventually("a first try", async || receiver.calls().pop()).await;

    let (settings, storage) = office.app.stop().await;
    receiver.status.store(200, Ordering::SeqCst);
    let settings = platform::settings::Settings { outbound_allow: vec!["127.0.0.1".into()], ..settings };
    office.app = TestApp::launch(settings, zhongshu::registry(), storage).await;
    office.let_time_pass(async || !office.head.todo().await.is_empty()).await;
    let calls = receiver.calls();
    assert_eq!(calls[0].0["idempotency-key"], calls[calls.len() - 1].0["idempotency-key"]);
}
