//! Asks the other features whether something is in use before it is deleted.

use std::sync::Arc;

use crate::db::{Db, Tx};
use crate::error::{Error, Result};
use crate::text::some_names;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    UserIds(&'a [String]),
    RoleIds(&'a [String]),
    DepartIds(&'a [String]),
    PositionIds(&'a [String]),
    DictCodes(&'a [String]),
}

/// Register with `registry.provide::<Arc<dyn Usage>>(..)`.
#[async_trait::async_trait]
pub trait Usage: Send + Sync {
    /// What would break, in words such as `流程「请假」`.
    async fn uses(&self, db: &Db, subject: Subject<'_>) -> Result<Vec<String>>;
}

/// In words, what uses `subject`, if anything does.
pub async fn users_of(tx: &Tx, subject: Subject<'_>) -> Result<Option<String>> {
    let mut uses = Vec::new();
    for usage in tx.app().registry().provided::<Arc<dyn Usage>>() {
        uses.extend(usage.uses(tx.db(), subject).await?);
    }
    Ok((!uses.is_empty()).then(|| some_names(uses)))
}

/// Refuses a deletion with the things that use `subject`; `what` names it.
pub async fn ensure_unused(tx: &Tx, subject: Subject<'_>, what: &str) -> Result<()> {
    match users_of(tx, subject).await? {
        Some(users) => Err(Error::refused(format!("{what}正被{users}使用，不能删除"))),
        None => Ok(()),
    }
}
