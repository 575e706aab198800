//! The rules for a password that a person chooses, and the one way to give an account a new one.

use schemars::JsonSchema;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};
use serde::Serialize;

use super::common::is_common;
use super::{ONE_TIME_PREFIX, hash, one_time, verify};
use crate::app::App;
use crate::db::{Db, Tx};
use crate::entity::former_password::{Column, Entity, Model};
use crate::entity::user;
use crate::error::{Error, Result};
use crate::id::new_id;
use crate::security::SecurityPolicy;
use crate::time::{DAY, Timestamp};

const MAX_LENGTH: usize = 128;
/// Each costs a hash whenever a password is chosen.
const LONGEST_HISTORY: u32 = 24;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PasswordRules")]
pub struct Rules {
    min_length: usize,
    /// How many of capitals, small letters, digits and other characters it must have.
    kinds: usize,
    /// How many of the latest passwords, the present one included, cannot be chosen.
    history: usize,
    refuse_common_passwords: bool,
    /// Whether one that an administrator types must be changed at the first sign-in.
    change_initial_password: bool,
}

impl Rules {
    pub fn of(policy: &SecurityPolicy) -> Self {
        Self {
            min_length: (policy.password_min_length as usize).clamp(1, MAX_LENGTH),
            kinds: policy.password_kinds.min(4) as usize,
            history: policy.password_history.min(LONGEST_HISTORY) as usize,
            refuse_common_passwords: policy.refuse_common_passwords,
            change_initial_password: policy.change_initial_password,
        }
    }

    fn problem(&self, password: &str, username: &str) -> Option<String> {
        let (length, lower) = (password.chars().count(), password.to_lowercase());
        let username = username.to_lowercase();
        Some(if length < self.min_length {
            format!("密码至少需要 {} 个字符", self.min_length)
        } else if length > MAX_LENGTH {
            format!("密码不能超过 {MAX_LENGTH} 个字符")
        } else if lower == username {
            "密码不能与登录账号相同".into()
        } else if password.chars().all(|c| c.is_ascii_digit()) {
            "密码不能全是数字".into()
        } else if kinds_in(password) < self.kinds {
            format!("密码须包含大写字母、小写字母、数字、符号中的至少 {} 类", self.kinds)
        } else if self.refuse_common_passwords && is_common(&lower) {
            "这个密码太常见或太有规律，很容易被猜到，请换一个".into()
        } else if self.refuse_common_passwords && username.len() >= 4 && lower.contains(&username) {
            "密码不能包含登录账号".into()
        } else {
            return None;
        })
    }
}

fn kinds_in(password: &str) -> usize {
    let kinds: [fn(&char) -> bool; 4] =
        [char::is_ascii_uppercase, char::is_ascii_lowercase, char::is_ascii_digit, |c| {
            !c.is_ascii_alphanumeric()
        }];
    kinds.into_iter().filter(|is_kind| password.chars().any(|c| is_kind(&c))).count()
}

/// When the account's password has to be replaced, if ever.
pub fn expire_time(user: &user::Model, policy: &SecurityPolicy) -> Option<Timestamp> {
    (policy.password_max_days > 0).then(|| user.password_time.plus(DAY * policy.password_max_days))
}

/// Checked, hashed, and ready to be stored.
pub struct NewPassword {
    hash: String,
    pub must_change: bool,
}

impl NewPassword {
    /// Slow. A refusal is shown under the input `password`.
    pub async fn chosen(app: &App, user: &user::Model, typed: &str) -> Result<Self> {
        let rules = Rules::of(&app.security().await?);
        if let Some(problem) = rules.problem(typed, &user.username) {
            return Err(Error::field("password", problem));
        }
        let former = former_of(app.db(), user).await?;
        let latest = chosen_hash(user).into_iter().chain(former.into_iter().map(|row| row.password_hash));
        for used in latest.take(rules.history).collect::<Vec<_>>() {
            if verify(typed, Some(&used)).await? {
                let problem = format!("新密码不能与最近 {} 次用过的密码相同", rules.history);
                return Err(Error::field("password", problem));
            }
        }
        Ok(Self { hash: hash(typed).await?, must_change: false })
    }

    /// With its text, which cannot be read again.
    pub fn one_time() -> (Self, String) {
        let issued = one_time();
        (Self { hash: issued.hash, must_change: true }, issued.password)
    }

    /// Remembers the password that it replaces. The caller saves `user`, which is new or locked for update.
    pub async fn give_to(self, tx: &Tx, user: &mut user::Model) -> Result<()> {
        if let Some(password_hash) = chosen_hash(user) {
            let (db, kept) = (tx.db(), Rules::of(&tx.security().await?).history);
            db.insert(&Model {
                id: new_id(),
                user_id: user.id.clone(),
                password_hash,
                create_time: tx.now(),
            })
            .await?;
            let surplus =
                db.is_in(Column::Id, former_of(db, user).await?.into_iter().skip(kept).map(|row| row.id));
            Entity::delete_many().filter(surplus).exec(db).await?;
        }
        (user.password_hash, user.password_time) = (self.hash, tx.now());
        user.must_change_password = self.must_change;
        Ok(())
    }
}

/// One-time passwords take no place in the history, or a few resets would empty it.
fn chosen_hash(user: &user::Model) -> Option<String> {
    Some(user.password_hash.clone()).filter(|hash| !hash.is_empty() && !hash.starts_with(ONE_TIME_PREFIX))
}

/// The latest first.
async fn former_of(db: &Db, user: &user::Model) -> Result<Vec<Model>> {
    let rows = Entity::find().filter(Column::UserId.eq(&user.id));
    Ok(rows.order_by_desc(Column::CreateTime).order_by_desc(Column::Id).all(db).await?)
}
