use platform::entity::role::DataScope;

use crate::support::*;

async fn add(client: &Client, name: &str, parent_id: &str) -> String {
    client.post("/sys/sysDepart/add", json!({"departName": name, "parentId": parent_id})).await.id()
}

async fn move_under(client: &Client, id: &str, parent_id: &str) -> Answer {
    client.post("/sys/sysDepart/move", json!({"id": id, "parentId": parent_id})).await
}

async fn found(client: &Client, name: &str) -> Value {
    client.query("/sys/sysDepart/searchBy", &[("keyWord", name)]).await.ok()[0].clone()
}

async fn usernames(client: &Client) -> Vec<String> {
    column(&client.get("/sys/user/list?column=username&order=asc").await.ok(), "username")
}

async fn member(app: &TestApp, username: &str, depart_id: &str) -> Client {
    app.new_user(NewUser { username: Some(username), departs: &[depart_id], ..Default::default() }).await
}

async fn branch_admin(app: &TestApp, depart_id: &str, codes: &[&str]) -> Client {
    let scope = Some(DataScope::DepartAndBelow);
    app.new_user(NewUser {
        username: Some("boss"),
        codes,
        scope,
        departs: &[depart_id],
        ..Default::default()
    })
    .await
}

#[tokio::test]
async fn the_tree_has_codes_order_and_the_shapes_that_clients_read() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let bank = add(&admin, "分行", "").await;
    let (east, west) = (add(&admin, "城东支行", &bank).await, add(&admin, "城西支行", &bank).await);
    admin
        .post("/sys/sysDepart/add", json!({"departName": "城东支行", "parentId": bank}))
        .await
        .refused("已有名为");
    admin
        .post("/sys/sysDepart/add", json!({"departName": "甲", "parentId": "gone"}))
        .await
        .refused("上级部门不存在");
    admin.post("/sys/sysDepart/move", json!({"id": west, "parentId": bank, "beforeId": east})).await.ok();

    let root = admin.get("/sys/sysDepart/queryTreeList").await.ok()[0].clone();
    for (field, value) in
        [("parentId", ""), ("orgCode", "A01"), ("orgType", "1"), ("key", &bank), ("title", "分行")]
    {
        assert_eq!(root[field], value, "{field}");
    }
    assert_eq!(column(&root["children"], "orgCode"), ["A01A02", "A01A01"]);
    assert_eq!(column(&root["children"], "children"), ["null", "null"]);
    let level = admin.get(&format!("/sys/sysDepart/queryDepartTreeSync?pid={bank}")).await.ok();
    assert_eq!(column(&level, "isLeaf"), ["true", "true"]);
    let names = admin.get("/sys/sysDepart/queryIdTree").await.ok();
    assert_eq!(column(&names[0]["children"], "value"), [west, east]);
    admin.get("/sys/sysDepart/searchBy?keyWord=%25").await.refused("未找到");
}

#[tokio::test]
async fn staff_and_scopes_follow_a_moved_subtree_and_cycles_are_refused() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let (east, west) = (add(&admin, "城东", "").await, add(&admin, "城西", "").await);
    let outlet = add(&admin, "网点", &east).await;
    let counter = add(&admin, "柜台", &outlet).await;
    member(&app, "teller", &counter).await;
    let boss = branch_admin(&app, &west, &["user:list"]).await;
    assert_eq!(usernames(&boss).await, ["boss"]);

    move_under(&admin, &outlet, &west).await.ok();
    assert_eq!(usernames(&boss).await, ["boss", "teller"]);
    assert_eq!(found(&admin, "柜台").await["orgCode"], "A01A01A01");
    add(&admin, "新网点", &east).await;
    assert_eq!(found(&admin, "新网点").await["orgCode"], "A01A02");

    move_under(&admin, &west, &counter).await.refused("下级之下");
    move_under(&admin, &west, &west).await.refused("下级之下");
    admin.put("/sys/sysDepart/edit", json!({"id": west, "parentId": counter})).await.refused("下级之下");
}

#[tokio::test]
async fn two_opposite_moves_at_once_make_no_cycle() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let (a, b) = (add(&admin, "甲", "").await, add(&admin, "乙", "").await);
    let (first, second) = tokio::join!(move_under(&admin, &a, &b), move_under(&admin, &b, &a));
    assert_ne!(first.body["success"], second.body["success"]);
    assert_eq!(column(&admin.get("/sys/sysDepart/queryTreeList").await.ok(), "isLeaf"), ["false"]);
}

#[tokio::test]
async fn a_scope_never_matches_by_code_prefix() {
    let app = TestApp::start().await;
    let (ours, theirs) = (app.depart("甲", None).await, app.depart("乙", None).await);
    app.sql(&format!("UPDATE sys_depart SET org_code = CASE id WHEN '{ours}' THEN 'A03' ELSE 'A031' END"))
        .await;
    member(&app, "other", &theirs).await;
    assert_eq!(usernames(&branch_admin(&app, &ours, &["user:list"]).await).await, ["boss"]);
}

#[tokio::test]
async fn a_removed_department_takes_its_data_away_at_the_next_request() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let (old, new) = (add(&admin, "甲", "").await, add(&admin, "乙", "").await);
    member(&app, "colleague", &old).await;
    let boss = branch_admin(&app, &old, &["user:list"]).await;
    assert_eq!(usernames(&boss).await, ["boss", "colleague"]);
    admin.put("/sys/user/edit", json!({"id": boss.id, "selecteddeparts": new})).await.ok();
    assert_eq!(usernames(&boss).await, ["boss"]);
    admin.delete(&format!("/sys/sysDepart/delete?id={new}")).await.ok();
    assert!(usernames(&boss).await.is_empty());
}

#[tokio::test]
async fn deleting_says_what_goes_with_it_and_keeps_the_accounts() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let top = add(&admin, "支行", "").await;
    let below = add(&admin, "营业部", &top).await;
    member(&app, "teller", &below).await;
    let preview = admin.get(&format!("/sys/sysDepart/deletePreview?id={top}")).await.ok();
    assert_eq!(preview, json!({"descendants": 1, "members": 1, "scopedRoles": []}));
    admin.delete(&format!("/sys/sysDepart/deleteBatch?ids={top},{below},")).await.ok();
    assert_eq!(admin.get("/sys/sysDepart/queryTreeList").await.ok(), json!([]));
    assert_eq!(column(&admin.get("/sys/user/list?username=teller").await.ok(), "orgCodeTxt"), [""]);
}

#[tokio::test]
async fn details_and_changes_stop_at_the_edge_of_the_scope() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let (ours, theirs) = (add(&admin, "甲", "").await, add(&admin, "乙", "").await);
    for id in [&ours, &theirs] {
        admin.put("/sys/sysDepart/edit", json!({"id": id, "memo": "内部"})).await.ok();
    }
    let boss =
        branch_admin(&app, &ours, &["depart:add", "depart:edit", "depart:move", "depart:delete"]).await;
    assert_eq!(column(&boss.get("/sys/sysDepart/queryTreeList").await.ok(), "memo"), ["内部", "null"]);
    let staff = member(&app, "staff", &ours).await;
    assert_eq!(column(&staff.get("/sys/sysDepart/queryTreeList").await.ok(), "memo"), ["null", "null"]);

    let below = add(&boss, "小组", &ours).await;
    boss.post("/sys/sysDepart/add", json!({"departName": "丙"})).await.refused("管理范围");
    boss.put("/sys/sysDepart/edit", json!({"id": theirs, "memo": ""})).await.refused("范围");
    boss.delete(&format!("/sys/sysDepart/deleteBatch?ids={below},{theirs}")).await.refused("范围");
    move_under(&boss, &below, &theirs).await.refused("管理范围");
    move_under(&boss, &theirs, &ours).await.refused("范围");
}

#[tokio::test]
async fn nobody_widens_their_own_scope_by_a_move() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let (ours, theirs) = (add(&admin, "甲", "").await, add(&admin, "乙", "").await);
    let boss = branch_admin(&app, &ours, &["user:list"]).await;
    let mover = app.user(&["depart:move"]).await;
    let roles = format!("{},{}", boss.role_id, mover.role_id);
    admin.put("/sys/user/edit", json!({"id": boss.id, "selectedroles": roles})).await.ok();
    move_under(&boss, &theirs, &ours).await.refused("扩大您自己在「用户管理」的数据范围");
    move_under(&mover, &theirs, &ours).await.ok();
}

#[tokio::test]
async fn heads_set_from_either_side_make_the_other_form_stale() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let id = add(&admin, "甲", "").await;
    let head = member(&app, "head", &id).await;
    let user_form = admin.get("/sys/user/list?username=head").await.ok()["records"][0].clone();
    admin.put("/sys/sysDepart/edit", json!({"id": id, "headUserIds": "nobody"})).await.refused("负责人");
    admin.put("/sys/sysDepart/edit", json!({"id": id, "headUserIds": head.id})).await.ok();
    assert_eq!(admin.put("/sys/user/edit", user_form).await.body["code"], 409);
    assert_eq!(column(&admin.get("/sys/user/list?username=head").await.ok(), "departIds_dictText"), ["甲"]);

    let depart_form = found(&admin, "甲").await;
    admin.put("/sys/user/edit", json!({"id": head.id, "departIds": ""})).await.ok();
    assert_eq!(admin.put("/sys/sysDepart/edit", depart_form).await.body["code"], 409);
    admin.put("/sys/sysDepart/edit", found(&admin, "甲").await).await.ok();
}

#[tokio::test]
async fn the_tree_is_at_most_twenty_levels_deep() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let mut line = vec![app.depart("顶", None).await];
    for _ in 1..20 {
        line.push(app.depart("层", line.last().map(String::as_str)).await);
    }
    admin
        .post("/sys/sysDepart/add", json!({"departName": "深", "parentId": line[19]}))
        .await
        .refused("20 级");
    move_under(&admin, &line[0], &add(&admin, "另一个", "").await).await.refused("20 级");
}

#[tokio::test]
async fn a_deleted_departments_code_is_not_given_out_again() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let add = async |name| admin.post("/sys/sysDepart/add", json!({"departName": name})).await.id();
    admin.delete(&format!("/sys/sysDepart/delete?id={}", add("财务部").await)).await.ok();
    add("保卫部").await;
    assert_eq!(column(&admin.get("/sys/sysDepart/queryTreeList").await.ok(), "orgCode"), ["A02"]);
}
