//! An administrator's reach over requests, and steering one by hand.

use platform::entity::user;
use platform::prelude::*;
use sea_orm::Select;
use workflow::Directive;

use super::deciding::COMMENT;
use super::decision::{Decision, NamedNode, TaskEffect};
use super::passing::{ByTaskId, TaskForUser};
use super::request_lists::FIELDS;
use super::run::{self, Run};
use super::store::Remarks;
use crate::entity::instance::{self, Column};
use crate::entity::task::{self, Status};
use crate::lookups::Lookups;
use crate::people;

pub const LIST: &str = "instance:list";
pub const SUSPEND: &str = "instance:suspend";
pub const CLOSE: &str = "instance:close";
pub const VOID: &str = "instance:void";
pub const REASSIGN: &str = "instance:reassign";
pub const SKIP: &str = "instance:skip";
pub const MIGRATE: &str = "instance:migrate";

/// The requests within the data scope of the menu or button `code`.
pub fn visible(ctx: &Ctx, code: &str) -> Select<instance::Entity> {
    instance::Entity::find().filter(FIELDS.visible(ctx, code))
}

pub fn by_id(ctx: &Ctx, code: &str, id: &str) -> Select<instance::Entity> {
    visible(ctx, code).filter(Column::Id.eq(id))
}

pub fn of_task(ctx: &Ctx, code: &str, task_id: &str) -> Select<instance::Entity> {
    run::of_task(task_id).filter(FIELDS.visible(ctx, code))
}

pub async fn reaches(ctx: &Ctx, db: &Db, code: &str, run: &Run<'_>) -> Result<bool> {
    Ok(ctx.can(code) && by_id(ctx, code, &run.instance.id).count(db).await? > 0)
}

pub async fn reassign(ctx: Ctx, input: TaskForUser) -> Result<Reply> {
    let to = people::picked_one(ctx.db(), "userName", &input.user_name).await?;
    let comment = COMMENT.optional(input.comment.as_deref())?;
    let lookups = Lookups::of(&ctx.app).await?;
    reassign_within(&ctx, &lookups, REASSIGN, &input.task_id, &to, comment.as_deref()).await?;
    done(format!("已改派给{}", to.realname))
}

/// One transaction, within the data scope of `code`.
pub async fn reassign_within(
    ctx: &Ctx,
    lookups: &Lookups,
    code: &str,
    task_id: &str,
    to: &user::Model,
    comment: Option<&str>,
) -> Result<()> {
    let mut tx = ctx.begin().await?;
    let mut run = Run::lock(&tx, lookups, of_task(ctx, code, task_id), "任务").await?;
    let row = run.row(task_id)?;
    // A repeat. The name alone could be a namesake's.
    if row.status == Status::Reassigned
        && row.target_name.as_ref() == Some(&to.realname)
        && run.rows.iter().any(|other| other.is_assigned_to(&to.id))
    {
        return Ok(());
    }
    let task = run.require_open(&row, &ctx.user.id)?;
    let decision = run.direct(tx.db(), Directive::Reassign { task, to: to.id.clone() }).await?;
    if decision.is_repeat() {
        return Ok(());
    }
    // The line stays its former handler's, so the comment says who moved it.
    let said =
        format!("由{}改派{}", ctx.user.realname, comment.map(|text| format!("：{text}")).unwrap_or_default());
    run.store(&mut tx, decision, &Remarks { comment: Some(said), ..Remarks::default() }).await?;
    let audit = run.audit_at("改派", &row.node_name).field("办理人", &row.handler_name, &to.realname);
    tx.commit(audit.field("意见", (), comment)).await
}

pub async fn skip_targets(ctx: Ctx, input: ByTaskId) -> Result<Vec<NamedNode>> {
    let lookups = Lookups::of(&ctx.app).await?;
    let run = Run::read(&ctx.app, &lookups, of_task(&ctx, SKIP, &input.task_id), "任务").await?;
    let task = run.require_open(&run.row(&input.task_id)?, &ctx.user.id)?;
    let (definition, state) = (run.definition.clone(), run.state.clone());
    let targets = tokio::task::spawn_blocking(move || definition.skip_targets(&state, task)).await?;
    Ok(targets.into_iter().map(|node_id| NamedNode { node_name: run.node_name(&node_id), node_id }).collect())
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NodeSkip {
    task_id: String,
    /// The id of the node to go to.
    skip_task_node: String,
    comment: Option<String>,
    dry_run: Option<bool>,
}

impl NodeSkip {
    async fn decide(&self, ctx: &Ctx, db: &Db, run: &Run<'_>) -> Result<(task::Model, Decision)> {
        let row = run.row(&self.task_id)?;
        let task = run.require_open(&row, &ctx.user.id)?;
        run.require_running()?;
        Ok((row, run.direct(db, Directive::Skip { task, node: self.skip_task_node.clone() }).await?))
    }
}

pub async fn skip(ctx: Ctx, input: NodeSkip) -> Result<Reply<TaskEffect>> {
    let lookups = Lookups::of(&ctx.app).await?;
    let request = of_task(&ctx, SKIP, &input.task_id);
    if input.dry_run == Some(true) {
        let run = Run::read(&ctx.app, &lookups, request, "任务").await?;
        let (_, decision) = input.decide(&ctx, ctx.db(), &run).await?;
        return Ok(Reply::new("可以跳转", decision.effect(ctx.db(), &run).await?));
    }
    let comment = COMMENT.optional(input.comment.as_deref())?;
    let mut tx = ctx.begin().await?;
    let mut run = Run::lock(&tx, &lookups, request, "任务").await?;
    let (row, decision) = input.decide(&ctx, tx.db(), &run).await?;
    let (effect, target) = (decision.effect(tx.db(), &run).await?, run.node_name(&input.skip_task_node));
    let audit = run.audit("跳转").field("节点", &row.node_name, &target).field("意见", (), &comment);
    run.store(&mut tx, decision, &Remarks::by(&ctx.user, comment).noting(Status::Jumped, Some(target)))
        .await?;
    tx.commit(audit).await?;
    Ok(Reply::new("已跳转", effect))
}
