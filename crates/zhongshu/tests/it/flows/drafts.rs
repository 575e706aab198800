use super::*;
use crate::process::office::{Approvals, Office, leave, named};

#[tokio::test]
async fn a_flow_is_added_edited_and_deleted() {
    let app = TestApp::with(|settings| settings.max_flow_nodes = 2.try_into().unwrap()).await;
    let admin = app.admin().await;
    let flow = |key, form| json!({"processKey": key, "processName": "出差", "formCode": form});
    call(&admin, "add", flow("leave", "leave")).await.refused("流程编码已存在");
    call(&admin, "add", flow("出差", "leave")).await.refused("只能包含字母");
    call(&admin, "add", flow("trip", "absent")).await.refused("表单不存在");
    let id = call(&admin, "add", flow("trip", "leave")).await.id();
    assert_eq!(column(&read(&admin, "queryById", &id).await["graph"]["nodes"], "type"), ["start", "end"]);

    let edit = async |revision: i64, mut change: Value| {
        (change["id"], change["revision"]) = (json!(id), json!(revision));
        admin.put(&format!("{FLOWS}/edit"), change).await
    };
    edit(1, json!({"graph": one_step(json!([]))})).await.refused("最多 2 个节点");
    edit(1, json!({"processKey": "travel", "formCode": "seal"})).await.ok();
    assert_eq!(edit(1, json!({"processName": "旧页面"})).await.body["code"], 409);
    assert_eq!(call(&admin, "deployProcess", json!({"id": id, "revision": 1})).await.body["code"], 409);
    call(&admin, "deployProcess", json!({"id": id})).await.ok();
    edit(2, json!({"processKey": "trip"})).await.refused("不能修改编码");
    edit(2, json!({"formCode": "leave"})).await.refused("不能更换表单");
    admin.delete(&format!("{FLOWS}/delete?id={id}")).await.ok();
    admin.get(&format!("{FLOWS}/queryById?id={id}")).await.refused("不存在");
}

#[tokio::test]
async fn an_unsaved_graph_is_checked_against_the_form_and_the_directory() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let rules = json!([{"type": "position", "code": "gone"}, {"type": "departmentField", "key": "reason"}]);
    let found = call(&admin, "check", json!({"formCode": "leave", "graph": one_step(rules)})).await.ok();
    let messages = column(&found["problems"], "message");
    assert!(messages[0] == "“审批”指定的职务不存在" && messages[1].contains("不是部门字段"), "{messages:?}");
    let sound = one_step(json!([{"type": "starter"}]));
    assert_eq!(
        call(&admin, "check", json!({"formCode": "leave", "graph": sound})).await.ok()["problems"],
        json!([])
    );
    let formless = call(&admin, "check", json!({"graph": sound})).await.ok();
    assert_eq!(column(&formless["problems"], "message"), ["还没有选择这个流程使用的表单"]);
}

#[tokio::test]
async fn versions_count_their_requests_and_time_is_summed_per_node_and_handler() {
    let Office { app, admin, clerk, head, director, .. } = Office::open().await;
    let id = deployed(&admin, "timed", one_step(json!([named(&head), named(&director)]))).await;
    for _ in 0..2 {
        clerk.submit(leave("1")).await;
        head.approve().await;
    }
    director.approve().await;
    redraw(&admin, &id, one_step(json!([named(&head)]))).await;
    call(&admin, "deployProcess", json!({"id": id})).await.ok();
    let versions = read(&admin, "versions", &id).await;
    assert_eq!([column(&versions, "current"), column(&versions, "running")], [["true", "false"], ["0", "1"]]);
    let first = format!(
        "{FLOWS}/version?processDefinitionId={}",
        versions[1]["processDefinitionId"].as_str().unwrap()
    );
    assert_eq!(admin.get(&first).await.ok()["graph"]["nodes"][1]["approvers"][1], named(&director));
    admin.delete(&format!("{FLOWS}/delete?id={id}")).await.refused("已有申请");

    let taken = "CASE assignee WHEN 'head' THEN 60000 ELSE 600000 END";
    app.sql(&format!("UPDATE process_task SET create_time = end_time - {taken} WHERE end_time IS NOT NULL"))
        .await;
    let timing = read(&admin, "timing", &id).await;
    let step = json!({"nodeId": "step", "nodeName": "审批", "finished": 3, "averageSeconds": 240, "longestSeconds": 600, "open": 1});
    assert_eq!((&timing["requests"], &timing["nodes"]), (&json!(2), &json!([step])));
    assert_eq!(
        [column(&timing["handlers"], "name"), column(&timing["handlers"], "averageSeconds")],
        [["王五", "李四"], ["600", "60"]]
    );
    assert_eq!(read(&admin, "timing", &format!("{id}&to=2020-01-01")).await["nodes"], json!([]));
}

#[tokio::test]
async fn a_request_starts_on_the_last_deployed_flow_and_on_no_other_while_that_is_suspended() {
    let Office { app: _app, admin, clerk, head, director, .. } = Office::open().await;
    deployed(&admin, "old", one_step(json!([named(&head)]))).await;
    let newer = deployed(&admin, "new", one_step(json!([named(&director)]))).await;
    clerk.submit(leave("1")).await;
    assert_eq!([head.todo().await.len(), director.todo().await.len()], [0, 1]);

    let version = read(&admin, "queryById", &newer).await["processDefinitionId"].clone();
    admin
        .post(
            "/process/activity/setProcessState",
            json!({"processDefinitionId": version, "state": "suspend"}),
        )
        .await
        .ok();
    clerk.start("leave", &clerk.save("leave", leave("1")).await.id()).await.refused("已挂起");
}

#[tokio::test]
async fn a_draft_whose_field_has_changed_type_cannot_slip_past_a_condition() {
    let Office { app: _app, admin, clerk, head, .. } = Office::open().await;
    let design = |kind| json!({"code": "pay", "name": "付款", "fields": [{"key": "amount", "label": "金额", "type": kind}]});
    let mut retyped = design("inputNumber");
    retyped["id"] = json!(admin.post("/form/definition/add", design("input")).await.id());
    let draft = clerk.save("pay", json!({"amount": "50,000"})).await.id();
    admin.put("/form/definition/edit", retyped).await.ok();

    let mut graph = one_step(json!([named(&head)]));
    graph["nodes"].as_array_mut().unwrap().push(json!({"id": "size", "type": "exclusive"}));
    graph["flows"][0]["to"] = json!("size");
    graph["flows"].as_array_mut().unwrap().extend([
        json!({"id": "large", "from": "size", "to": "step", "condition": "amount > 1000"}),
        json!({"id": "small", "from": "size", "to": "end", "otherwise": true}),
    ]);
    let id = call(
        &admin,
        "add",
        json!({"processKey": "pay", "processName": "付款", "formCode": "pay", "graph": graph}),
    )
    .await
    .id();
    call(&admin, "deployProcess", json!({"id": id})).await.ok();
    clerk.start("pay", &draft).await.refused("要用的“金额”");
}
