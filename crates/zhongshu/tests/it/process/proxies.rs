use platform::time::{DAY, Timestamp};

use super::office::{Approvals, Office, by, leave};
use crate::support::*;

const ADD: &str = "/sys/sysUserAgent/add";

fn week(agent: &str, from_days: u32) -> Value {
    let day = |ahead: u32| Timestamp::now().plus(DAY * ahead).date();
    json!({"agentUserName": agent, "startTime": day(from_days), "endTime": day(from_days + 6)})
}

#[tokio::test]
async fn a_proxy_handles_tasks_only_within_the_dates_and_history_names_both() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    office.deploy_paths(json!([by("a", head)]), &["start a end"]).await;
    let earlier = clerk.submit(leave("1")).await;
    let task = head.task().await;
    head.post(ADD, week("director", 2)).await.ok();
    director.complete(&task, "approve").await.refused("不由您办理");

    let id = head.post(ADD, week("director", 0)).await.id();
    assert_eq!(column(&director.get("/process/task/todoList").await.ok(), "onBehalfOf"), ["李四"]);
    assert_eq!(director.task_page(&task).await.ok()["explanation"], "您正在代理李四办理");
    for _ in 0..2 {
        director.complete(&task, "approve").await.ok();
    }
    head.complete(&task, "refuse").await.refused("王五已同意");
    let step = &head.request_detail(&earlier).await.ok()["history"][1];
    assert_eq!([&step["handlerName"], &step["onBehalfOf"]], ["王五", "李四"]);

    director.submit(leave("1")).await;
    assert!(director.todo().await.is_empty());
    director.complete(&head.task().await, "approve").await.refused("不由您办理");
    let later = clerk.submit(leave("1")).await;
    assert_eq!(
        office.notices(director).await.last().unwrap().1,
        format!("/process/task/{}", director.task().await)
    );

    head.put("/sys/sysUserAgent/edit", json!({"id": id, "status": "0"})).await.ok();
    assert!(director.todo().await.is_empty());
    director.request_detail(&later).await.refused("不存在");
}

#[tokio::test]
async fn a_proxy_is_set_by_its_owner_or_an_administrator_and_must_make_sense() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let read = "/sys/sysUserAgent/queryByUserName?userName=head";
    assert_eq!(head.get(read).await.ok(), Value::Null);
    head.post(ADD, week("head", 0)).await.refused("不能是本人");
    head.post(ADD, week("nobody", 0)).await.refused("不存在");
    let period =
        |start: &str, end: &str| json!({"agentUserName": "clerk", "startTime": start, "endTime": end});
    head.post(ADD, period("2099-01-02", "2099-01-01")).await.refused("晚于开始时间");
    head.post(ADD, period("2020-01-01", "2020-01-02")).await.refused("已经过去");
    head.post(ADD, period("明天", "2099-01-01")).await.refused("应为日期");

    let mut for_head = period("2099-01-01", "2099-01-01");
    for_head["userName"] = json!("head");
    assert_eq!(clerk.post(ADD, for_head.clone()).await.status, 403);
    let id = admin.post(ADD, for_head).await.id();
    assert_eq!(clerk.get(read).await.status, 403);
    assert_eq!(clerk.put("/sys/sysUserAgent/edit", json!({"id": id, "status": "0"})).await.status, 403);
    let stored = head.get(read).await.ok();
    assert_eq!((&stored["endTime"], &stored["inForce"]), (&json!("2099-01-01 23:59:59"), &json!(false)));
    let stale = json!({"id": id, "revision": 9, "status": "0"});
    assert_eq!(head.put("/sys/sysUserAgent/edit", stale).await.body["code"], 409);
}

#[tokio::test]
async fn a_proxys_approval_is_taken_back_by_its_owner_and_not_by_a_former_proxy() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    office.deploy_paths(json!([by("a", head), by("b", admin)]), &["start a b end"]).await;
    let instance = clerk.submit(leave("1")).await;
    let (task, id) = (head.task().await, head.post(ADD, week("director", 0)).await.id());
    director.approve().await;
    assert_eq!(director.request_detail(&instance).await.ok()["takeBackTaskId"], task);
    head.put("/sys/sysUserAgent/edit", json!({"id": id, "status": "0"})).await.ok();
    director.on_task("takeBack", &task, json!({})).await.refused("只有本人");
    assert_eq!(head.request_detail(&instance).await.ok()["takeBackTaskId"], task);
    head.on_task("takeBack", &task, json!({})).await.ok();
    assert_eq!(head.todo().await.len(), 1);
}
