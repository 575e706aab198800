//! The archives that the server makes and keeps, and their page. They hold every row, so no data scope
//! binds them.

mod entity;
mod making;
mod plan;
mod removal;

use std::sync::LazyLock;

use axum::body::Body;
use axum::http::header;
use platform::access::roles;
use platform::directory::Group;
use platform::files::{Content, Store};
use platform::http::output::Raw;
use platform::notify::Message;
use platform::prelude::*;

use self::entity::{Column, Entity, Model, Status};

const PAGE: &str = "/isystem/backups";
const LIST: &str = "backup:list";
/// Held by whatever starts, ends or deletes a backup.
const LOCK: &str = "backups";

pub fn register(registry: &mut Registry) {
    registry.migration(platform::migration!("0001_backups"));
    registry.menu(
        Menu::page(PAGE, "备份", "system/BackupList", "database", 21)
            .under("/isystem")
            .code(LIST)
            .roles(&[roles::SYSTEM_ADMIN])
            .button("backup:add", "立即备份")
            .button("backup:plan", "设置定时备份")
            .button("backup:delete", "删除备份")
            // An archive shows its reader everything, which no one administrator is meant to see.
            .button_for("backup:download", "下载备份", &[]),
    );
    registry.get("/sys/backup/list", Needs(LIST), "Lists backups, newest first", list);
    registry.post("/sys/backup/add", Needs("backup:add"), "Starts a backup", add);
    let downloaders = Needs("backup:download");
    registry.get(
        "/sys/backup/checkDownload",
        downloaders,
        "Refuses if the download would fail",
        check_download,
    );
    registry.get("/sys/backup/download", downloaders, "An archive", download).accept_cookie();
    registry.delete("/sys/backup/delete", Needs("backup:delete"), "Deletes backups", delete);
    registry.get("/sys/backup/plan", Needs(LIST), "The schedule, and the state of backups", plan::show);
    registry.put("/sys/backup/plan", Needs("backup:plan"), "Changes the schedule", plan::edit);
    registry.job::<making::MakeBackup>();
    registry.job::<removal::RemoveArchives>();
    registry.recurring_job::<plan::FollowPlan>(platform::time::MINUTE);
}

static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id)
        .with([
            Field::key("status", "状态", Column::Status),
            Field::time("createTime", "开始时间", Column::CreateTime),
        ])
        .descending_by("createTime")
});

async fn list(ctx: Ctx, query: ListQuery) -> Result<Page<Model>> {
    query.page(ctx.db(), &FIELDS, Entity::find()).await
}

async fn add(ctx: Ctx, (): ()) -> Result<Reply<Created>> {
    let mut tx = ctx.begin().await?;
    let row = making::start(&mut tx, false).await?;
    let row = row.ok_or_else(|| Error::refused("已有一个备份正在进行，请等它完成"))?;
    tx.commit(Audit::added(format!("开始备份：{}", row.name)).target(&row.id)).await?;
    Ok(Reply::new("已开始备份", Created { id: row.id }))
}

async fn open(ctx: &Ctx, id: String) -> Result<(Model, Content)> {
    // The rules on administrators' addresses and second factors then hold for whoever downloads.
    if !ctx.rights.is_administrator() {
        return Err(Error::forbidden("备份含有全部数据，只有管理员可以下载"));
    }
    let row = Entity::find_by_id(id).filter(Column::Size.is_not_null()).one(ctx.db()).await?;
    let (row, store) = (row.or_missing("备份")?, Store::of_backups(ctx.app.settings())?);
    let content = store.read(&row.name).await?;
    Ok((row, content.ok_or_else(|| Error::coded(404, format!("{store} 中已没有这份备份，它可能被移走了")))?))
}

async fn check_download(ctx: Ctx, ById { id }: ById) -> Result<()> {
    open(&ctx, id).await.map(drop)
}

async fn download(ctx: Ctx, ById { id }: ById) -> Result<Raw> {
    // A refusal travels as a 200, which a browser would save as the archive.
    let (row, content) = open(&ctx, id).await.map_err(|error| match error {
        Error::Refused(_) => Error::NotFound,
        other => other,
    })?;
    let mut tx = ctx.begin().await?;
    let mut overseers = holders(&tx, &[roles::ADMIN, roles::SECURITY_ADMIN, roles::AUDIT_ADMIN]).await?;
    overseers.retain(|id| *id != ctx.user.id);
    let text = format!(
        "{}（{}）从 {} 下载了 {}，其中含有全部数据。",
        ctx.user.realname, ctx.user.username, ctx.ip, row.name
    );
    tx.notify(&overseers, Message { title: "有人下载了备份".into(), text, link: None, subject: None })
        .await?;
    tx.commit(Audit::exported(format!("下载备份：{}", row.name)).target(&row.id)).await?;
    let Raw(mut response) = Raw::attachment(&row.name, "application/gzip", Body::from_stream(content.chunks));
    response.headers_mut().insert(header::CONTENT_LENGTH, content.size.into());
    Ok(Raw(response))
}

async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let (ids, mut tx) = (input.ids()?, ctx.begin().await?);
    tx.lock(LOCK).await?;
    let rows = Entity::find().filter(tx.db().is_in(Column::Id, &ids)).all(tx.db()).await?;
    if rows.len() < ids.len() {
        return Err(Error::missing("备份"));
    }
    if rows.iter().any(|row| row.status == Status::Running) {
        return Err(Error::refused("备份正在进行，完成后才能删除"));
    }
    removal::remove(&mut tx, rows, "删除备份").await?;
    tx.commit_unaudited().await?;
    done("删除成功")
}

/// The ids of the active users who hold one of these built-in roles.
async fn holders(tx: &Tx, codes: &[&str]) -> Result<Vec<String>> {
    let role_ids: Vec<String> = codes.iter().map(|code| roles::id(code)).collect();
    Ok(Group::Roles(&role_ids).active_users(tx.db()).await?.into_iter().map(|user| user.id).collect())
}
