//! The ways in which a task passes to someone else.

use super::Run;
use super::assign::Handler;
use crate::{
    Approver, Automatic, Button, DueAction, Event, Origin, Query, Refusal, Task, TaskId, TaskStatus, Voting,
    WhenNobody,
};

impl Run<'_> {
    pub(super) fn transfer(&mut self, task: TaskId, user: &str, to: &str) -> Result<(), Refusal> {
        let origin = Origin::Transferred { from: user.to_owned() };
        if self.is_repeat(task, user, TaskStatus::Transferred) && self.went_to(task, to, &origin) {
            return Ok(());
        }
        self.require_button(task, user, Button::Transfer)?;
        self.require_newcomers(task, user, &[to.to_owned()])?;
        self.hand_on(task, Handler::Person(to.to_owned()), origin);
        self.tally(self.state.tasks[task].visit)
    }

    pub(super) fn reassign(&mut self, task: TaskId, to: &str) -> Result<(), Refusal> {
        let Task { visit, ref assignee, status, .. } = self.state.tasks[task];
        let origin = Origin::Transferred { from: assignee.clone().unwrap_or_default() };
        if self.is_repeat(task, to, TaskStatus::Open)
            || status == TaskStatus::Transferred && self.went_to(task, to, &origin)
        {
            return Ok(());
        }
        self.require_open(task)?;
        self.require_present(&[to.to_owned()])?;
        self.require_not_starter(visit, to)?;
        if !self.state.tasks[task].advice && self.voters(visit).contains(to) {
            return Err(Refusal::AlreadySigner);
        }
        self.hand_on(task, Handler::Person(to.to_owned()), origin);
        self.tally(visit)
    }

    pub(super) fn delegate(&mut self, task: TaskId, user: &str, to: &str) -> Result<(), Refusal> {
        let origin = Origin::Delegated { by: user.to_owned() };
        if self.is_repeat(task, user, TaskStatus::Delegated) && self.went_to(task, to, &origin) {
            return Ok(());
        }
        self.require_button(task, user, Button::Delegate)?;
        if to == user {
            return Err(Refusal::Oneself);
        }
        self.require_present(&[to.to_owned()])?;
        self.require_not_starter(self.state.tasks[task].visit, to)?;
        self.close(task, TaskStatus::Delegated);
        self.resume_later(task);
        self.queue_in_seat(task, Handler::Person(to.to_owned()), origin).advice = true;
        self.tally(self.state.tasks[task].visit)
    }

    pub(super) fn vacate(&mut self, task: TaskId) -> Result<(), Refusal> {
        let Task { visit, assignee, pool, status, .. } = &self.state.tasks[task];
        // Nobody can stand in for a starter who is to correct their own request.
        if *status != TaskStatus::Open || self.approval_at(*visit).is_none() {
            return Ok(());
        }
        let is_vacant = match (assignee, pool) {
            (Some(user), _) => self.facts.gone.contains(user),
            (None, Some(pool)) => self.claimants(*visit, pool)?.is_empty(),
            (None, None) => false,
        };
        if !is_vacant {
            return Ok(());
        }
        let visit = *visit;
        self.replace_absentee(task)?;
        self.tally(visit)
    }

    /// Gives a live task back to its pool or, failing that, does as the node does when it finds nobody.
    pub(super) fn replace_absentee(&mut self, task: TaskId) -> Result<(), Refusal> {
        let Task { visit, seat, advice, assignee, pool, .. } = self.state.tasks[task].clone();
        let nobody = || Refusal::NobodyFound(self.definition.label(self.node_of(visit)));
        let approval = self.approval_at(visit).ok_or_else(nobody)?;
        if let Some(pool) = pool
            && !self.claimants(visit, &pool)?.is_empty()
        {
            self.hand_on(
                task,
                Handler::Pool(pool),
                Origin::Transferred { from: assignee.unwrap_or_default() },
            );
            return Ok(());
        }
        let can_approve = |other: &Task| other.visit == visit && other.seat != seat && other.is_live();
        // Without this task, a signer who was added to its seat would cast the seat's vote alone.
        let shares_seat = |(id, other): (TaskId, &Task)| {
            let counts = other.is_live() && !other.advice || other.is_vote(TaskStatus::Approved);
            id != task && (other.visit, other.seat) == (visit, seat) && counts
        };
        let covered = approval.effective_voting() == Voting::Any
            && self.state.tasks.iter().any(can_approve)
            && !self.state.tasks.iter().enumerate().any(shares_seat);
        if advice || covered || approval.when_nobody == WhenNobody::Skip {
            self.close(task, TaskStatus::Removed);
        } else {
            let stand_in = self.stand_in(visit, &approval.when_nobody)?;
            self.hand_on(task, stand_in, Origin::StandIn);
        }
        Ok(())
    }

    pub(super) fn overdue(&mut self, task: TaskId) -> Result<(), Refusal> {
        let Task { visit, status, .. } = self.state.tasks[task];
        let due = self.approval_at(visit).and_then(|approval| approval.due);
        let Some(due) = due.filter(|_| status == TaskStatus::Open) else { return Ok(()) };
        let decision = match due.action {
            DueAction::Approve => TaskStatus::Approved,
            DueAction::Refuse => TaskStatus::Refused,
            DueAction::Escalate if self.escalate(task)? => return self.tally(visit),
            DueAction::Escalate | DueAction::Remind => {
                self.events.push(Event::Reminded(task));
                return Ok(());
            }
        };
        self.state.tasks[task].automatic = Some(Automatic::Overdue);
        self.decide(task, decision)
    }

    /// False if there is nobody higher to turn to.
    fn escalate(&mut self, task: TaskId) -> Result<bool, Refusal> {
        let Task { visit, assignee, pool, .. } = self.state.tasks[task].clone();
        if pool == Some(Approver::Administrator) {
            return Ok(false);
        }
        if let Some(user) = &assignee {
            let heads = self.people(Query::HeadsOf(user.clone()))?;
            // Two heads of one department would otherwise pass it back and forth.
            let is_new =
                |head: &str| !self.state.tasks.iter().any(|t| t.visit == visit && t.is_assigned_to(head));
            if let Some(head) =
                heads.iter().find(|head| is_new(head) && self.require_not_starter(visit, head).is_ok())
            {
                self.hand_on(task, Handler::Person(head.clone()), Origin::Head { of: user.clone() });
                return Ok(true);
            }
        }
        let administered = !self.people(Query::Rule(Approver::Administrator))?.is_empty();
        if administered {
            let origin = Origin::Transferred { from: assignee.unwrap_or_default() };
            self.hand_on(task, Handler::Pool(Approver::Administrator), origin);
        }
        Ok(administered)
    }

    fn hand_on(&mut self, task: TaskId, handler: Handler, origin: Origin) {
        self.close(task, TaskStatus::Transferred);
        let advice = self.state.tasks[task].advice;
        self.queue_in_seat(task, handler, origin).advice = advice;
    }

    /// Puts a new task next in line in the seat of this one.
    pub(super) fn queue_in_seat(&mut self, task: TaskId, handler: Handler, origin: Origin) -> &mut Task {
        let Task { visit, seat, turn, .. } = self.state.tasks[task];
        let id = self.state.tasks.len();
        self.state.tasks.push(Task::queued(visit, seat, turn, handler, Some(origin)));
        &mut self.state.tasks[id]
    }

    /// Queues a closed task again for its assignee.
    pub(super) fn resume_later(&mut self, task: TaskId) {
        let Task { assignee, pool, .. } = self.state.tasks[task].clone();
        self.queue_in_seat(task, Handler::Person(assignee.unwrap_or_default()), Origin::Resumed).pool = pool;
    }

    /// Whether this task led to one for that user.
    pub(super) fn went_to(&self, task: TaskId, user: &str, origin: &Origin) -> bool {
        let visit = self.state.tasks[task].visit;
        let mut later = self.state.tasks[task..].iter().filter(|other| other.visit == visit);
        later.any(|other| other.is_assigned_to(user) && other.origin.as_ref() == Some(origin))
    }
}
