//! Runs the extractor again over stored pages, as after an upgrade. Nothing is fetched.

use std::collections::HashMap;

use extract::Notice;
use platform::jobs::{Attempt, Job};
use platform::prelude::*;

use super::{REREAD, regrouping, rows, store};
use crate::entity::rereading::{Column, Entity, Model};
use crate::entity::{notice, snapshot};
use crate::search;

/// Notices in one transaction.
const BATCH: usize = 20;

pub(super) fn register(registry: &mut Registry) {
    registry.post(
        "/reptile/project/reextract",
        Needs(REREAD),
        "Reads one project's stored notices again",
        one,
    );
    registry.post(
        "/reptile/project/reextractAll",
        Needs(REREAD),
        "Starts reading every stored notice again",
        start,
    );
    registry.get(
        "/reptile/project/reextractStatus",
        Needs(REREAD),
        "How the latest such reading stands",
        status,
    );
    registry.job::<Reread>();
}

/// Each notice with the fetch time that its reading is of. One that cannot be read is left out.
async fn read(db: &Db, ids: &[String]) -> Result<HashMap<String, (Timestamp, Notice)>> {
    let mut readings = HashMap::new();
    for row in notice::Entity::find().filter(db.is_in(notice::Column::Id, ids)).all(db).await? {
        let pages = snapshot::Entity::find().filter(snapshot::Column::NoticeId.eq(&row.id));
        let Some(page) = pages.order_by_desc(snapshot::Column::Id).one(db).await? else { continue };
        let hints = serde_json::from_str(&row.hints)?;
        let reading = crate::crawl::parse(move || {
            Ok(store::unpack(&page).ok().and_then(|page| extract::read_notice(&page, &hints).ok()))
        });
        readings.extend(reading.await.ok().flatten().map(|notice| (row.id, (row.fetch_time, notice))));
    }
    Ok(readings)
}

/// Gives how many changed. A notice that a run has fetched meanwhile is up to date already.
async fn write(tx: &mut Tx, mut readings: HashMap<String, (Timestamp, Notice)>) -> Result<i64> {
    tx.lock(search::LOCK).await?;
    let mut changed = 0;
    let stored = notice::Entity::find().filter(tx.db().is_in(notice::Column::Id, readings.keys()));
    for row in stored.order_by_asc(notice::Column::Id).all(tx.db()).await? {
        if let Some((_, notice)) = readings.remove(&row.id).filter(|(time, _)| *time == row.fetch_time) {
            changed += i64::from(store::record(tx, &row, row.clone(), &notice).await?);
        }
    }
    Ok(changed)
}

async fn one(ctx: Ctx, input: ById) -> Result<Reply> {
    let project = rows::find(&ctx, ctx.db(), &input.id).await?;
    let mut changed = 0;
    for ids in regrouping::notice_ids(ctx.db(), &project.id).await?.chunks(BATCH) {
        let readings = read(ctx.db(), ids).await?;
        let mut tx = ctx.begin().await?;
        changed += write(&mut tx, readings).await?;
        tx.commit(Audit::changed(format!("重新识别项目：{}", project.title)).target(&project.id)).await?;
    }
    done(if changed == 0 {
        "已重新识别，结果没有变化".to_owned()
    } else {
        format!("已重新识别，{changed} 条公告的结果有变化")
    })
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Reextraction {
    total: i64,
    done: i64,
    changed: i64,
    /// These keep what was read before.
    failed: i64,
    create_time: Timestamp,
    end_time: Option<Timestamp>,
}

impl From<Model> for Reextraction {
    fn from(Model { total, done, changed, failed, create_time, end_time, .. }: Model) -> Self {
        Self { total: total.max(done), done, changed, failed, create_time, end_time }
    }
}

async fn latest(db: &Db) -> Result<Option<Model>> {
    Ok(Entity::find().order_by_desc(Column::Id).one(db).await?)
}

async fn status(ctx: Ctx, (): ()) -> Result<Option<Reextraction>> {
    Ok(latest(ctx.db()).await?.map(Reextraction::from))
}

/// While one is unfinished, this carries it on, which also revives one whose job has failed.
async fn start(ctx: Ctx, (): ()) -> Result<Reply<Reextraction>> {
    let total = notice::Entity::find().count(ctx.db()).await? as i64;
    let mut tx = ctx.begin().await?;
    tx.lock(Reread::KIND).await?;
    let unfinished = latest(tx.db()).await?.filter(|row| row.end_time.is_none());
    let row = unfinished.clone().unwrap_or(Model {
        id: new_id(),
        total,
        create_time: tx.now(),
        ..Model::default()
    });
    if unfinished.is_none() {
        tx.db().insert(&row).await?;
    }
    tx.enqueue(&Reread).await?;
    tx.commit(Audit::changed("重新识别全部公告")).await?;
    Ok(Reply::new("已开始，在后台进行", row.into()))
}

#[derive(Serialize, Deserialize)]
struct Reread;

impl Job for Reread {
    const KIND: &'static str = "reread_notices";
    const NAME: &'static str = "重新识别公告";
    const CONCURRENCY: usize = 1;

    async fn run(self, app: App, _: Attempt) -> Result<()> {
        while let Some(mut row) = latest(app.db()).await?.filter(|row| row.end_time.is_none()) {
            let next = notice::Entity::find()
                .filter(notice::Column::Id.gt(&row.last_notice_id))
                .order_by_asc(notice::Column::Id);
            let ids = app
                .db()
                .texts(&next.select_only().column(notice::Column::Id).limit(BATCH as u64).into_query())
                .await?;
            let readings = read(app.db(), &ids).await?;

            let mut tx = app.begin().await?;
            if Entity::find_by_id(&row.id).lock_exclusive().one(tx.db()).await?.as_ref() != Some(&row) {
                // Another node is at work on it.
                return Ok(());
            }
            row.done += ids.len() as i64;
            row.failed += (ids.len() - readings.len()) as i64;
            row.changed += write(&mut tx, readings).await?;
            match ids.last() {
                Some(last) => row.last_notice_id.clone_from(last),
                None => row.end_time = Some(tx.now()),
            }
            tx.db().update(&row).await?;
            tx.commit_unaudited().await?;
        }
        Ok(())
    }
}
