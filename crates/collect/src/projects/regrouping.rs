//! Merging and splitting by hand. Later runs leave the notices where a person put them.

use std::collections::BTreeSet;

use platform::prelude::*;
use platform::text::some_names;

use super::corrections::Corrections;
use super::{EDIT, rows};
use crate::entity::{merged_project, note, notice, project};
use crate::search;

const MOST_MERGED: usize = 50;

pub(super) fn register(registry: &mut Registry) {
    registry.post("/reptile/project/merge", Needs(EDIT), "Makes other projects part of this one", merge);
    registry.post("/reptile/project/split", Needs(EDIT), "Moves some notices to a new project", split);
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ProjectMerge {
    id: String,
    other_ids: Vec<String>,
}

async fn merge(ctx: Ctx, input: ProjectMerge) -> Result<Reply<Created>> {
    if input.other_ids.len() > MOST_MERGED {
        return Err(Error::refused(format!("一次最多合并 {MOST_MERGED} 个项目")));
    }
    let (tx, mut project) = rows::begin(&ctx, &input.id).await?;
    let mut titles = Vec::new();
    for id in &input.other_ids {
        let other = rows::find(&ctx, tx.db(), id).await?;
        if other.id == project.id {
            continue;
        }
        if are_rival_leads(&project, &other) {
            return Err(Error::refused(format!(
                "“{}”由另一位同事跟进，请先把线索分配给同一个人",
                other.title
            )));
        }
        titles.push(other.title.clone());
        move_notices(&tx, &notice_ids(tx.db(), &other.id).await?, &project).await?;
        absorb(&tx, &mut project, other).await?;
    }
    if titles.is_empty() {
        return Err(Error::refused("请选择要并入的其他项目"));
    }
    pin(&tx, &project.id).await?;
    let project = rows::refresh(&tx, project).await?;
    tx.commit(
        Audit::changed(format!("合并项目：{} 并入 {}", some_names(titles), project.title))
            .target(&project.id),
    )
    .await?;
    Ok(Reply::new("已合并", Created { id: project.id }))
}

pub fn are_rival_leads(one: &project::Model, other: &project::Model) -> bool {
    one.follower_id.is_some() && other.follower_id.is_some() && one.follower_id != other.follower_id
}

/// Takes over what people added to a project that has no notices left, and deletes it.
pub async fn absorb(tx: &Tx, project: &mut project::Model, emptied: project::Model) -> Result<()> {
    let db = tx.db();
    let mut corrections = Corrections::of(project)?;
    corrections.fill_from(Corrections::of(&emptied)?);
    project.corrections = corrections.stored()?;
    project.create_time = project.create_time.min(emptied.create_time);
    if project.follower_id.is_none() {
        (project.follower_id, project.follow_time) = (emptied.follower_id, emptied.follow_time);
    }
    let notes = note::Entity::update_many().filter(note::Column::ProjectId.eq(&emptied.id));
    notes.col_expr(note::Column::ProjectId, Expr::value(&project.id)).exec(db).await?;
    let earlier =
        merged_project::Entity::update_many().filter(merged_project::Column::ProjectId.eq(&emptied.id));
    earlier.col_expr(merged_project::Column::ProjectId, Expr::value(&project.id)).exec(db).await?;
    project::Entity::delete_by_id(&emptied.id).exec(db).await?;
    Ok(db
        .insert(&merged_project::Model {
            id: emptied.id,
            number: emptied.number,
            project_id: project.id.clone(),
        })
        .await?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ProjectSplit {
    id: String,
    notice_ids: Vec<String>,
}

/// The lead, its notes and the corrections stay with the old project.
async fn split(ctx: Ctx, input: ProjectSplit) -> Result<Reply<Created>> {
    let (tx, project) = rows::begin(&ctx, &input.id).await?;
    let own = BTreeSet::from_iter(notice_ids(tx.db(), &project.id).await?);
    let leaving = BTreeSet::from_iter(input.notice_ids);
    if !leaving.is_subset(&own) {
        return Err(Error::refused("所选的公告已不在这个项目中，请刷新后重试"));
    } else if leaving.is_empty() || leaving == own {
        return Err(Error::refused("请选择要拆出的公告，并至少留下一条"));
    }
    pin(&tx, &project.id).await?;
    let new = rows::create(&tx).await?;
    move_notices(&tx, &Vec::from_iter(leaving), &new).await?;
    let (project, new) = (rows::refresh(&tx, project).await?, rows::refresh(&tx, new).await?);
    tx.commit(
        Audit::changed(format!("拆分项目：从 {} 拆出 {}", project.title, new.title)).target(&project.id),
    )
    .await?;
    Ok(Reply::new("已拆分为新项目", Created { id: new.id }))
}

pub async fn notice_ids(db: &Db, project_id: &str) -> Result<Vec<String>> {
    let own = notice::Entity::find().filter(notice::Column::ProjectId.eq(project_id));
    Ok(db.texts(&own.select_only().column(notice::Column::Id).into_query()).await?)
}

async fn move_notices(tx: &Tx, ids: &[String], to: &project::Model) -> Result<()> {
    let chosen = notice::Entity::update_many().filter(tx.db().is_in(notice::Column::Id, ids));
    chosen.col_expr(notice::Column::ProjectId, Expr::value(&to.id)).exec(tx.db()).await?;
    search::assign(tx, ids, to.number).await
}

async fn pin(tx: &Tx, project_id: &str) -> Result<()> {
    let own = notice::Entity::update_many().filter(notice::Column::ProjectId.eq(project_id));
    Ok(own.col_expr(notice::Column::Pinned, Expr::value(true)).exec(tx.db()).await.map(drop)?)
}
