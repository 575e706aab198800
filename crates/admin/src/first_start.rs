//! The first administrator.

use platform::access::roles;
use platform::entity::{user, user_role};
use platform::password;
use platform::prelude::*;

pub const ADMIN: &str = "admin";

pub enum FirstStart {
    /// The database already has accounts.
    No,
    WithGivenPassword,
    WithOneTimePassword(String),
}

/// Creates `admin` in a database that has no account.
pub async fn create_admin(app: &App) -> Result<FirstStart> {
    if user::Entity::find().one(app.db()).await?.is_some() {
        return Ok(FirstStart::No);
    }
    let mut admin = user::Model::new(ADMIN, "管理员");
    let outcome = if let Some(given) = &app.settings().admin_password {
        admin.password_hash = password::hash(given).await?;
        FirstStart::WithGivenPassword
    } else {
        let issued = password::one_time();
        (admin.password_hash, admin.must_change_password) = (issued.hash, true);
        FirstStart::WithOneTimePassword(issued.password)
    };
    let tx = app.begin().await?;
    // Nodes may start together.
    tx.lock("first start").await?;
    if user::Entity::find().one(tx.db()).await?.is_some() {
        return Ok(FirstStart::No);
    }
    tx.db().insert(&admin).await?;
    tx.db().insert(&user_role::Model { user_id: admin.id.clone(), role_id: roles::id(roles::ADMIN) }).await?;
    tx.commit(Audit::added("首次启动，创建管理员：admin").after(&admin)).await?;
    Ok(outcome)
}
