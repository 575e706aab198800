//! The way back in when a password or an authenticator is lost, or the separation of duties leaves nobody able to act.

use platform::access::{duties, roles};
use platform::directory::Group;
use platform::entity::{user, user_role};
use platform::notify::Message;
use platform::prelude::*;
use platform::security::SecurityPolicy;
use platform::{lockout, password, session, totp};

use crate::first_start::ADMIN;

/// Lifts the separation, keeps every other control as it is in force, and gives `admin` its role and a
/// one-time password.
pub async fn recover_admin(app: &App, reason: &str) -> Result<String> {
    let mut tx = app.begin().await?;
    let old = tx.lock_preference::<SecurityPolicy>().await?;
    let revision = old.revision + 1;
    let new = SecurityPolicy { strict: false, separate_duties: false, revision, ..old.clone().in_force() };
    tx.set_preference(&new).await?;

    let found = user::named(ADMIN).lock_exclusive().one(tx.db()).await?;
    let mut admin = found.ok_or_else(|| Error::refused(format!("没有名为 {ADMIN} 的账号")))?;
    admin.status = user::ACTIVE;
    touch!(admin, tx);
    tx.db().update(&admin).await?;
    let link = user_role::Model { user_id: admin.id.clone(), role_id: roles::id(roles::ADMIN) };
    user_role::Entity::delete_many()
        .filter(user_role::Column::UserId.eq(&link.user_id))
        .filter(user_role::Column::RoleId.eq(&link.role_id))
        .exec(tx.db())
        .await?;
    tx.db().insert(&link).await?;

    let content = format!("通过命令行解除三员分立，恢复超级管理员：{ADMIN}");
    let role_ids = duties::ROLES.map(roles::id);
    let others = Group::Roles(&role_ids).active_users(tx.db()).await?;
    let ids: Vec<String> = others.into_iter().map(|user| user.id).collect();
    let text = format!("有人{content}。原因：{reason}");
    tx.notify(&ids, Message { title: "超级管理员已恢复".into(), text, link: None, subject: None }).await?;
    tx.publish(Event::RightsChanged);
    let audit = Audit::changed(content).target(&admin.id).before(&old).after(&new);
    tx.commit(audit.field("reason", (), reason)).await?;
    reset_password(app, ADMIN).await
}

async fn lock_account(tx: &Tx, username: &str) -> Result<user::Model> {
    let found =
        user::named(username).filter(user::Column::Deleted.eq(false)).lock_exclusive().one(tx.db()).await?;
    found.ok_or_else(|| Error::refused(format!("没有名为 {username} 的账号")))
}

/// Gives an account a one-time password, unlocks it and ends its sessions.
pub async fn reset_password(app: &App, username: &str) -> Result<String> {
    let mut tx = app.begin().await?;
    let mut user = lock_account(&tx, username).await?;
    let (issued, text) = password::NewPassword::one_time();
    issued.give_to(&tx, &mut user).await?;
    tx.db().update(&user).await?;
    lockout::unlock(&tx, &[&user.username]).await?;
    session::end_all_of(&mut tx, std::slice::from_ref(&user.id)).await?;
    tx.commit(Audit::changed(format!("通过命令行重置密码：{}", user.username)).target(&user.id)).await?;
    Ok(text)
}

pub async fn reset_totp(app: &App, username: &str) -> Result<()> {
    let mut tx = app.begin().await?;
    let mut user = lock_account(&tx, username).await?;
    totp::reset(&mut tx, &mut user).await?;
    tx.commit(Audit::changed(format!("通过命令行重置动态口令：{}", user.username)).target(&user.id)).await
}
