use platform::access::duties::obstacles;
use platform::access::roles::{self, ADMIN, AUDIT_ADMIN, SECURITY_ADMIN, STAFF, SYSTEM_ADMIN};
use platform::entity::role::DataScope;

use super::{assert_says, command};
use crate::admin::roles::{add_role, permission_id, regrant};
use crate::sheets::{assert_rejected, import};
use crate::support::*;

async fn holder(app: &TestApp, roles: &[&str]) -> Client {
    app.new_user(NewUser { roles, ..Default::default() }).await
}

async fn separate(by: &Client, is_on: bool) -> Answer {
    by.put("/sys/security/policy", json!({"separateDuties": is_on})).await
}

async fn give(by: &Client, role_id: &str, user: &Client) -> Answer {
    by.post("/sys/user/addSysUserRole", json!({"roleId": role_id, "userIdList": [user.id]})).await
}

async fn take(by: &Client, code: &str, user: &Client) -> Answer {
    by.delete(&format!("/sys/user/deleteUserRole?roleId={}&userId={}", roles::id(code), user.id)).await
}

async fn freeze(by: &Client, user: &Client, status: u8) -> Answer {
    by.put("/sys/user/frozenBatch", json!({"ids": [user.id], "status": status})).await
}

/// With the system, security and audit administrators.
async fn separated() -> (TestApp, [Client; 3]) {
    let app = TestApp::start().await;
    let three = [
        holder(&app, &[SYSTEM_ADMIN]).await,
        holder(&app, &[SECURITY_ADMIN, STAFF]).await,
        holder(&app, &[AUDIT_ADMIN, STAFF]).await,
    ];
    separate(&three[1], true).await.ok();
    (app, three)
}

#[tokio::test]
async fn the_three_roles_start_with_different_powers() {
    let app = TestApp::start().await;
    let catalog = app.app.catalog().await.unwrap();
    for (role, codes) in [
        (
            SYSTEM_ADMIN,
            "user:add user:password user:import depart:move permission:add status:view backup:add",
        ),
        (SECURITY_ADMIN, "role:grant role:members permission:rules security:policy"),
        (AUDIT_ADMIN, "log:list log:export log:verify"),
    ] {
        for code in codes.split(' ') {
            let id = permission_id(&app, code).await;
            let holders = catalog.roles.values().filter(|role| role.grants.contains_key(&id));
            assert_eq!(holders.map(|role| role.role_code.as_str()).collect::<Vec<_>>(), [role], "{code}");
        }
    }
}

#[tokio::test]
async fn it_is_switched_on_only_with_three_different_people_and_admin_then_lies_dormant() {
    let app = TestApp::start().await;
    let (admin, both) = (app.admin().await, holder(&app, &[SYSTEM_ADMIN, SECURITY_ADMIN]).await);
    let listed = obstacles(&app.app).await.unwrap();
    assert_eq!(listed.len(), 2, "{listed:?}");
    assert_says(&listed.concat(), &format!("（{}）不能同时拥有", both.username));
    separate(&admin, true).await.refused("审计管理员");
    let (security, auditor) = (holder(&app, &[SECURITY_ADMIN]).await, holder(&app, &[AUDIT_ADMIN]).await);
    take(&admin, SECURITY_ADMIN, &both).await.ok();
    separate(&admin, true).await.ok();

    for path in ["/sys/user/recycleBin", "/sys/role/list", "/sys/log/list", "/sys/security/policy"] {
        assert_eq!(admin.get(path).await.status, 403, "{path}");
    }
    both.put("/sys/user/changePassword", json!({"username": "admin"})).await.refused("三员分立");
    freeze(&both, &admin, 2).await.refused("只有安全管理员");
    give(&security, &roles::id(SECURITY_ADMIN), &admin).await.refused("「超级管理员」角色和");
    give(&security, &roles::id(ADMIN), &app.user(&[]).await).await.refused("不能授予「超级管理员」");
    freeze(&security, &admin, 2).await.ok();
    take(&security, ADMIN, &admin).await.ok();

    let (status, printed) = command(&app.storage, &["recover-admin", "--reason", "安全员离职"]).await;
    assert_eq!(status, 0, "{printed}");
    let app = app.restart().await;
    let password = printed.split_once("一次性密码 ").unwrap().1.split(' ').next().unwrap();
    let signed_in =
        app.anonymous().post("/sys/login", json!({"username": "admin", "password": password})).await;
    assert!(signed_in.body["result"]["ticket"].is_string(), "{}", signed_in.body);
    app.admin().await.get("/sys/role/list").await.ok();
    assert_says(&auditor.get("/sys/log/list?keyWord=解除三员分立").await.ok().to_string(), "安全员离职");
    assert_says(&auditor.get("/sys/annountCement/listByUser").await.ok().to_string(), "超级管理员已恢复");
}

#[tokio::test]
async fn nobody_comes_to_hold_two_duties_by_any_path() {
    let (app, [system, security, auditor]) = separated().await;
    let (audit_role, two) = (roles::id(AUDIT_ADMIN), "不能同时拥有");
    give(&security, &audit_role, &system).await.refused(two);
    let both = format!("{audit_role},{}", roles::id(SYSTEM_ADMIN));
    security.put("/sys/user/edit", json!({"id": system.id, "selectedroles": both})).await.refused(two);
    regrant(&app, &security, &roles::id(SYSTEM_ADMIN), &[], &["log:list"]).await.refused(two);
    regrant(&app, &security, &auditor.role_id, &[], &["user:password"]).await.refused(two);

    let reader = add_role(&security, "reader", "all").await;
    regrant(&app, &security, &reader, &[], &["log:list"]).await.ok();
    give(&security, &reader, &system).await.refused("「系统日志」权限");

    let depart = app.depart("稽核部", None).await;
    let grant = json!({"departId": depart, "permissionIds": permission_id(&app, "log:list").await});
    security.post("/sys/permission/saveDepartPermission", grant).await.ok();
    security.put("/sys/user/edit", json!({"id": system.id, "selecteddeparts": depart})).await.refused(two);

    // The auditor holds this button's page.
    let unenforced = json!({"id": permission_id(&app, "role:grant").await, "status": "0"});
    security.put("/sys/permission/edit", unenforced).await.refused(two);

    let run =
        import(&system, "/sys/user", "登录账号,真实姓名,角色\npuppet,某人,系统管理员\nclerk,文员,").await;
    assert_rejected(&run, &[(2, "只有安全管理员可以任免管理员")]);

    let frozen = holder(&app, &[SYSTEM_ADMIN]).await;
    freeze(&security, &frozen, 2).await.ok();
    regrant(&app, &security, &frozen.role_id, &[], &["log:list"]).await.ok();
    freeze(&security, &frozen, 1).await.refused(two);
    assert!(obstacles(&app.app).await.unwrap().is_empty());
}

#[tokio::test]
async fn two_grants_at_once_cannot_add_up_to_two_duties() {
    let (app, [_, security, _]) = separated().await;
    for round in 0..5 {
        let (user, other) = (app.user(&[]).await, add_role(&security, &format!("other{round}"), "all").await);
        give(&security, &other, &user).await.ok();
        let answers = tokio::join!(
            regrant(&app, &security, &user.role_id, &[], &["log:list"]),
            regrant(&app, &security, &other, &[], &["dict:list"]),
        );
        assert_ne!(answers.0.body["success"], answers.1.body["success"]);
    }
}

#[tokio::test]
async fn nobody_changes_their_own_rights_or_takes_over_or_blinds_another_administrator() {
    let (app, [system, security, auditor]) = separated().await;
    let (peer, own) = (holder(&app, &[SECURITY_ADMIN]).await, "自己");
    take(&security, STAFF, &security).await.refused(own);
    let staff = roles::id(STAFF);
    regrant(&app, &security, &staff, &["project:list"], &[]).await.refused(own);
    security.put("/sys/role/edit", json!({"id": staff, "dataScope": "all"})).await.refused(own);
    peer.put("/sys/role/edit", json!({"id": staff, "dataScope": "all"})).await.ok();

    let (head, other) = (app.depart("总行", None).await, app.depart("分行", None).await);
    let mover = NewUser {
        roles: &[SYSTEM_ADMIN],
        codes: &["project:list"],
        scope: Some(DataScope::DepartAndBelow),
        departs: &[&head],
        ..Default::default()
    };
    let mover = app.new_user(mover).await;
    let below =
        mover.post("/sys/sysDepart/add", json!({"departName": "科技部", "parentId": head})).await.id();
    mover.post("/sys/sysDepart/move", json!({"id": below, "parentId": other})).await.refused(own);
    mover.put("/sys/user/edit", json!({"id": mover.id, "selecteddeparts": below})).await.refused(own);
    system.post("/sys/sysDepart/move", json!({"id": below, "parentId": other})).await.ok();

    let takeover = "只能由本人";
    mover.put("/sys/user/changePassword", json!({"username": system.username})).await.refused(takeover);
    mover.put("/sys/user/edit", json!({"id": system.id, "email": "me@example.com"})).await.refused(takeover);

    let blind = "能查看全部日志";
    freeze(&security, &auditor, 2).await.refused(blind);
    take(&security, AUDIT_ADMIN, &auditor).await.refused(blind);
    regrant(&app, &security, &roles::id(AUDIT_ADMIN), &["log:list"], &[]).await.refused(blind);
    security
        .put("/sys/role/edit", json!({"id": roles::id(AUDIT_ADMIN), "dataScope": "self"}))
        .await
        .refused(blind);
    assert_eq!(auditor.get("/sys/log/list?logType=3&keyWord=能查看全部日志").await.ok()["total"], 4);
}
