//! What administrators do with running requests.

use platform::entity::role::DataScope;

use super::office::{Approvals, Office, by, history, leave, step};
use crate::support::*;

fn gate(id: &str) -> Value {
    json!({"id": id, "type": "parallel"})
}

#[tokio::test]
async fn an_administrator_reaches_only_the_requests_in_their_data_scope() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    office.deploy_paths(json!([by("a", head)]), &["start a end"]).await;
    let (inside, outside) = (clerk.submit(leave("1")).await, director.submit(leave("1")).await);
    let codes =
        &["instance:list", "instance:close", "instance:reassign", "instance:suspend", "instance:void"];
    let wanted =
        NewUser { codes, scope: Some(DataScope::Depart), departs: &[&office.depart], ..Default::default() };
    let overseer = office.app.new_user(wanted).await;

    let listed = async |filter: &str| {
        column(
            &overseer.get(&format!("/process/processInstance/list?{filter}")).await.ok(),
            "processInstanceId",
        )
    };
    assert_eq!(listed("handler=head&status=running").await, [inside.as_str()]);
    assert!(listed("handler=director").await.is_empty());
    assert_eq!(overseer.status(&inside).await, "running");
    overseer.request_detail(&outside).await.refused("不存在");
    for call in ["closeProcessInstance", "suspendProcessInstance"] {
        overseer.on_request(call, &outside, json!({})).await.refused("不存在");
    }
    overseer.on_request("invalidProcess", &outside, json!({})).await.refused("只有发起人");

    let tasks = head.todo().await;
    let reassign = |task: &str| format!("/process/processInstance/reassign?taskId={task}&userName=director");
    overseer.get(&reassign(&tasks[1])).await.refused("不存在");
    for _ in 0..2 {
        overseer.get(&reassign(&tasks[0])).await.ok();
    }
    head.complete(&tasks[0], "approve").await.refused("已改派给王五");
    assert_eq!(history(clerk, &inside).await, ["张三 submitted", "李四 reassigned", "王五 open"]);
}

#[tokio::test]
async fn a_suspended_request_or_version_waits_until_it_is_resumed() {
    let office = Office::open().await;
    let Office { clerk, head, admin, .. } = &office;
    let version = office.deploy_paths(json!([by("a", head)]), &["start a end"]).await;
    let (by_hand, other) = (clerk.submit(leave("1")).await, clerk.submit(leave("2")).await);
    let tasks = head.todo().await;
    for _ in 0..2 {
        admin.on_request("suspendProcessInstance", &by_hand, json!({})).await.ok();
    }
    assert_eq!(head.todo().await, tasks[1..]);
    assert_eq!(clerk.request_detail(&by_hand).await.ok()["record"]["bpmStatus"], "5");
    assert!(head.buttons(&tasks[0]).await.is_empty());
    head.complete(&tasks[0], "approve").await.refused("挂起");
    clerk.on_request("callBackProcess", &by_hand, json!({})).await.refused("挂起");

    let set = |state: &str| {
        format!("/process/activity/setProcessState?processDefinitionId={version}&state={state}")
    };
    admin.get(&set("suspend")).await.ok();
    assert!(head.todo().await.is_empty());
    clerk.start("leave", &clerk.save("leave", leave("1")).await.id()).await.refused("已挂起");
    admin.on_request("startProcessInstance", &other, json!({})).await.refused("请先激活");
    admin.get(&set("active")).await.ok();
    assert_eq!([clerk.status(&by_hand).await, clerk.status(&other).await], ["suspended", "running"]);

    admin.on_request("startProcessInstance", &by_hand, json!({})).await.ok();
    head.approve().await;
    assert_eq!(
        column(&clerk.request_detail(&by_hand).await.ok()["history"], "action"),
        ["提交", "挂起", "恢复", "同意"]
    );
}

#[tokio::test]
async fn a_skip_is_previewed_and_marks_what_it_passes_over() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    let last = office.person("丙").await;
    let nodes = json!([gate("split"), by("a", head), by("b", director), gate("join"), by("c", &last)]);
    office.deploy_paths(nodes, &["start split a join c end", "split b join"]).await;
    let instance = clerk.submit(leave("1")).await;
    let task = head.task().await;
    let targets = admin.get(&format!("/process/processInstance/skipTargets?taskId={task}")).await.ok();
    assert!(column(&targets, "nodeId").contains(&"c".to_owned()));

    let skip = |dry_run: bool| {
        format!("/process/processInstance/skipNode?taskId={task}&skipTaskNode=c&dryRun={dry_run}")
    };
    let preview = admin.get(&skip(true)).await.ok();
    assert_eq!(
        [column(&preview["closed"], "handlerName"), column(&preview["opened"], "handlerName")],
        [["王五"], ["丙"]]
    );
    assert!(last.todo().await.is_empty());
    assert_eq!(admin.get(&skip(false)).await.ok(), preview);
    admin.get(&skip(false)).await.refused("已被跳过");

    assert_eq!(history(clerk, &instance).await[2..], ["李四 passedOver", "王五 passedOver", "丙 open"]);
    let position = &clerk.request_detail(&instance).await.ok()["position"];
    assert_eq!((&position["current"], &position["passedOver"]), (&json!(["c"]), &json!(["a", "b", "join"])));
}

#[tokio::test]
async fn migration_keeps_votes_and_finished_branches_and_gives_a_reason_for_each_request() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    let (second, third, added) =
        (office.person("乙").await, office.person("丙").await, office.person("丁").await);
    let signers = step("b", &[director, &second, &third], json!({}));
    let mut nodes = json!([gate("split"), by("a", head), signers, gate("join")]);
    office.deploy_paths(nodes.clone(), &["start split a join end", "split b join"]).await;
    let (moving, closed) = (clerk.submit(leave("1")).await, clerk.submit(leave("1")).await);
    admin.on_request("closeProcessInstance", &closed, json!({})).await.ok();
    head.approve().await;
    director.approve().await;
    let before = history(clerk, &moving).await;

    let unrelated = office.deploy_paths(json!([by("x", head)]), &["start x end"]).await;
    nodes.as_array_mut().unwrap().push(by("c", &added));
    let newer = office.deploy_paths(nodes, &["start split a join c end", "split b join"]).await;
    let migrate = async |version: &str, dry_run: bool| {
        let call = json!({"processInstanceIds": [moving, closed], "processDefinitionId": version, "dryRun": dry_run});
        admin.post("/process/processInstance/migrate", call).await.ok()
    };
    assert_eq!(column(&migrate(&unrelated, false).await, "success"), ["false", "false"]);
    assert_eq!(column(&migrate(&newer, true).await, "message"), ["可以迁移", "这份申请已被管理员关闭"]);
    assert_eq!(history(clerk, &moving).await, before);
    assert_eq!(column(&migrate(&newer, false).await, "success"), ["true", "false"]);
    assert_eq!(migrate(&newer, false).await[0]["message"], "这份申请已经在第 3 版上");

    let request = clerk.request_detail(&moving).await.ok();
    assert_eq!(request["version"], 3);
    assert_eq!(column(&request["tasks"], "handlerName"), ["乙", "丙"]);
    second.approve().await;
    third.approve().await;
    added.approve().await;
    assert_eq!(clerk.status(&moving).await, "approved");
}

#[tokio::test]
async fn a_frozen_approvers_task_falls_back_and_a_handover_moves_it_on() {
    let office = Office::open().await;
    let Office { clerk, head, director, admin, .. } = &office;
    office.deploy_paths(json!([by("a", head)]), &["start a end"]).await;
    let instance = clerk.submit(leave("1")).await;
    let task = head.task().await;
    let preview = async || admin.get("/process/handover/preview?userName=head").await.ok();
    assert_eq!(column(&preview().await["tasks"], "taskId"), [task.as_str()]);
    assert_eq!(preview().await["definitions"][0]["nodeNames"], json!(["a"]));

    admin.put("/sys/user/frozenBatch", json!({"ids": head.id, "status": 2})).await.ok();
    assert_eq!(head.complete(&task, "approve").await.body["success"], false);
    eventually("the fallback", async || admin.todo().await.pop()).await;
    assert!(office.notices(admin).await.iter().any(|(title, _)| title == "找不到审批人：a"));
    assert_eq!(preview().await["total"], 1);

    let hand_over =
        |to: &str| admin.post("/process/handover/move", json!({"userName": "head", "toUserName": to}));
    hand_over("head").await.refused("已停用");
    assert_eq!(hand_over("director").await.ok(), json!({"moved": 1, "failed": []}));
    assert_eq!(preview().await["total"], 0);
    director.approve().await;
    assert_eq!(
        history(clerk, &instance).await,
        ["张三 submitted", "李四 reassigned", "管理员 reassigned", "王五 approved"]
    );
}

#[tokio::test]
async fn a_pool_that_loses_its_last_member_falls_back() {
    let office = Office::open().await;
    let member = &office.pool(["甲"]).await[0];
    office.clerk.submit(leave("1")).await;
    let staff = platform::access::roles::id("staff");
    office.admin.delete(&format!("/sys/user/deleteUserRole?roleId={staff}&userId={}", member.id)).await.ok();
    eventually("the fallback", async || office.admin.todo().await.pop()).await;
}

#[tokio::test]
async fn a_stale_reassignment_to_a_namesake_is_not_taken_for_a_repeat() {
    let office = Office::open().await;
    let (first, second) = (office.person("张伟").await, office.person("张伟").await);
    office.deploy_paths(json!([by("a", &office.head)]), &["start a end"]).await;
    office.clerk.submit(leave("1")).await;
    let task = office.head.task().await;
    let reassign = async |to: &Client| {
        let order = json!({"taskId": task, "userName": to.username});
        office.admin.post("/process/processInstance/reassign", order).await
    };
    reassign(&first).await.ok();
    reassign(&first).await.ok();
    reassign(&second).await.refused("改派");
    assert_eq!([first.todo().await.len(), second.todo().await.len()], [1, 0]);
}

#[tokio::test]
async fn a_suspended_request_is_left_alone_until_it_is_resumed_in_its_own_right() {
    let office = Office::open().await;
    let Office { clerk, admin, .. } = &office;
    let leaver = office.person("赵六").await;
    let version = office
        .deploy_paths(
            json!([step("a", &[&leaver], json!({"whenNobody": {"type": "skip"}}))]),
            &["start a end"],
        )
        .await;
    let (paused, running) = (clerk.submit(leave("1")).await, clerk.submit(leave("1")).await);
    let set_version = async |state| {
        admin
            .post(
                "/process/activity/setProcessState",
                json!({"processDefinitionId": version, "state": state}),
            )
            .await
            .ok();
    };
    set_version("suspend").await;
    admin.on_request("suspendProcessInstance", &paused, json!({})).await.ok();
    admin.put("/sys/user/frozenBatch", json!({"ids": leaver.id, "status": 2})).await.ok();
    set_version("active").await;
    assert_eq!([clerk.status(&paused).await, clerk.status(&running).await], ["suspended", "approved"]);
    admin.on_request("startProcessInstance", &paused, json!({})).await.ok();
    assert_eq!(clerk.status(&paused).await, "approved");
}

#[tokio::test]
async fn a_pool_that_is_down_to_a_barred_starter_falls_back() {
    let office = Office::open().await;
    let members = office.pool(["甲", "乙"]).await;
    let pooled = json!({"id": "a", "type": "approval", "approvers": [{"type": "role", "code": "staff"}], "whenStarter": "head"});
    office.deploy_paths(json!([pooled]), &["start a end"]).await;
    members[0].submit(leave("1")).await;
    office.admin.put("/sys/user/frozenBatch", json!({"ids": members[1].id, "status": 2})).await.ok();
    eventually("the fallback", async || office.admin.todo().await.pop()).await;
}
