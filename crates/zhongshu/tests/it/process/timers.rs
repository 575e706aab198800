//! Timers and due times. They are set an hour away, and the tests make them come due.

use ::process::entity::wait;
use platform::entity::job;
use platform::prelude::*;

use super::office::{Approvals, Office, by, graph, history, leave, step};
use crate::support::*;

fn hour() -> Value {
    json!({"type": "duration", "seconds": 3600})
}

/// Each as (id, when it is due), having checked that every wait has its job and no job lacks its wait.
async fn timers(office: &Office) -> Vec<(String, Timestamp)> {
    let db = office.app.app.db();
    let waits = wait::Entity::find().order_by_asc(wait::Column::Id).all(db).await.unwrap();
    let waits: Vec<_> = waits.into_iter().map(|wait| (wait.id, wait.due_time)).collect();
    let jobs = job::Entity::find().filter(job::Column::Kind.eq("flow_timer")).order_by_asc(job::Column::Id);
    let jobs: Vec<_> = jobs.all(db).await.unwrap().into_iter().map(|job| (job.id, job.run_time)).collect();
    assert_eq!(waits, jobs);
    waits
}

#[tokio::test]
async fn a_timer_survives_a_restart_and_fires_once_across_nodes() {
    let mut office = Office::open().await;
    let nodes = json!([{"id": "pause", "type": "timer", "wait": hour()}, by("a", &office.head)]);
    office.deploy_paths(nodes, &["start pause a end"]).await;
    let mut instances = Vec::new();
    for _ in 0..4 {
        instances.push(office.clerk.submit(leave("1")).await);
    }
    assert!(office.clerk.request_detail(&instances[0]).await.ok()["waits"][0]["until"].is_string());

    office.app = office.app.restart().await;
    let _second = office.app.second_node().await;
    assert!(office.head.todo().await.is_empty());
    office.let_time_pass(async || office.head.todo().await.len() >= 4).await;
    assert_eq!(timers(&office).await, []);
    assert_eq!(office.notices(&office.head).await.len(), 4);
    assert_eq!(
        office.app.audit_trail().await.iter().filter(|entry| entry.starts_with("定时到期")).count(),
        4
    );
}

#[tokio::test]
async fn a_node_entered_again_has_one_new_timer_which_interrupts_it() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    let late = json!({"id": "late", "type": "boundaryTimer", "attachedTo": "a", "after": hour(), "interrupting": true});
    office
        .deploy_paths(json!([by("a", head), late, by("b", director)]), &["start a end", "late b end"])
        .await;
    clerk.submit(leave("1")).await;
    let first = timers(&office).await;
    head.on_task("return", &head.task().await, json!({"nodeId": "start", "comment": "重填"})).await.ok();
    assert_eq!(timers(&office).await, []);
    clerk.approve().await;
    let second = timers(&office).await;
    assert!(first.len() == 1 && second.len() == 1 && first[0].0 != second[0].0);

    office.let_time_pass(async || !director.todo().await.is_empty()).await;
    assert!(head.todo().await.is_empty());
}

#[tokio::test]
async fn due_times_remind_escalate_approve_and_refuse() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    let mut instances = Vec::new();
    for action in ["remind", "escalate", "approve", "refuse"] {
        let timed = step("a", &[head], json!({"due": {"seconds": 3600, "action": action}}));
        office.deploy_paths(json!([timed]), &["start a end"]).await;
        instances.push(clerk.submit(leave("1")).await);
    }
    assert!(head.get("/process/task/todoList").await.ok()["records"][0]["dueTime"].is_string());
    let fired = async || {
        office.app.audit_trail().await.iter().filter(|entry| entry.starts_with("任务到期")).count() == 4
    };
    office.let_time_pass(fired).await;

    let reminder = ("已超时：张三的请假申请".to_owned(), format!("/process/task/{}", head.task().await));
    assert!(office.notices(head).await.contains(&reminder));
    assert_eq!(history(director, &instances[1]).await, ["张三 submitted", "李四 reassigned", "王五 open"]);
    assert_eq!(
        [clerk.status(&instances[2]).await, clerk.status(&instances[3]).await],
        ["approved", "refused"]
    );
    assert_eq!(
        clerk.request_detail(&instances[2]).await.ok()["history"][1]["comment"],
        "超过办理期限，由系统自动处理"
    );
    assert_eq!(
        [&history(clerk, &instances[2]).await[1], &history(clerk, &instances[3]).await[1]],
        ["李四 skipped", "李四 lapsed"]
    );
    director.approve().await;
    assert_eq!(timers(&office).await, []);
}

#[tokio::test]
async fn a_changed_due_rule_counts_from_the_migration() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let deploy = async |due: Value| {
        office.deploy_paths(json!([step("a", &[head], json!({"due": due}))]), &["start a end"]).await
    };
    deploy(json!({"seconds": 3600, "action": "remind"})).await;
    let instance = clerk.submit(leave("1")).await;
    let migrate = async |due| {
        let order = json!({"processInstanceIds": [instance], "processDefinitionId": deploy(due).await});
        assert_eq!(admin.post("/process/processInstance/migrate", order).await.ok()[0]["success"], true);
        timers(&office).await
    };
    let early = timers(&office).await[0].1;
    let week = migrate(json!({"seconds": 7 * 86_400, "action": "approve"})).await;
    assert!(week.len() == 1 && week[0].1 > early.plus(platform::time::DAY * 6));
    assert_eq!(migrate(Value::Null).await, []);
}

#[tokio::test]
async fn suspension_stops_the_clock_and_closing_clears_it() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let timed = step("a", &[head], json!({"due": {"seconds": 3600, "action": "approve"}}));
    office.deploy_paths(json!([timed]), &["start a end"]).await;
    let instance = clerk.submit(leave("1")).await;
    let (id, due) = timers(&office).await.remove(0);
    admin.on_request("suspendProcessInstance", &instance, json!({})).await.ok();
    let ran = async || job::Entity::find_by_id(&id).one(office.app.app.db()).await.unwrap().is_none();
    office.let_time_pass(ran).await;
    assert_eq!(clerk.status(&instance).await, "suspended");

    office.app.sql("UPDATE process_instance SET suspend_time = suspend_time - 600000").await;
    office.app.sql("UPDATE process_wait SET create_time = create_time - 600000").await;
    admin.on_request("startProcessInstance", &instance, json!({})).await.ok();
    assert!(timers(&office).await[0].1.0 >= due.0 + 600_000);
    admin.on_request("closeProcessInstance", &instance, json!({})).await.ok();
    assert_eq!(timers(&office).await, []);
}

#[tokio::test]
async fn a_timer_that_meets_no_branch_is_an_incident_until_the_flow_is_mended() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let deploy = async |condition: &str| {
        let pause = json!({"id": "pause", "type": "timer", "wait": {"type": "field", "key": "startDate"}});
        let nodes = json!([pause, {"id": "size", "name": "按天数", "type": "exclusive"}, by("a", head)]);
        let mut drawn = graph(nodes, &["start pause size a end", "size end"]);
        drawn["flows"][2]["condition"] = json!(condition);
        drawn["flows"][4]["condition"] = json!("days < 1");
        office.deploy("leave", |old| *old = drawn).await.ok()["processDefinitionId"].clone()
    };
    deploy("days > 3").await;
    let mut data = leave("2");
    data["startDate"] = json!("2020-01-01");
    let instance = clerk.submit(data).await;
    let incidents =
        async || admin.get("/process/incident/list?kind=timer&keyword=张三").await.ok()["records"].clone();
    let incident = eventually("an incident", async || incidents().await.get(0).cloned()).await;
    assert!(incident["message"].as_str().unwrap().contains("“按天数”没有符合条件的分支"));
    assert_eq!(
        office.notices(admin).await,
        [("流程异常：张三的请假申请".into(), "/process/incidents".into())]
    );
    assert_eq!(
        column(&clerk.get("/process/processInstance/myList").await.ok(), "waitingFor"),
        ["pause（异常）"]
    );

    let mended = json!({"processInstanceIds": [instance], "processDefinitionId": deploy("days >= 1").await});
    assert_eq!(admin.post("/process/processInstance/migrate", mended).await.ok()[0]["message"], "已迁移");
    admin.post("/process/incident/retry", json!({"id": incident["id"]})).await.ok();
    eventually("the next task", async || head.todo().await.pop()).await;
    assert_eq!(incidents().await, json!([]));
    admin.post("/process/incident/retry", json!({"id": incident["id"]})).await.refused("已解除");
}

#[tokio::test]
async fn a_timer_that_crashes_have_worn_out_becomes_an_incident_and_can_be_retried() {
    let office = Office::open().await;
    let nodes = json!([{"id": "pause", "type": "timer", "wait": hour()}, by("a", &office.head)]);
    office.deploy_paths(nodes, &["start pause a end"]).await;
    office.clerk.submit(leave("1")).await;
    office.app.sql("UPDATE sys_job SET attempts = 5, run_time = 0 WHERE kind = 'flow_timer'").await;
    let incident = eventually("the incident", async || {
        office.admin.get("/process/incident/list").await.ok()["records"].get(0).cloned()
    })
    .await;
    assert_eq!(incident["message"], "任务多次被中断");
    office.admin.post("/process/incident/retry", json!({"id": incident["id"]})).await.ok();
    eventually("the request to go on", async || office.head.todo().await.pop()).await;
}
