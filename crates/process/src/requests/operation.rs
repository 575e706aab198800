//! What the caller can do with one task.

use std::collections::BTreeSet;

use platform::prelude::*;
use workflow::{Button, Command, Node, Vote};

use super::decision::{NextUsers, TaskEffect};
use super::detail::{self, ProcessRequestDetail};
use super::inboxes::Inboxes;
use super::passing::ByTaskId;
use super::run::{self, Run};
use super::task_lists::ProcessTask;
use super::{deciding, wording};
use crate::entity::task::{self, Kind, Status};
use crate::lookups::Lookups;
use crate::records;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskOperation {
    task: ProcessTask,
    request: ProcessRequestDetail,
    /// What the caller may do now.
    buttons: Vec<TaskButton>,
    editable_fields: Vec<String>,
    /// For approving.
    comment_required: bool,
    refusal_comment_required: bool,
    /// Whether `ccUsers` may be sent.
    can_copy: bool,
    /// Whom `removeSigner` can remove.
    signers: Vec<TaskSigner>,
    /// What approving would do, with the record as it stands.
    next: Option<TaskEffect>,
    /// Why there is nothing to do, or why the task has come to the caller.
    explanation: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct TaskSigner {
    user_name: String,
    name: String,
}

#[derive(Serialize, JsonSchema)]
pub struct TaskButton {
    code: TaskButtonCode,
    name: &'static str,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum TaskButtonCode {
    Claim,
    Unclaim,
    Transfer,
    Delegate,
    AddSigner,
    RemoveSigner,
    Return,
    Refuse,
    Approve,
    Resubmit,
    Submit,
    Resolve,
    TakeBack,
}

/// A task whose request the caller may read.
struct Seen<'a> {
    run: Run<'a>,
    row: task::Model,
    inboxes: Inboxes,
}

impl<'a> Seen<'a> {
    async fn load(ctx: &Ctx, lookups: &'a Lookups, task_id: &str) -> Result<Self> {
        let run = Run::read(&ctx.app, lookups, run::of_task(task_id), "任务").await?;
        let (row, inboxes) = (run.row(task_id)?, Inboxes::of(ctx, ctx.db()).await?);
        if records::is_readable(ctx, &run.record).await? {
            Ok(Self { run, row, inboxes })
        } else if inboxes.pooled(&row) || inboxes.proxied(&row, &run.instance) {
            // Someone who follows a notice too late is told what became of the task.
            Err(run.nothing_to_do(&row, &ctx.user.id))
        } else {
            Err(Error::missing("任务"))
        }
    }

    fn is_offered(&self) -> bool {
        !self.row.paused && self.inboxes.offer(&self.row, &self.run.instance)
    }

    /// The engine's number for it, if the caller can decide it now.
    fn in_hand(&self) -> Option<workflow::TaskId> {
        self.row.number().filter(|_| self.is_offered() && self.row.assignee_id.is_some())
    }

    /// The engine's number for it, if the caller waits for signers whom they put before them.
    fn put_aside(&self) -> Option<workflow::TaskId> {
        let is_waiting = self.row.status == Status::Waiting && self.row.is_assigned_to(&self.inboxes.own);
        self.row.number().filter(|_| is_waiting && self.run.require_running().is_ok())
    }

    fn buttons(&self) -> Vec<TaskButton> {
        use TaskButtonCode::*;
        let Self { run, row, inboxes } = self;
        let mut buttons = Vec::new();
        if let Some(task) = self.in_hand() {
            buttons.extend(row.pool.is_some().then_some((Unclaim, "取消签收")));
            let allowed = run.definition.buttons(&run.state, task);
            let offered = [
                (Button::Transfer, Transfer),
                (Button::Delegate, Delegate),
                (Button::AddSigner, AddSigner),
                (Button::RemoveSigner, RemoveSigner),
                (Button::Return, Return),
                (Button::Refuse, Refuse),
            ];
            let offered = offered.into_iter().filter(|(button, _)| allowed.contains(button));
            buttons.extend(offered.map(|(button, code)| (code, button.label())));
            buttons.push(match row.kind {
                _ if run.is_delegated(row) => (Resolve, "完成委派"),
                Kind::Submission => (Resubmit, "重新提交"),
                Kind::FillIn => (Submit, "提交"),
                _ => (Approve, "同意"),
            });
        } else if self.is_offered() {
            buttons.push((Claim, "签收"));
        } else if self
            .put_aside()
            .is_some_and(|task| !run.definition.removable_signers(&run.state, task).is_empty())
        {
            buttons.push((RemoveSigner, Button::RemoveSigner.label()));
        } else if detail::can_take_back(run, row, inboxes) {
            buttons.push((TakeBack, Button::TakeBack.label()));
        }
        buttons.into_iter().map(|(code, name)| TaskButton { code, name }).collect()
    }

    fn explanation(&self) -> Option<String> {
        let Self { run, row, inboxes } = self;
        if !self.is_offered() {
            return Some(wording::nothing_to_do(row, &run.instance, &inboxes.own));
        }
        let is_cause = |earlier: &&task::Model| earlier.end_time == Some(row.create_time);
        let sent_by = run.rows.iter().filter(is_cause).find_map(|by| {
            let did = match by.status {
                Status::Returned => "退回了这份申请",
                Status::Transferred => "把该任务转办给您",
                Status::Delegated => "委派您办理，完成后任务将回到对方",
                Status::Resolved => "已完成您的委派",
                Status::Waiting | Status::SignerAdded => "请您加签",
                _ => return None,
            };
            let said = by.comment.as_ref().map(|comment| format!("：{comment}")).unwrap_or_default();
            Some(format!("{}{did}{said}", by.handler_name))
        });
        let proxied =
            inboxes.proxied(row, &run.instance).then(|| format!("您正在代理{}办理", row.handler_name));
        [proxied, sent_by].into_iter().flatten().reduce(|first, second| format!("{first}。{second}"))
    }

    async fn signers(&self, db: &Db, task: workflow::TaskId) -> Result<Vec<TaskSigner>> {
        let state = &self.run.state;
        let removable = self.run.definition.removable_signers(state, task);
        let ids: Vec<&String> =
            removable.into_iter().filter_map(|task| state.tasks[task].assignee.as_ref()).collect();
        let mut users =
            if ids.is_empty() { Default::default() } else { platform::directory::users(db, &ids).await? };
        let users = ids.into_iter().filter_map(|id| users.remove(id));
        Ok(users.map(|user| TaskSigner { user_name: user.username, name: user.realname }).collect())
    }

    /// None if approving would be refused, which an edit may yet change.
    async fn next(&self, ctx: &Ctx) -> Result<Option<TaskEffect>> {
        let order = self.run.order(ctx, ctx.db(), &self.row, Command::Complete(Vote::Approve)).await?;
        match self.run.decide(ctx.db(), order, &NextUsers::new()).await {
            Ok(decision) => decision.effect(ctx.db(), &self.run).await.map(Some),
            Err(Error::Refused(_)) => Ok(None),
            Err(fault) => Err(fault),
        }
    }
}

pub async fn task(ctx: Ctx, input: ByTaskId) -> Result<TaskOperation> {
    let lookups = Lookups::of(&ctx.app).await?;
    let seen = Seen::load(&ctx, &lookups, &input.task_id).await?;
    let Seen { run, row, inboxes } = &seen;
    let hidden = Vec::from_iter(platform::text::comma_parts(row.hidden.as_deref().unwrap_or_default()));
    let request = detail::describe(&ctx, run, inboxes, &hidden).await?;
    let (editable_fields, next) = match seen.in_hand() {
        Some(_) => (deciding::editable_fields(run, row).cloned().collect(), seen.next(&ctx).await?),
        None => Default::default(),
    };
    let signers = match seen.in_hand().or(seen.put_aside()) {
        Some(task) => seen.signers(ctx.db(), task).await?,
        None => Vec::new(),
    };
    let policies =
        run.definition.node(&row.node_id).and_then(Node::approval).filter(|_| seen.in_hand().is_some());
    let requires_comment = |vote| policies.is_some_and(|policies| policies.comment.is_required(vote));
    Ok(TaskOperation {
        task: ProcessTask::new(row, &run.instance, &request.record.summary, &inboxes.principals),
        request,
        buttons: seen.buttons(),
        editable_fields,
        comment_required: requires_comment(Vote::Approve),
        refusal_comment_required: requires_comment(Vote::Refuse),
        can_copy: policies.is_some_and(|policies| policies.buttons.contains(&Button::Cc)),
        signers,
        next,
        explanation: seen.explanation(),
    })
}

pub async fn buttons(ctx: Ctx, input: ByTaskId) -> Result<Vec<TaskButton>> {
    let lookups = Lookups::of(&ctx.app).await?;
    Ok(Seen::load(&ctx, &lookups, &input.task_id).await?.buttons())
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PassedNodesQuery {
    process_instance_id: String,
    /// Gives only the nodes that this task can be returned to.
    task_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PassedNode {
    node_id: String,
    node_name: String,
    /// Who acted there.
    handler_name: String,
}

/// In the order in which they were reached.
pub async fn passed_nodes(ctx: Ctx, input: PassedNodesQuery) -> Result<Vec<PassedNode>> {
    let lookups = Lookups::of(&ctx.app).await?;
    let run = detail::readable(&ctx, &lookups, &input.process_instance_id).await?;
    let acted = || {
        let passing = [Status::Submitted, Status::Approved, Status::Filled, Status::Skipped];
        run.rows.iter().filter(move |row| !row.undone && passing.contains(&row.status))
    };
    let visits: BTreeSet<usize> = match input.task_id.filter(|id| !id.is_empty()) {
        None => acted().filter_map(|row| Some(row.visit? as usize)).collect(),
        Some(id) => {
            let task = run.require_open(&run.row(&id)?, &ctx.user.id)?;
            run.definition.return_targets(&run.state, task).into_iter().collect()
        }
    };
    let node = |visit: usize| {
        let node_id = run.state.visits[visit].node.clone();
        let handlers = acted().filter(|row| row.visit == Some(visit as i64)).map(|row| &row.handler_name);
        PassedNode {
            node_name: run.node_name(&node_id),
            node_id,
            handler_name: platform::text::some_names(handlers),
        }
    };
    Ok(visits.into_iter().map(node).collect())
}
