//! Who may act on a task, and the plain things to do with one.

use super::Run;
use crate::{
    Approver, Button, Definition, Event, NodeKind, Query, Refusal, State, Task, TaskId, TaskStatus, VisitId,
    Vote,
};

impl Definition {
    /// What can be done with a task now, besides approving it.
    pub fn buttons(&self, state: &State, task: TaskId) -> Vec<Button> {
        let Some(status) = state.tasks.get(task).map(|task| task.status) else { return Vec::new() };
        let is_usable = |button: &Button| match button {
            _ if !self.offers(state, task, *button) => false,
            Button::TakeBack => self.plan_take_back(state, task).is_ok(),
            Button::RemoveSigner => !self.removable_signers(state, task).is_empty(),
            Button::Return => self.valid_returns(state, task).next().is_some(),
            _ => status == TaskStatus::Open,
        };
        Button::ALL.into_iter().filter(is_usable).collect()
    }

    /// A delegate only answers, and the starter only resubmits.
    pub(super) fn offers(&self, state: &State, task: TaskId, button: Button) -> bool {
        let Some(node) = self.node(state.node_of(task)) else { return false };
        let fits = match button {
            Button::Refuse => !matches!(node.kind, NodeKind::FillIn(_)),
            Button::Cc => true,
            _ => !state.tasks[task].advice,
        };
        fits && node.approval().is_some_and(|approval| approval.buttons.contains(&button))
    }
}

impl Run<'_> {
    fn in_pool(&self, task: TaskId, user: &str) -> Result<bool, Refusal> {
        let Some(pool) = &self.state.tasks[task].pool else { return Ok(false) };
        Ok(self.people(Query::Rule(pool.clone()))?.iter().any(|member| member == user))
    }

    pub(super) fn claimants(&self, visit: VisitId, pool: &Approver) -> Result<Vec<&str>, Refusal> {
        let members = self.people(Query::Rule(pool.clone()))?.iter().map(String::as_str);
        Ok(members.filter(|member| self.require_not_starter(visit, member).is_ok()).collect())
    }

    pub(super) fn require_open(&self, task: TaskId) -> Result<(), Refusal> {
        Err(match self.state.tasks[task].status {
            TaskStatus::Open => return Ok(()),
            TaskStatus::Queued => Refusal::NotYet,
            TaskStatus::Cancelled => Refusal::Cancelled,
            TaskStatus::Transferred | TaskStatus::Delegated | TaskStatus::Deferred => Refusal::HandedOn,
            TaskStatus::Removed | TaskStatus::PassedOver => Refusal::Withdrawn,
            TaskStatus::Approved | TaskStatus::Refused | TaskStatus::Returned | TaskStatus::TakenBack => {
                Refusal::AlreadyHandled
            }
        })
    }

    /// The task is open and this user's. A stranger learns nothing about it.
    fn require_own(&self, task: TaskId, user: &str) -> Result<(), Refusal> {
        match &self.state.tasks[task].assignee {
            Some(assignee) if assignee == user => self.require_open(task),
            _ if !self.in_pool(task, user)? => Err(Refusal::NotYours),
            Some(assignee) => Err(Refusal::ClaimedBy(assignee.clone())),
            None => self.require_open(task).and(Err(Refusal::Unclaimed)),
        }
    }

    /// The task is open, this user's, and has this button.
    pub(super) fn require_button(&self, task: TaskId, user: &str, button: Button) -> Result<(), Refusal> {
        self.require_own(task, user)?;
        match self.approval_at(self.state.tasks[task].visit) {
            None => Err(Refusal::StarterOnlyResubmits),
            Some(_) if self.definition.offers(&self.state, task, button) => Ok(()),
            Some(_) => Err(Refusal::NotOffered(button)),
        }
    }

    pub(super) fn is_repeat(&self, task: TaskId, user: &str, status: TaskStatus) -> bool {
        self.state.tasks[task].status == status && self.state.tasks[task].is_assigned_to(user)
    }

    pub(super) fn claim(&mut self, task: TaskId, user: &str) -> Result<(), Refusal> {
        match self.require_own(task, user) {
            Err(Refusal::Unclaimed) => {}
            already_theirs_or_refused => return already_theirs_or_refused,
        }
        let Task { visit, pool, .. } = &self.state.tasks[task];
        self.require_not_starter(*visit, user)?;
        // A second vote, only where the pool has nobody else to give it.
        let voters = self.voters(*visit);
        if let Some(pool) = pool.as_ref().filter(|_| voters.contains(user))
            && self.claimants(*visit, pool)?.iter().any(|member| !voters.contains(member))
        {
            return Err(Refusal::SecondVote);
        }
        self.state.tasks[task].assignee = Some(user.to_owned());
        self.events.push(Event::TaskAssigned(task));
        Ok(())
    }

    pub(super) fn unclaim(&mut self, task: TaskId, user: &str) -> Result<(), Refusal> {
        match self.require_own(task, user) {
            Err(Refusal::Unclaimed) => return Ok(()),
            checked => checked?,
        }
        self.state.tasks[task].pool.as_ref().ok_or(Refusal::NotPooled)?;
        self.state.tasks[task].assignee = None;
        self.events.push(Event::TaskAssigned(task));
        Ok(())
    }

    pub(super) fn complete(&mut self, task: TaskId, user: &str, vote: Vote) -> Result<(), Refusal> {
        let status = if vote == Vote::Approve { TaskStatus::Approved } else { TaskStatus::Refused };
        if self.is_repeat(task, user, status) {
            return Ok(());
        }
        match vote {
            Vote::Approve => self.require_own(task, user)?,
            Vote::Refuse => self.require_button(task, user, Button::Refuse)?,
        }
        if vote == Vote::Approve && !self.state.tasks[task].advice {
            self.record_choices(self.node_of(self.state.tasks[task].visit))?;
        }
        self.decide(task, status)
    }
}
