//! Roundabout ways to more than one holds.

use platform::access::roles;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::roles::{add_role, permission_id, regrant};
use crate::support::*;

#[tokio::test]
async fn a_security_administrator_gets_no_way_into_an_account_that_they_empower() {
    let app = TestApp::start().await;
    let officer =
        async |codes| app.new_user(NewUser { roles: &["security_admin"], codes, ..Default::default() }).await;
    let (security, user) = (officer(&[]).await, app.user(&[]).await);
    let switch_off = json!({"id": permission_id(&app, "user:add").await, "status": "0"});
    security.put("/sys/permission/edit", switch_off).await.refused("您自己将获得该按钮");
    security
        .put("/sys/user/edit", json!({"id": user.id, "email": "mine@example.com"}))
        .await
        .refused("找回密码");
    security.put("/sys/user/edit", json!({"id": user.id, "selectedroles": roles::id("admin")})).await.ok();

    let puppet = json!({"username": "puppet", "realname": "傀儡", "password": PASSWORD, "selectedroles": roles::id("admin")});
    officer(&["user:add"]).await.post("/sys/user/add", puppet).await.refused("超级管理员");
    let unlock = json!({"ids": app.admin().await.id});
    app.user(&["user:unlock"]).await.post("/sys/user/unlock", unlock).await.refused("不能操作该账号");
}

#[tokio::test]
async fn whoever_a_data_rule_binds_cannot_stretch_or_shed_it() {
    let app = TestApp::start().await;
    let (admin, own, other) = (app.admin().await, app.depart("甲", None).await, app.depart("乙", None).await);
    let user = app
        .new_user(NewUser { codes: &["user:edit", "role:grant"], departs: &[&own], ..Default::default() })
        .await;
    let (binding, menu) = (add_role(&admin, "binding", "all").await, permission_id(&app, "user:list").await);
    regrant(&app, &admin, &binding, &[], &["user:list"]).await.ok();
    admin.post("/sys/user/addSysUserRole", json!({"roleId": binding, "userIdList": [user.id]})).await.ok();
    let rule = json!({"permissionId": menu, "ruleName": "本部门", "ruleColumn": "orgCode", "ruleConditions": "IN", "ruleValue": "#{sys_multi_org_code}"});
    let rule = admin.post("/sys/permission/addPermissionRule", rule).await.id();
    admin
        .post("/sys/role/datarule", json!({"permissionId": menu, "roleId": binding, "dataRuleIds": rule}))
        .await
        .ok();

    let join = json!({"id": user.id, "selecteddeparts": format!("{own},{other}")});
    user.put("/sys/user/edit", join).await.refused("受数据规则限制");
    regrant(&app, &user, &binding, &["user:list"], &[]).await.refused("更大数据范围");
    assert_eq!(column(&user.get("/sys/user/list").await.ok(), "id"), [&*user.id]);
}

#[tokio::test]
async fn a_call_whose_sender_is_frozen_while_its_body_arrives_is_refused() {
    let app = TestApp::start().await;
    let user = app.user(&["role:add"]).await;
    let body = r#"{"roleCode": "late", "roleName": "late"}"#;
    let head = format!(
        "POST /platform/sys/role/add HTTP/1.1\r\nHost: test\r\nConnection: close\r\nExpect: 100-continue\r\n\
         X-Access-Token: {}\r\nContent-Length: {}\r\n\r\n",
        user.token.as_ref().unwrap(),
        body.len()
    );
    let mut connection = tokio::net::TcpStream::connect(app.url.trim_start_matches("http://")).await.unwrap();
    connection.write_all(head.as_bytes()).await.unwrap();
    connection.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();
    app.admin().await.put("/sys/user/frozenBatch", json!({"ids": user.id, "status": 2})).await.ok();
    tokio::time::sleep(std::time::Duration::from_millis(1100)).await;

    connection.write_all(body.as_bytes()).await.unwrap();
    let mut reply = String::new();
    connection.read_to_string(&mut reply).await.unwrap();
    assert!(reply.contains("Token失效"), "{reply}");
}

#[tokio::test]
async fn nobody_appoints_themselves_to_where_approvals_go() {
    let app = TestApp::start().await;
    let (depart, colleague) = (app.depart("财务部", None).await, app.user(&[]).await);
    app.admin().await.post("/sys/position/add", json!({"name": "行长", "code": "chief"})).await.ok();
    let it = app.user(&["user:edit", "depart:edit"]).await;
    for change in [json!({"id": it.id, "post": "chief"}), json!({"id": it.id, "departIds": depart})] {
        it.put("/sys/user/edit", change).await.refused("不能给自己");
    }
    it.put("/sys/sysDepart/edit", json!({"id": depart, "headUserIds": it.id})).await.refused("不能给自己");
    it.put("/sys/user/edit", json!({"id": colleague.id, "post": "chief", "departIds": depart})).await.ok();
}
