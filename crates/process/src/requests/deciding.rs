//! Approving, refusing and returning. Each is one transaction; a repeat commits nothing.

use std::collections::BTreeSet;

use platform::files;
use platform::prelude::*;
use serde_json::Value;
use workflow::{Button, Command, FieldRight, Node, Vote};

use super::attachments;
use super::decision::{Decision, NextUsers, Picks, TaskEffect};
use super::run::{self, Run};
use super::store::Remarks;
use crate::entity::task::{self, Kind};
use crate::forms::values::{self, Check, Data};
use crate::forms::{FormField, personal};
use crate::lookups::Lookups;
use crate::people;
use crate::records::Revised;

pub const COMMENT: TextRule = TextRule("comment", "意见", 1000);
const RETURN_REASON: TextRule = TextRule("comment", "退回原因", 1000);

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum TaskOutcome {
    #[default]
    Approve,
    Refuse,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskCompletion {
    task_id: String,
    outcome: TaskOutcome,
    comment: Option<String>,
    /// Only the fields that the node makes editable may differ from the record.
    data: Option<Data>,
    /// The record's. If it is given and stale, the handler has not seen what they decide on, and is refused.
    revision: Option<i64>,
    /// Stored paths of files that go with the comment.
    file_ids: Option<Vec<String>>,
    /// Usernames by node id, for the nodes whose people this handler picks.
    next_users: Option<Picks>,
    /// Usernames of people to copy the request to.
    cc_users: Option<Vec<String>>,
    dry_run: Option<bool>,
}

impl TaskCompletion {
    pub fn approving(task_id: &str, comment: Option<String>) -> Self {
        Self { task_id: task_id.to_owned(), comment, ..Self::default() }
    }

    fn vote(&self) -> Vote {
        match self.outcome {
            TaskOutcome::Approve => Vote::Approve,
            TaskOutcome::Refuse => Vote::Refuse,
        }
    }
}

pub async fn complete(ctx: Ctx, input: TaskCompletion) -> Result<Reply<TaskEffect>> {
    let lookups = Lookups::of(&ctx.app).await?;
    if input.dry_run == Some(true) {
        return preview(&ctx, &lookups, input).await;
    }
    let tx = ctx.begin().await?;
    let mut run = Run::lock(&tx, &lookups, run::of_task(&input.task_id), "任务").await?;
    complete_locked(&ctx, tx, &mut run, input).await
}

async fn preview(ctx: &Ctx, lookups: &Lookups, input: TaskCompletion) -> Result<Reply<TaskEffect>> {
    let mut run = Run::read(&ctx.app, lookups, run::of_task(&input.task_id), "任务").await?;
    let row = run.row(&input.task_id)?;
    let order = run.order(ctx, ctx.db(), &row, Command::Complete(input.vote())).await?;
    run.require_open(&row, &ctx.user.id)?;
    let changes = changes(ctx, &run, &row, input.data.unwrap_or_default(), input.revision)?;
    if !changes.is_empty() {
        let stored = run.data.clone();
        run.data.extend(changes);
        personal::restore(&run.form.fields, &mut run.data, &stored);
        run.data = values::computed(&run.form.fields, std::mem::take(&mut run.data));
    }
    let decision = run.decide(ctx.db(), order, &Picks::by_node(input.next_users)).await?;
    Ok(Reply::new("可以提交", decision.effect(ctx.db(), &run).await?))
}

pub async fn complete_locked(
    ctx: &Ctx,
    mut tx: Tx,
    run: &mut Run<'_>,
    input: TaskCompletion,
) -> Result<Reply<TaskEffect>> {
    let (row, vote) = (run.row(&input.task_id)?, input.vote());
    let order = run.order(ctx, tx.db(), &row, Command::Complete(vote)).await?;
    let mut remarks = Remarks::by(&ctx.user, COMMENT.optional(input.comment.as_deref())?);
    let verb = match (vote, row.kind) {
        (Vote::Refuse, _) => "拒绝",
        (Vote::Approve, Kind::Submission) => "重新提交",
        (Vote::Approve, Kind::FillIn) => "提交",
        (Vote::Approve, _) => "同意",
    };
    let mut audit = run.audit_at(verb, &row.node_name).field("意见", (), &remarks.comment);
    if row.is_open() && row.assignee_id.is_some() {
        let cc_users = input.cc_users.unwrap_or_default();
        if let Some(approval) = run.definition.node(&row.node_id).and_then(Node::approval) {
            if approval.comment.is_required(vote) {
                COMMENT.required(remarks.comment.as_deref())?;
            }
            if !cc_users.is_empty() && !approval.buttons.contains(&Button::Cc) {
                return Err(Error::field("ccUsers", "该节点不允许抄送"));
            }
        }
        remarks.copies = people::picked(tx.db(), "ccUsers", &cc_users).await?;
        remarks.files = attachments::checked(input.file_ids)?;
        let changes = changes(ctx, run, &row, input.data.unwrap_or_default(), input.revision)?;
        let editable = editable_keys(run, &row);
        // A refusal need not fill in what an approval must.
        if !changes.is_empty() || vote == Vote::Approve && !editable.is_empty() {
            let check = if row.kind == Kind::Submission { Check::Complete } else { Check::Only(&editable) };
            let mut revised =
                Revised::new(&ctx.app, Some(ctx), run.record.clone(), run.form.clone(), changes, check)?;
            revised.save(&mut tx, run.lookups, Some(ctx), check, "").await?;
            audit = revised.audited(audit).target(&run.instance.id);
            (run.record, run.data) = (revised.row, revised.data);
        }
    }
    let decision = run.decide_for(ctx, tx.db(), &row, order, &Picks::by_node(input.next_users)).await?;
    let effect = decision.effect(tx.db(), run).await?;
    if !decision.is_repeat() {
        if vote == Vote::Refuse && run.is_delegated(&row) {
            remarks.comment = Some(format!("建议拒绝。{}", remarks.comment.unwrap_or_default()));
        }
        if row.kind == Kind::Submission {
            (run.instance.recall_time, run.instance.recall_reason) = (None, None);
        }
        attach(ctx, &tx, run, &remarks).await?;
        run.store(&mut tx, decision, &remarks).await?;
        tx.commit(audit).await?;
    }
    Ok(Reply::new(format!("已{verb}"), effect))
}

async fn attach(ctx: &Ctx, tx: &Tx, run: &Run<'_>, remarks: &Remarks<'_>) -> Result<()> {
    if remarks.files.is_empty() {
        return Ok(());
    }
    files::attach(ctx, tx, attachments::KIND, &run.record.id, &remarks.files).await
}

/// In the form's order.
pub fn editable_fields<'r>(run: &'r Run, row: &task::Model) -> impl Iterator<Item = &'r String> + use<'r> {
    let node = run.definition.node(&row.node_id);
    let keys = run.form.fields.iter().map(|field| &field.key);
    keys.filter(move |key| node.is_some_and(|node| node.field_right(key) == FieldRight::Editable))
}

fn editable_keys(run: &Run, row: &task::Model) -> BTreeSet<String> {
    editable_fields(run, row).cloned().collect()
}

/// The part of `sent` that changes the record. A page may send the whole form back.
fn changes(ctx: &Ctx, run: &Run, row: &task::Model, mut sent: Data, revision: Option<i64>) -> Result<Data> {
    if revision.is_some_and(|seen| seen != run.record.revision) {
        return Err(Error::coded(409, "表单刚被他人修改过，请核对最新内容后再办理"));
    }
    let node = run.definition.node(&row.node_id).or_missing("节点")?;
    let (mut changes, mut masked) = (Data::new(), run.data.clone());
    personal::mask(&run.form.fields, &mut masked);
    let whole = if ctx.masks_numbers_of(&run.record.owner_id) { &masked } else { &run.data };
    for field in run.form.fields.iter().filter(|field| !field.is_computed()) {
        let Some(value) = sent.remove(&field.key).filter(|value| !value.is_null()) else { continue };
        let right = node.field_right(&field.key);
        let is_blank = value == "" || value == false || value.as_array().is_some_and(Vec::is_empty);
        // Never compared with a hidden or masked value, which could otherwise be guessed from the answer.
        let is_as_in = |data: &Data| {
            let stored = data.get(&field.key).filter(|_| right != FieldRight::Hidden);
            stored.map_or(is_blank, |stored| *stored == value || is_spelling_of(stored, field, &value))
        };
        if is_as_in(whole) || is_as_in(&masked) {
            continue;
        }
        if right != FieldRight::Editable {
            return Err(Error::field(&field.key, format!("该节点不能修改{}，如需修改请退回", field.label)));
        }
        changes.insert(field.key.clone(), value);
    }
    Ok(changes)
}

/// As `10` and `"10.00"` are of `"10"`.
fn is_spelling_of(stored: &Value, field: &FormField, sent: &Value) -> bool {
    let (mut read, key) = (Data::new(), BTreeSet::from([field.key.clone()]));
    let sent = Data::from_iter([(field.key.clone(), sent.clone())]);
    let is_read =
        values::merge(std::slice::from_ref(field), &mut read, sent, Check::Only(&key), usize::MAX).is_ok();
    is_read && read.get(&field.key) == Some(stored)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskReturn {
    task_id: String,
    /// The start node's id returns the request to its starter.
    node_id: String,
    /// Required, except for a dry run.
    comment: Option<String>,
    file_ids: Option<Vec<String>>,
    dry_run: Option<bool>,
}

impl TaskReturn {
    async fn decide(&self, ctx: &Ctx, db: &Db, run: &Run<'_>) -> Result<Decision> {
        let row = run.row(&self.task_id)?;
        let order = run.order(ctx, db, &row, Command::Return { node: self.node_id.clone() }).await?;
        run.decide_for(ctx, db, &row, order, &NextUsers::new()).await
    }
}

pub async fn send_back(ctx: Ctx, input: TaskReturn) -> Result<Reply<TaskEffect>> {
    let lookups = Lookups::of(&ctx.app).await?;
    if input.dry_run == Some(true) {
        let run = Run::read(&ctx.app, &lookups, run::of_task(&input.task_id), "任务").await?;
        return Ok(Reply::new(
            "可以退回",
            input.decide(&ctx, ctx.db(), &run).await?.effect(ctx.db(), &run).await?,
        ));
    }
    let mut remarks = Remarks::by(&ctx.user, Some(RETURN_REASON.required(input.comment.as_deref())?));
    remarks.files = attachments::checked(input.file_ids.clone())?;
    let mut tx = ctx.begin().await?;
    let mut run = Run::lock(&tx, &lookups, run::of_task(&input.task_id), "任务").await?;
    let decision = input.decide(&ctx, tx.db(), &run).await?;
    let (effect, row) = (decision.effect(tx.db(), &run).await?, run.row(&input.task_id)?);
    if !decision.is_repeat() {
        attach(&ctx, &tx, &run, &remarks).await?;
        run.store(&mut tx, decision, &remarks).await?;
        tx.commit(run.audit_at("退回", &row.node_name).field("退回原因", (), &remarks.comment)).await?;
    }
    Ok(Reply::new("已退回", effect))
}
