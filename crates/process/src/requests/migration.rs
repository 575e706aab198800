//! Moves running requests to another version of their flow.

use platform::prelude::*;

use super::decision::{NextUsers, Order, TaskEffect, TaskPreview};
use super::run::Run;
use super::store::Remarks;
use super::{oversight, sight, starting};
use crate::definitions;
use crate::entity::task::{self, Status};
use crate::entity::version;
use crate::lookups::Lookups;

const LARGEST: usize = 200;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Migration {
    process_instance_ids: Vec<String>,
    /// The version to move to.
    process_definition_id: String,
    dry_run: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MigrationResult {
    process_instance_id: String,
    title: String,
    success: bool,
    /// What happened, or why it cannot move.
    message: String,
    opened: Vec<TaskPreview>,
    closed: Vec<TaskPreview>,
}

pub async fn migrate(ctx: Ctx, input: Migration) -> Result<Vec<MigrationResult>> {
    if !(1..=LARGEST).contains(&input.process_instance_ids.len()) {
        return Err(Error::field("processInstanceIds", format!("一次可以迁移 1 到 {LARGEST} 份申请")));
    }
    let target = version::Entity::find_by_id(&input.process_definition_id).one(ctx.db()).await?;
    let target = target.or_missing("流程版本")?;
    require_active(&target)?;
    let lookups = Lookups::of(&ctx.app).await?;
    let mover = Mover { ctx: &ctx, lookups: &lookups, target, dry_run: input.dry_run == Some(true) };
    let mut results = Vec::new();
    for process_instance_id in input.process_instance_ids {
        let mut title = String::new();
        let (success, message, effect) = match mover.move_one(&process_instance_id, &mut title).await {
            Ok(effect) => (true, if mover.dry_run { "可以迁移" } else { "已迁移" }.to_owned(), effect),
            Err(Error::Refused(refusal)) => (false, refusal.message, TaskEffect::default()),
            Err(fault) => return Err(fault),
        };
        let TaskEffect { opened, closed, .. } = effect;
        results.push(MigrationResult { process_instance_id, title, success, message, opened, closed });
    }
    Ok(results)
}

fn require_active(target: &version::Model) -> Result<()> {
    if target.suspended { Err(Error::refused("目标版本已挂起，请先激活")) } else { Ok(()) }
}

struct Mover<'a> {
    ctx: &'a Ctx,
    lookups: &'a Lookups,
    target: version::Model,
    dry_run: bool,
}

impl Mover<'_> {
    async fn move_one(&self, id: &str, title: &mut String) -> Result<TaskEffect> {
        let Self { ctx, lookups, target, .. } = self;
        let request = oversight::by_id(ctx, oversight::MIGRATE, id);
        let tx = if self.dry_run { None } else { Some(ctx.begin().await?) };
        let (db, mut run) = match &tx {
            Some(tx) => {
                // The shared lock makes a suspension of the version wait for this request, and so include it.
                let latest = version::Entity::find_by_id(&target.id).lock_shared().one(tx.db()).await?;
                require_active(&latest.or_missing("流程版本")?)?;
                (tx.db(), Run::lock(tx, lookups, request, "申请").await?)
            }
            None => (ctx.db(), Run::read(&ctx.app, lookups, request, "申请").await?),
        };
        title.clone_from(&run.instance.title);
        run.require_unfinished()?;
        if run.instance.definition_id != target.definition_id {
            return Err(Error::refused("这份申请属于另一个流程"));
        }
        if run.instance.version_id == target.id {
            return Err(Error::refused(format!("这份申请已经在第 {} 版上", target.version)));
        }
        let newer = definitions::load_version(&ctx.app, db, &target.id).await?;
        let latest_id = crate::forms::find(db, &run.record.form_code).await?.version_id;
        if let Some(field) = starting::missing_field(db, &newer, &run.form, &latest_id).await? {
            return Err(Error::refused(format!("该版本要用“{field}”，而这份申请填写时还没有它")));
        }
        let decision = run.decide(db, Order::Migrate(newer.clone()), &NextUsers::new()).await?;
        decision.require_choices_made()?;
        let effect = decision.effect(db, &run).await?;
        let Some(mut tx) = tx else { return Ok(effect) };

        // Its old version can no longer resume it, so it counts as suspended by hand.
        run.instance.suspended_with_version = false;
        let older = std::mem::replace(&mut run.definition, newer);
        run.instance.version_id = target.id.clone();
        let named = format!("第 {} 版", target.version);
        let audit = run.audit("迁移").field("版本", (), &named);
        run.store(&mut tx, decision, &Remarks::by(&ctx.user, None).noting(Status::Migrated, Some(named)))
            .await?;
        let under_new_rules = |row: &task::Model| task::Model {
            node_name: run.node_name(&row.node_id),
            hidden: run
                .definition
                .node(&row.node_id)
                .and_then(|node| sight::hidden_at(node, &run.form.fields)),
            ..row.clone()
        };
        let mut rows = Vec::from_iter(run.open_rows().map(under_new_rules));
        super::waits::follow_new_dues(&mut tx, &run, &older, &mut rows).await?;
        tx.db().save_all(rows).await?;
        tx.commit(audit).await?;
        Ok(effect)
    }
}
