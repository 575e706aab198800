//! What a handler can do with a task other than decide it: take it, pass it on, bring in others, take it back.

use platform::prelude::*;
use platform::text::{comma_parts, some_names};
use workflow::{Command, Place};

use super::deciding::COMMENT;
use super::decision::{NextUsers, Order};
use super::inboxes::Inboxes;
use super::run::{self, Run};
use super::store::Remarks;
use crate::entity::task::Status;
use crate::lookups::Lookups;
use crate::people;

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ByTaskId {
    pub task_id: String,
}

/// Gives the id of the task that the caller now has or, failing that, of the one that they acted on.
async fn perform(
    ctx: &Ctx,
    task_id: &str,
    verb: &str,
    remarks: Remarks<'_>,
    command: impl FnOnce(&Run, workflow::TaskId) -> Result<Command>,
) -> Result<Reply<ByTaskId>> {
    let lookups = Lookups::of(&ctx.app).await?;
    let mut tx = ctx.begin().await?;
    let mut run = Run::lock(&tx, &lookups, run::of_task(task_id), "任务").await?;
    let row = run.row(task_id)?;
    let (user, task) = match remarks.note {
        Some((Status::TakenBack, _)) if row.principal_id.is_some() && !row.is_open() => {
            let holder = run.speaks_for(&row, &Inboxes::of(ctx, tx.db()).await?);
            holder.ok_or_else(|| Error::refused("只有本人，或仍在代理期内的代理人可以取回"))?
        }
        _ => run.seat(ctx, tx.db(), &row).await?,
    };
    let order = Order::Command { user: user.clone(), task, command: command(&run, task)? };
    let decision = run.decide_for(ctx, tx.db(), &row, order, &NextUsers::new()).await?;
    // Adding or removing a signer whose turn has not come changes the state without an event.
    if decision.transition.state != run.state {
        let target = remarks.note.as_ref().and_then(|(_, target)| target.clone());
        let audit =
            run.audit_at(verb, &row.node_name).field("人员", (), target).field("意见", (), &remarks.comment);
        run.store(&mut tx, decision, &remarks).await?;
        tx.commit(audit).await?;
    }
    let held = run.open_rows().find(|open| open.node_id == row.node_id && open.is_assigned_to(&user));
    let task_id = held.filter(|_| !row.is_open()).map_or(task_id, |open| &open.id).to_owned();
    Ok(Reply::new(format!("已{verb}"), ByTaskId { task_id }))
}

pub async fn claim(ctx: Ctx, input: ByTaskId) -> Result<Reply<ByTaskId>> {
    perform(&ctx, &input.task_id, "签收", Remarks::by(&ctx.user, None), |_, _| Ok(Command::Claim)).await
}

pub async fn unclaim(ctx: Ctx, input: ByTaskId) -> Result<Reply<ByTaskId>> {
    perform(&ctx, &input.task_id, "取消签收", Remarks::by(&ctx.user, None), |_, _| Ok(Command::Unclaim)).await
}

pub async fn take_back(ctx: Ctx, input: ByTaskId) -> Result<Reply<ByTaskId>> {
    let remarks = Remarks::by(&ctx.user, None).noting(Status::TakenBack, None);
    perform(&ctx, &input.task_id, "取回", remarks, |run, _| {
        run.require_running().map(|()| Command::TakeBack)
    })
    .await
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskForUser {
    pub task_id: String,
    pub user_name: String,
    pub comment: Option<String>,
}

impl TaskForUser {
    async fn pass_on(
        &self,
        ctx: &Ctx,
        verb: &str,
        command: fn(String) -> Command,
    ) -> Result<Reply<ByTaskId>> {
        let to = people::picked_one(ctx.db(), "userName", &self.user_name).await?;
        let remarks = Remarks::by(&ctx.user, COMMENT.optional(self.comment.as_deref())?);
        perform(ctx, &self.task_id, &format!("{verb}给{}", to.realname), remarks, |_, _| {
            Ok(command(to.id.clone()))
        })
        .await
    }
}

pub async fn transfer(ctx: Ctx, input: TaskForUser) -> Result<Reply<ByTaskId>> {
    input.pass_on(&ctx, "转办", |to| Command::Transfer { to }).await
}

pub async fn delegate(ctx: Ctx, input: TaskForUser) -> Result<Reply<ByTaskId>> {
    input.pass_on(&ctx, "委派", |to| Command::Delegate { to }).await
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum SignerPosition {
    Before,
    After,
    Parallel,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewSigners {
    task_id: String,
    /// One username, or several joined by commas.
    user_name: String,
    position: SignerPosition,
    comment: Option<String>,
}

pub async fn add_signer(ctx: Ctx, input: NewSigners) -> Result<Reply<ByTaskId>> {
    let signers =
        people::picked(ctx.db(), "userName", &Vec::from_iter(comma_parts(&input.user_name))).await?;
    if signers.is_empty() {
        return Err(Error::field("userName", "请选择人员"));
    }
    let remarks = Remarks::by(&ctx.user, COMMENT.optional(input.comment.as_deref())?);
    let names = Some(some_names(signers.iter().map(|user| &user.realname)));
    let (place, remarks) = match input.position {
        // The caller's own line then shows it.
        SignerPosition::Before => (Place::Before, remarks),
        SignerPosition::After => (Place::After, remarks.noting(Status::SignerAdded, names)),
        SignerPosition::Parallel => (Place::Parallel, remarks.noting(Status::SignerAdded, names)),
    };
    let users = signers.into_iter().map(|user| user.id).collect();
    perform(&ctx, &input.task_id, "加签", remarks, |_, _| Ok(Command::AddSigner { users, place })).await
}

pub async fn remove_signer(ctx: Ctx, input: TaskForUser) -> Result<Reply<ByTaskId>> {
    let signer = platform::entity::user::named(&input.user_name).one(ctx.db()).await?;
    let signer =
        signer.ok_or_else(|| Error::field("userName", format!("用户“{}”不存在", input.user_name)))?;
    let remarks = Remarks::by(&ctx.user, COMMENT.optional(input.comment.as_deref())?);
    let remarks = remarks.noting(Status::SignerRemoved, Some(signer.realname.clone()));
    perform(&ctx, &input.task_id, "减签", remarks, |run, own| {
        let visit = run.state.tasks[own].visit;
        let is_theirs =
            |task: &workflow::Task| task.visit == visit && task.assignee.as_ref() == Some(&signer.id);
        let signer_task = run.state.tasks.iter().rposition(is_theirs);
        let refusal = || Error::field("userName", format!("{}不是该节点的审批人", signer.realname));
        Ok(Command::RemoveSigner { signer: signer_task.ok_or_else(refusal)? })
    })
    .await
}
