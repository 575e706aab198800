use platform::access::roles;
use platform::usage::{Subject, ensure_unused};

use super::office::{Approvals, Office, by, history, leave, named, node};
use crate::support::*;

#[tokio::test]
async fn a_fresh_install_has_forms_whose_flows_wait_to_be_deployed() {
    let office = Office::open().await;
    let forms = async || office.clerk.get("/form/definition/list").await.ok();
    assert_eq!(column(&forms().await, "name"), ["请假申请", "费用报销", "采购申请", "用印申请", "项目立项"]);
    let record = office.clerk.save("leave", leave("1")).await.id();
    office.clerk.start("leave", &record).await.refused("尚未发布");

    assert_eq!(office.deploy("leave", |_| {}).await.ok()["version"], 1);
    assert_eq!(column(&forms().await, "deployed"), ["true", "false", "false", "false", "false"]);
    office.clerk.start("leave", &record).await.ok();
    let app = office.app.restart().await;
    assert_eq!(app.admin().await.get("/process/tPProcess/list").await.ok()["total"], 5);
}

#[tokio::test]
async fn deploy_names_each_problem_at_its_node() {
    let office = Office::open().await;
    let broken = |graph: &mut Value| {
        node(graph, "head")["approvers"] = json!([{"type": "role", "code": "gone"}]);
        node(graph, "senior")["approvers"] = json!([{"type": "field", "key": "purpose"}]);
        graph["flows"][2]["condition"] = json!("amount > '多'");
    };
    let answer = office.deploy("expense", broken).await;
    let problems = &answer.refused("4 个问题").body["result"]["problems"];
    assert_eq!(column(problems, "nodeId"), ["head", "senior", "finance", "size"]);
    assert!(problems[3]["message"].as_str().unwrap().contains("第 10 个字符"));
    assert_eq!(office.flow("expense").await["version"], 0);

    let starves = |graph: &mut Value| {
        node(graph, "tell").clone_from(&json!({"id": "tell", "name": "汇合", "type": "parallel"}))
    };
    office.deploy("leave", starves).await.refused("“汇合”会一直等待");
    let mut flow = office.flow("seal").await;
    node(&mut flow["graph"], "head")["type"] = json!("script");
    office.admin.put("/process/tPProcess/edit", flow).await.refused("graph.nodes[1]");
}

#[tokio::test]
async fn a_running_request_stays_on_the_version_it_started_on() {
    let office = Office::open().await;
    let Office { clerk, head, director, .. } = &office;
    let stale = office.flow("leave").await;
    office.deploy("leave", |_| {}).await.ok();
    assert_eq!(office.deploy("leave", |_| {}).await.ok()["version"], 1);
    assert_eq!(office.admin.put("/process/tPProcess/edit", stale).await.body["code"], 409);
    let first = clerk.submit(leave("5")).await;

    let second_version =
        office.deploy("leave", |graph| node(graph, "senior")["approvers"] = json!([named(head)])).await;
    assert_eq!(second_version.ok()["version"], 2);
    let second = clerk.submit(leave("5")).await;
    head.approve().await;
    head.approve().await;
    assert_eq!(history(clerk, &first).await, ["张三 submitted", "李四 approved", "王五 open"]);
    assert_eq!(history(clerk, &second).await, ["张三 submitted", "李四 approved", "李四 open"]);
    assert_eq!(director.todo().await.len(), 1);
}

#[tokio::test]
async fn a_condition_reads_the_starters_roles_and_departments() {
    let office = Office::open().await;
    let condition = format!("inDepartment('{}') && !hasRole('staff')", office.depart);
    office.deploy("leave", |graph| graph["flows"][2]["condition"] = json!(condition)).await.ok();
    let staff = office
        .app
        .new_user(NewUser { roles: &["staff"], departs: &[&office.depart], ..Default::default() })
        .await;
    for (starter, status) in [(&office.clerk, "running"), (&staff, "approved")] {
        let instance = starter.submit(leave("1")).await;
        office.head.approve().await;
        assert_eq!(starter.request_detail(&instance).await.ok()["status"], status);
    }
}

#[tokio::test]
async fn a_role_that_approves_and_a_user_with_open_tasks_are_in_use() {
    let office = Office::open().await;
    office.deploy_leave(json!([{"type": "role", "code": "staff"}, named(&office.head)])).await;
    office.clerk.submit(leave("1")).await;
    let tx = office.app.app.begin().await.unwrap();
    let refusal =
        async |subject| ensure_unused(&tx, subject, "它").await.err().map(|error| error.to_string());
    let [staff, head, clerk] =
        [[roles::id(roles::STAFF)], [office.head.id.clone()], [office.clerk.id.clone()]];
    assert!(refusal(Subject::RoleIds(&staff)).await.unwrap().contains("请假审批"));
    assert!(refusal(Subject::UserIds(&head)).await.unwrap().contains("1 项未办完"));
    assert_eq!(refusal(Subject::UserIds(&clerk)).await, None);
}

#[tokio::test]
async fn a_position_keeps_its_code_while_a_flow_or_a_running_request_needs_it() {
    let office = Office::open().await;
    let Office { admin, clerk, head, .. } = &office;
    let id = admin.post("/sys/position/add", json!({"name": "财务总监", "code": "cfo"})).await.id();
    let recode = async || admin.put("/sys/position/edit", json!({"id": id, "code": "CFO1"})).await;
    let cfo = json!({"id": "b", "type": "approval", "approvers": [{"type": "position", "code": "cfo"}]});
    office.deploy_paths(json!([by("a", head), cfo]), &["start a b end"]).await;
    recode().await.refused("正被流程「请假审批」使用，不能修改编码");

    clerk.submit(leave("1")).await;
    office.deploy_paths(json!([by("a", head)]), &["start a end"]).await;
    recode().await.refused("不能修改编码");
    head.complete(&head.task().await, "refuse").await.ok();
    recode().await.ok();
}

#[tokio::test]
async fn a_username_that_a_flow_names_cannot_pass_to_a_newcomer() {
    let office = Office::open().await;
    let (admin, leaver) = (&office.admin, office.person("张伟").await);
    office.deploy_leave(json!([named(&leaver)])).await;
    admin.delete(&format!("/sys/user/delete?id={}", leaver.id)).await.ok();
    let purge = format!("/sys/user/deleteRecycleBin?userIds={}", leaver.id);
    admin.delete(&purge).await.refused("正被流程「请假审批」使用");
    office.deploy_leave(json!([named(&office.head)])).await;
    admin.delete(&purge).await.ok();
}

#[tokio::test]
async fn the_roles_and_departments_in_a_condition_must_exist_and_are_then_in_use() {
    let office = Office::open().await;
    let deploy = async |condition: String| {
        office.deploy("leave", |graph| graph["flows"][2]["condition"] = json!(condition)).await
    };
    let refusal = deploy("days > 3 && !hasRole('nobody')".into()).await;
    refusal.refused("的分支条件指定的角色 nobody 不存在");
    let flow_id = &office.flow("leave").await["graph"]["flows"][2]["id"];
    assert_eq!(&refusal.body["result"]["problems"][0]["flowId"], flow_id);

    let depart = office.app.depart("筹备组", None).await;
    deploy(format!("inDepartment('{depart}')")).await.ok();
    office
        .admin
        .delete(&format!("/sys/sysDepart/delete?id={depart}"))
        .await
        .refused("正被流程「请假审批」使用");
}

#[tokio::test]
async fn the_demo_has_deployed_flows_and_sample_requests() {
    let app = TestApp::with(|settings| settings.demo = true).await;
    let manager = app.sign_in("manager").await;
    assert_eq!(column(&manager.get("/form/definition/list").await.ok(), "deployed"), ["true"; 5]);
    let todo = manager.get("/process/task/todoList").await.ok();
    assert_eq!(column(&todo, "assignee"), ["null", "manager", "manager"]);
    let figures = app.sign_in("director").await.get("/process/statistics").await.ok();
    assert_eq!(["running", "approved", "refused"].map(|status| figures[status].as_u64().unwrap()), [6, 2, 1]);
}
