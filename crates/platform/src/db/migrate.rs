//! Migrations are SQL that runs on both databases. All pending ones commit together, or none does.

use anyhow::{Context, Result, bail};
use sea_orm::sea_query::Query;
use sea_orm::{ConnectionTrait, DbErr};

use crate::app::App;
use crate::db::Db;

/// Once released, a migration is never edited or renamed.
pub struct Migration {
    pub name: &'static str,
    pub sql: &'static str,
}

/// The file `migrations/<name>.sql` of the calling crate, whose name keeps it apart from other crates' files.
#[macro_export]
macro_rules! migration {
    ($name:literal) => {
        $crate::db::migrate::Migration {
            name: concat!(env!("CARGO_PKG_NAME"), "/", $name),
            sql: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/", $name, ".sql")),
        }
    };
}

pub(crate) async fn run(app: &App) -> Result<()> {
    let migrations = &app.registry().migrations;
    let tx = app.begin().await?;
    tx.lock("migrate").await?;
    let applied = applied_names(tx.db()).await.context("无法读取数据库的版本")?;
    if let Some(unknown) = applied.iter().find(|name| migrations.iter().all(|known| known.name != *name)) {
        bail!("数据库来自更新的版本（含有本版本不认识的迁移 {unknown}），请改用更新的 zhongshu");
    }
    for migration in migrations.iter().filter(|migration| !applied.iter().any(|name| name == migration.name))
    {
        apply(tx.db(), migration).await.with_context(|| format!("数据库迁移 {} 失败", migration.name))?;
    }
    Ok(tx.commit_unaudited().await?)
}

pub async fn applied_names(db: &Db) -> Result<Vec<String>, DbErr> {
    db.execute_unprepared("CREATE TABLE IF NOT EXISTS sys_migration (name TEXT NOT NULL PRIMARY KEY)")
        .await?;
    let rows = db.query_all(Query::select().column("name").from("sys_migration")).await?;
    rows.iter().map(|row| row.try_get_by_index(0)).collect()
}

pub async fn apply(db: &Db, migration: &Migration) -> Result<(), DbErr> {
    let sql = if db.is_postgres() {
        // The "C" collation makes text sort and fold case as it does in SQLite, whatever the server's locale.
        migration.sql.replace(" TEXT", " TEXT COLLATE \"C\"").replace(" BLOB", " BYTEA")
    } else {
        // SQLite refuses this in an index, and its descending ones put nulls last anyway.
        migration.sql.replace(" DESC NULLS LAST", " DESC")
    };
    db.execute_unprepared(&sql).await?;
    let mut record = Query::insert();
    record.into_table("sys_migration").columns(["name"]).values_panic([migration.name.into()]);
    db.execute(&record).await.map(drop)
}
