//! Ending a request early: recall, void and close.

use platform::prelude::*;
use workflow::{Directive, Ending};

use super::inboxes::Inboxes;
use super::notices::Notices;
use super::oversight;
use super::run::Run;
use super::store::Remarks;
use crate::entity::instance::{self, Status};
use crate::entity::task;
use crate::lookups::Lookups;

pub const REASON: TextRule = TextRule("reason", "原因", 1000);

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RequestWithReason {
    pub process_instance_id: String,
    pub reason: Option<String>,
}

impl RequestWithReason {
    async fn lock<'a>(&self, tx: &Tx, lookups: &'a Lookups) -> Result<Run<'a>> {
        Run::lock(tx, lookups, instance::Entity::find_by_id(&self.process_instance_id), "申请").await
    }
}

async fn end(mut tx: Tx, run: &mut Run<'_>, ending: Ending, verb: &str, remarks: Remarks<'_>) -> Result<()> {
    let decision = run.direct(tx.db(), Directive::End(ending)).await?;
    run.store(&mut tx, decision, &remarks).await?;
    tx.commit(run.audit(verb).field("原因", (), &remarks.comment)).await
}

pub async fn close(ctx: Ctx, input: RequestWithReason) -> Result<Reply> {
    let remarks = Remarks::by(&ctx.user, REASON.optional(input.reason.as_deref())?);
    let lookups = Lookups::of(&ctx.app).await?;
    let tx = ctx.begin().await?;
    let request = oversight::by_id(&ctx, oversight::CLOSE, &input.process_instance_id);
    let mut run = Run::lock(&tx, &lookups, request, "申请").await?;
    if run.instance.status != Status::Closed {
        run.require_unfinished()?;
        end(tx, &mut run, Ending::Closed, "关闭", remarks.noting(task::Status::Closed, None)).await?;
    }
    done("已关闭")
}

pub async fn void(ctx: Ctx, input: RequestWithReason) -> Result<Reply> {
    let remarks = Remarks::by(&ctx.user, REASON.optional(input.reason.as_deref())?);
    let remarks = remarks.noting(task::Status::Voided, None);
    let lookups = Lookups::of(&ctx.app).await?;
    let mut tx = ctx.begin().await?;
    let mut run = input.lock(&tx, &lookups).await?;
    let oversees = oversight::reaches(&ctx, tx.db(), oversight::VOID, &run).await?;
    if !oversees && run.instance.starter_id != ctx.user.id {
        return Err(Error::refused("只有发起人或流程管理员可以作废申请"));
    }
    match run.instance.status {
        Status::Void => {}
        Status::Approved if oversees => {
            run.end(Status::Void, tx.now());
            run.store_note(&tx, &remarks).await?;
            Notices { run: &run, remarks: &remarks }.ended(&mut tx).await?;
            tx.commit(run.audit("作废").field("原因", (), &remarks.comment)).await?;
        }
        Status::Approved => return Err(Error::refused("这份申请已经审批通过，如需作废请联系流程管理员")),
        status => {
            if !(oversees && status == Status::Suspended) {
                run.require_running()?;
            }
            end(tx, &mut run, Ending::Void, "作废", remarks).await?;
        }
    }
    done("已作废")
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecallOutcome {
    /// False if a handler has yet to agree.
    recalled: bool,
    form_code: String,
    record_id: String,
}

/// The tasks whose handlers answer the starter's request to recall.
fn answering<'r>(run: &'r Run) -> impl Iterator<Item = &'r task::Model> {
    run.open_rows().filter(|row| !row.is_assigned_to(&run.instance.starter_id))
}

/// Whether the caller may answer that request. With no such task, an administrator does.
pub async fn may_answer(ctx: &Ctx, db: &Db, run: &Run<'_>, inboxes: &Inboxes) -> Result<bool> {
    if answering(run).next().is_none() {
        return oversight::reaches(ctx, db, oversight::CLOSE, run).await;
    }
    Ok(answering(run).any(|row| inboxes.offer(row, &run.instance)))
}

fn was_done_by(run: &Run, caller_id: &str, status: task::Status) -> bool {
    let mut notes = run.rows.iter().filter(|row| row.kind == task::Kind::Note);
    notes.next_back().is_some_and(|row| row.status == status && row.is_assigned_to(caller_id))
}

pub async fn recall(ctx: Ctx, input: RequestWithReason) -> Result<Reply<RecallOutcome>> {
    let remarks = Remarks::by(&ctx.user, REASON.optional(input.reason.as_deref())?);
    let lookups = Lookups::of(&ctx.app).await?;
    let mut tx = ctx.begin().await?;
    let mut run = input.lock(&tx, &lookups).await?;
    let (form_code, record_id) = (run.instance.form_code.clone(), run.instance.record_id.clone());
    let reply =
        |message: &str, recalled| Ok(Reply::new(message, RecallOutcome { recalled, form_code, record_id }));
    let is_starter = run.instance.starter_id == ctx.user.id;
    if run.instance.status == Status::Recalled
        && (is_starter || was_done_by(&run, &ctx.user.id, task::Status::Recalled))
    {
        return reply("已撤回", true);
    }
    let answers = may_answer(&ctx, tx.db(), &run, &Inboxes::of(&ctx, tx.db()).await?).await?;
    if !is_starter && !answers {
        return Err(Error::refused("只有发起人可以撤回申请，只有当前办理人可以同意撤回"));
    }
    run.require_running()?;

    let is_back_with_starter = run.open_rows().any(|row| row.kind == task::Kind::Submission);
    if is_starter && (is_back_with_starter || !run.state.has_approvals()) {
        end(tx, &mut run, Ending::Recalled, "撤回", remarks.noting(task::Status::Recalled, None)).await?;
        return reply("已撤回，这份申请已回到草稿", true);
    }
    if !is_starter {
        run.instance.recall_time.ok_or_else(|| Error::refused("发起人没有申请撤回，或已被其他办理人拒绝"))?;
        let remarks = remarks.noting(task::Status::Recalled, Some(run.instance.starter_name.clone()));
        end(tx, &mut run, Ending::Recalled, "同意撤回", remarks).await?;
        return reply("已同意撤回", true);
    }
    if run.instance.recall_time.is_none() {
        let remarks = remarks.noting(task::Status::RecallAsked, None);
        (run.instance.recall_time, run.instance.recall_reason) = (Some(tx.now()), remarks.comment.clone());
        run.store_note(&tx, &remarks).await?;
        let notices = Notices { run: &run, remarks: &remarks };
        let text = notices.with_comment("发起人希望撤回这份申请，请决定是否同意。");
        let asked: Vec<_> = answering(&run).map(|row| (row, "申请撤回", text.clone())).collect();
        if asked.is_empty() {
            let message = super::notices::about_request(&run.instance, "申请撤回", text);
            super::notices::to_administrators(&mut tx, message).await?;
        }
        notices.to_handlers(&mut tx, asked, None).await?;
        tx.commit(run.audit("申请撤回").field("原因", (), &remarks.comment)).await?;
    }
    reply("已有人同意过这份申请，已请当前办理人确认撤回", false)
}

pub async fn decline_recall(ctx: Ctx, input: RequestWithReason) -> Result<Reply> {
    let remarks = Remarks::by(&ctx.user, Some(REASON.required(input.reason.as_deref())?));
    let remarks = remarks.noting(task::Status::RecallDeclined, None);
    let lookups = Lookups::of(&ctx.app).await?;
    let mut tx = ctx.begin().await?;
    let mut run = input.lock(&tx, &lookups).await?;
    if run.rows.iter().any(|row| row.is_assigned_to(&ctx.user.id)) {
        run.require_running()?;
    }
    if !may_answer(&ctx, tx.db(), &run, &Inboxes::of(&ctx, tx.db()).await?).await? {
        return Err(Error::refused("只有当前办理人可以拒绝撤回"));
    }
    run.require_running()?;
    if run.instance.recall_time.take().is_some() {
        run.instance.recall_reason = None;
        run.store_note(&tx, &remarks).await?;
        let notices = Notices { run: &run, remarks: &remarks };
        notices.to_starter(&mut tx, "不同意撤回", "办理人不同意撤回，这份申请将继续审批。").await?;
        tx.commit(run.audit("不同意撤回").field("原因", (), &remarks.comment)).await?;
    } else if !was_done_by(&run, &ctx.user.id, task::Status::RecallDeclined) {
        return Err(Error::refused("发起人没有申请撤回，或已被其他办理人拒绝"));
    }
    done("已拒绝撤回")
}
