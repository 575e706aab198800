//! Removes what has expired.

use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::entity::{login_failure, session};
use crate::error::Result;
use crate::jobs::{Attempt, Job};
use crate::time::DAY;

/// SQLite has no background analyser. Statistics of a small table are dropped again, because they make it
/// scan that table, and it would go on doing so after an import had filled it. Without them it uses indexes.
/// Analysing `sqlite_schema` makes the table of statistics, and loads it.
const ANALYSE_SQLITE: &str = "
    ANALYZE sqlite_schema;
    PRAGMA optimize=0x10012;
    DELETE FROM sqlite_stat1 WHERE tbl IN
        (SELECT tbl FROM sqlite_stat1 GROUP BY tbl HAVING max(CAST(stat AS INTEGER)) < 1000);
    ANALYZE sqlite_schema";

#[derive(Default, Serialize, Deserialize)]
pub struct Housekeeping;

impl Job for Housekeeping {
    const KIND: &'static str = "housekeeping";
    const NAME: &'static str = "清理过期数据";

    async fn run(self, app: App, _: Attempt) -> Result<()> {
        let tx = app.begin().await?;
        let (db, now) = (tx.db(), tx.now());
        // A device may come back days later, and ask why its session ended.
        let forgotten = session::Column::ExpireTime.lt(now.minus(crate::session::LIFETIME));
        session::Entity::delete_many().filter(forgotten).exec(db).await?;
        login_failure::Entity::delete_many()
            .filter(login_failure::Column::ExpireTime.lt(now))
            .exec(db)
            .await?;
        if !db.is_postgres() {
            db.execute_unprepared(ANALYSE_SQLITE).await?;
        }
        tx.commit_unaudited().await?;
        crate::audit::expire(&app, now.minus(DAY * app.settings().audit_retention_days)).await?;
        crate::notify::expire(&app, now.minus(DAY * app.settings().message_retention_days.get())).await?;
        remove_abandoned_files(&app).await
    }
}

async fn remove_abandoned_files(app: &App) -> Result<()> {
    let mut files = tokio::fs::read_dir(app.settings().temporary_dir()).await?;
    while let Some(file) = files.next_entry().await? {
        let age = file.metadata().await.ok().and_then(|about| about.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > DAY) {
            tokio::fs::remove_file(file.path()).await?;
        }
    }
    Ok(())
}
