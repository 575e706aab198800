//! Recall, void and close.

use super::office::{Approvals, Office, by, history, leave, named};
use crate::support::*;

#[tokio::test]
async fn close_void_and_recall_empty_every_inbox_at_once() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    let member = &office.pool(["甲"]).await[0];
    office.deploy_leave(json!([named(head), named(director), {"type": "role", "code": "staff"}])).await;
    for (caller, call, status, bpm_status, explanation) in [
        (admin, "closeProcessInstance", "closed", "4", "已被管理员关闭"),
        (clerk, "invalidProcess", "void", "4", "已作废"),
        (admin, "invalidProcess", "void", "4", "已作废"),
        (clerk, "callBackProcess", "recalled", "1", "已被发起人撤回"),
    ] {
        let instance = clerk.submit(leave("1")).await;
        let (own, pooled) = (head.task().await, member.task().await);
        let call = format!("/process/processInstance/{call}?processInstanceId={instance}");
        assert_eq!(director.get(&call).await.body["success"], false);
        for _ in 0..2 {
            caller.get(&call).await.ok();
        }
        for user in [head, director, member] {
            assert!(user.todo().await.is_empty());
        }
        let request = clerk.request_detail(&instance).await.ok();
        assert_eq!([&request["status"], &request["record"]["bpmStatus"]], [status, bpm_status]);
        assert_eq!(request["history"].as_array().unwrap().len(), 5);
        head.complete(&own, "approve").await.refused(explanation);
        member.claim(&pooled).await.refused(explanation);
    }
}

#[tokio::test]
async fn after_an_approval_a_recall_needs_a_handlers_consent() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    office.deploy("leave", |_| {}).await.ok();
    let instance = clerk.submit(leave("5")).await;
    head.approve().await;
    director.on_request("callBackProcess", &instance, json!({})).await.refused("没有申请撤回");
    let ask = async || clerk.on_request("callBackProcess", &instance, json!({"reason": "填错了"})).await.ok();
    assert_eq!([&ask().await["recalled"], &ask().await["recalled"]], [false, false]);
    let seen = director.request_detail(&instance).await.ok();
    assert_eq!(seen["recall"]["reason"], "填错了");
    assert_eq!(column(&seen["buttons"], "code"), ["declineRecall", "grantRecall"]);

    let decline = async |user: &Client, reason: &str| {
        user.on_request("disagreeCallBackProcess", &instance, json!({"reason": reason})).await
    };
    decline(head, "不行").await.refused("只有当前办理人");
    decline(director, "").await.refused("请输入原因");
    decline(director, "已排班").await.ok();
    decline(director, "已排班").await.ok();
    assert_eq!(
        office.notices(clerk).await,
        [("不同意撤回：张三的请假申请".into(), format!("/process/instance/{instance}"))]
    );

    let record = ask().await["recordId"].as_str().unwrap().to_owned();
    for _ in 0..2 {
        assert_eq!(director.on_request("callBackProcess", &instance, json!({})).await.ok()["recalled"], true);
    }
    let notes =
        ["张三 recallAsked", "王五 recallDeclined", "张三 recallAsked", "王五 recalled", "王五 cancelled"];
    assert_eq!(history(clerk, &instance).await[2..], notes);

    let draft = clerk.get(&format!("/form/record/leave/queryById?id={record}")).await.ok();
    let correction = json!({"id": record, "revision": draft["revision"], "data": {"days": "2"}});
    clerk.put("/form/record/leave/edit", correction).await.ok();
    clerk.start("leave", &record).await.ok();
    head.approve().await;
    assert_eq!(
        column(&clerk.get("/process/processInstance/myList").await.ok(), "status"),
        ["approved", "recalled"]
    );
}

#[tokio::test]
async fn a_recalled_draft_can_be_deleted_and_only_an_administrator_voids_an_approved_request() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    office.deploy("leave", |_| {}).await.ok();
    let recalled = clerk.submit(leave("1")).await;
    let record = clerk.on_request("callBackProcess", &recalled, json!({})).await.ok()["recordId"].clone();
    clerk.delete(&format!("/form/record/leave/delete?id={}", record.as_str().unwrap())).await.ok();
    clerk.request_detail(&recalled).await.refused("不存在");

    let approved = clerk.submit(leave("1")).await;
    head.approve().await;
    clerk.on_request("callBackProcess", &approved, json!({})).await.refused("已经审批通过");
    clerk.on_request("invalidProcess", &approved, json!({})).await.refused("请联系流程管理员");
    admin.on_request("closeProcessInstance", &approved, json!({})).await.refused("已经审批通过");
    admin.on_request("invalidProcess", &approved, json!({"reason": "重复"})).await.ok();
    assert_eq!(clerk.request_detail(&approved).await.ok()["record"]["bpmStatus"], "4");
    assert_eq!(office.notices(clerk).await.last().unwrap().0, "已作废：张三的请假申请");
}

#[tokio::test]
async fn a_recalled_request_keeps_the_data_that_was_approved() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    office.deploy_paths(json!([by("a", head), by("b", director)]), &["start a b end"]).await;
    let instance = clerk.submit(leave("1")).await;
    head.approve().await;
    clerk.on_request("callBackProcess", &instance, json!({})).await.ok();
    let id = director.on_request("callBackProcess", &instance, json!({})).await.ok()["recordId"].clone();
    let draft = clerk.get(&format!("/form/record/leave/queryById?id={}", id.as_str().unwrap())).await.ok();
    let change = json!({"id": id, "revision": draft["revision"], "data": {"days": "9"}});
    clerk.put("/form/record/leave/edit", change).await.ok();

    let record = head.request_detail(&instance).await.ok()["record"].clone();
    assert_eq!([&record["data"]["days"], &record["summary"]], [&json!("1"), &draft["summary"]]);
    assert_eq!(head.get("/process/task/doneList").await.ok()["records"][0]["summary"], draft["summary"]);
}

#[tokio::test]
async fn a_recall_is_never_put_to_the_starter_and_lapses_when_they_resubmit() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    office
        .deploy_paths(json!([by("a", head), by("b", director), by("c", clerk)]), &["start a b c end"])
        .await;
    let instance = clerk.submit(leave("1")).await;
    let recall = async |user: &Client| user.on_request("callBackProcess", &instance, json!({})).await;
    head.approve().await;
    recall(clerk).await.ok();
    director
        .on_task("return", &director.task().await, json!({"nodeId": "start", "comment": "请改"}))
        .await
        .ok();
    clerk.approve().await;
    recall(head).await.refused("没有申请撤回");

    head.approve().await;
    director.approve().await;
    assert_eq!(recall(clerk).await.ok()["recalled"], false);
    assert_eq!(recall(admin).await.ok()["recalled"], true);
}
