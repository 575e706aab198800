//! Turns the engine's events into lines of history.

use std::collections::BTreeSet;
use std::time::Duration;

use platform::entity::user;
use platform::prelude::*;
use platform::text::some_names;
use workflow::{Automatic, Command, Directive, Event, NodeKind, Origin, State, TaskId, TaskStatus, VisitId};

use super::decision::{self, Decision, Order};
use super::run::Run;
use super::store::Remarks;
use super::{sight, wording};
use crate::entity::instance;
use crate::entity::task::{self, Kind, Status};
use crate::people;

/// A finished line that belongs to no node.
pub fn note(instance_id: &str, status: Status, remarks: &Remarks, now: Timestamp) -> task::Model {
    let mut row = task::Model {
        id: new_id(),
        instance_id: instance_id.to_owned(),
        kind: Kind::Note,
        status,
        handler_name: wording::SYSTEM.to_owned(),
        comment: remarks.comment.clone(),
        create_time: now,
        end_time: Some(now),
        ..Default::default()
    };
    remarks.actor.inspect(|actor| name(&mut row, actor));
    row
}

fn name(row: &mut task::Model, user: &user::Model) {
    (row.assignee_id, row.assignee) = (Some(user.id.clone()), Some(user.username.clone()));
    row.handler_name = user.realname.clone();
}

/// The rows of one request while one decision is written into them.
pub struct Ledger<'a> {
    run: &'a Run<'a>,
    decision: &'a Decision,
    remarks: &'a Remarks<'a>,
    now: Timestamp,
    pub rows: Vec<task::Model>,
    /// Positions in `rows`. Those past the end of the run's own are new.
    pub changed: BTreeSet<usize>,
    ended: i64,
}

impl<'a> Ledger<'a> {
    pub async fn write(
        db: &Db,
        run: &'a Run<'a>,
        decision: &'a Decision,
        remarks: &'a Remarks<'a>,
        now: Timestamp,
    ) -> Result<Self> {
        let (rows, changed) = (run.rows.clone(), BTreeSet::new());
        let ended = rows.iter().filter(|row| !row.is_open()).count() as i64;
        let mut ledger = Self { run, decision, remarks, now, rows, changed, ended };
        if matches!(decision.order, Order::Start) {
            ledger.add_finished(0, Kind::Submission, Status::Submitted, remarks.actor);
        }
        if let Some((status, target_name)) = remarks.note.clone() {
            let mut row = task::Model { target_name, ..note(&run.instance.id, status, remarks, now) };
            if let Some(at) = decision.order.task().and_then(|number| ledger.position_of(number)) {
                (row.node_id, row.node_name) =
                    (ledger.rows[at].node_id.clone(), ledger.rows[at].node_name.clone());
            }
            ledger.rows.push(row);
            ledger.finish(ledger.rows.len() - 1, status);
        }
        for event in &decision.transition.events {
            ledger.follow(db, event).await?;
        }
        ledger.sign();
        ledger.mark_undone();
        Ok(ledger)
    }

    fn state(&self) -> &'a State {
        &self.decision.transition.state
    }

    fn position_of(&self, number: TaskId) -> Option<usize> {
        self.rows.iter().position(|row| row.number() == Some(number))
    }

    async fn follow(&mut self, db: &Db, event: &Event) -> Result<()> {
        match *event {
            Event::TaskOpened(number) => self.open(db, number).await?,
            Event::TaskAssigned(number) if let Some(at) = self.position_of(number) => {
                self.address(db, at, number).await?;
            }
            Event::TaskClosed(number) if let Some(at) = self.position_of(number) => self.close(at, number),
            Event::TakenBack(number) if let Some(at) = self.position_of(number) => {
                self.rows[at].undone = true;
                self.changed.insert(at);
            }
            Event::Copied { visit, ref users } => {
                for id in users {
                    self.add_finished(visit, Kind::Cc, Status::Copied, self.decision.known.users.get(id));
                }
            }
            Event::Skipped(visit) => {
                let at = self.add_finished(visit, self.kind_at(visit), Status::Skipped, None);
                self.rows[at].comment = Some("找不到办理人".to_owned());
            }
            Event::PassedOver(visit) => {
                let has_line =
                    |row: &task::Model| row.visit == Some(visit as i64) && row.status == Status::PassedOver;
                if !self.rows.iter().any(has_line) {
                    self.add_finished(visit, self.kind_at(visit), Status::PassedOver, None);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn kind_at(&self, visit: VisitId) -> Kind {
        match self.run.definition.node(&self.state().visits[visit].node).map(|node| &node.kind) {
            Some(NodeKind::Start) => Kind::Submission,
            Some(NodeKind::FillIn(_)) => Kind::FillIn,
            Some(NodeKind::Approval(_)) => Kind::Approval,
            _ => Kind::Note,
        }
    }

    fn add(&mut self, visit: VisitId, kind: Kind) -> usize {
        let node_id = self.state().visits[visit].node.clone();
        self.rows.push(task::Model {
            id: new_id(),
            instance_id: self.run.instance.id.clone(),
            kind,
            visit: Some(visit as i64),
            node_name: self.run.node_name(&node_id),
            hidden: self
                .run
                .definition
                .node(&node_id)
                .and_then(|node| sight::hidden_at(node, &self.run.form.fields)),
            node_id,
            handler_name: wording::SYSTEM.to_owned(),
            create_time: self.now,
            ..Default::default()
        });
        self.changed.insert(self.rows.len() - 1);
        self.rows.len() - 1
    }

    fn add_finished(
        &mut self,
        visit: VisitId,
        kind: Kind,
        status: Status,
        user: Option<&user::Model>,
    ) -> usize {
        let at = self.add(visit, kind);
        user.inspect(|user| name(&mut self.rows[at], user));
        self.finish(at, status);
        at
    }

    fn finish(&mut self, at: usize, status: Status) {
        let row = &mut self.rows[at];
        (row.status, row.inbox, row.paused) = (status, None, false);
        (row.end_time, row.ordinal) = (Some(self.now), self.ended);
        self.ended += 1;
        self.changed.insert(at);
    }

    async fn open(&mut self, db: &Db, number: TaskId) -> Result<()> {
        let task = &self.state().tasks[number];
        let at = self.add(task.visit, self.kind_at(task.visit));
        self.address(db, at, number).await?;
        let row = &mut self.rows[at];
        row.engine_task = Some(number as i64);
        row.paused = self.run.instance.status == instance::Status::Suspended;
        let due = self.run.definition.node(&row.node_id).and_then(|node| node.approval()?.due);
        row.due_time = due.map(|due| self.now.plus(Duration::from_secs(due.seconds.into())));
        if let Some(Origin::Delegated { by }) = &task.origin {
            (row.principal_id, row.principal_name) =
                (Some(by.clone()), Some(self.decision.known.name_of(by)));
        }
        if let Order::Directive(Directive::Vacate { task: vacated }) = self.decision.order {
            let vacated = &self.run.state.tasks[vacated];
            row.vacated_by = vacated.assignee.clone().filter(|_| vacated.visit == task.visit);
        }
        Ok(())
    }

    /// Puts an open task in its assignee's inbox, or its pool's.
    async fn address(&mut self, db: &Db, at: usize, number: TaskId) -> Result<()> {
        let (task, known) = (&self.state().tasks[number], &self.decision.known);
        let handler_name = decision::handler_name(db, self.run, known, task).await?;
        let row = &mut self.rows[at];
        row.pool =
            task.pool.as_ref().map(|pool| people::pool_key(&people::by_id(&self.run.lookups.catalog, pool)));
        row.inbox = task.assignee.clone().or(row.pool.clone());
        row.assignee = task.assignee.as_ref().and_then(|id| Some(known.users.get(id)?.username.clone()));
        (row.assignee_id, row.handler_name) = (task.assignee.clone(), handler_name);
        self.changed.insert(at);
        Ok(())
    }

    fn close(&mut self, at: usize, number: TaskId) {
        let task = &self.state().tasks[number];
        let status = match (task.status, self.rows[at].kind) {
            (TaskStatus::Approved, _) if task.automatic.is_some() => Status::Skipped,
            (TaskStatus::Refused, _) if task.automatic.is_some() => Status::Lapsed,
            (TaskStatus::Approved | TaskStatus::Refused, _) if task.advice => Status::Resolved,
            (TaskStatus::Approved, Kind::Submission) => Status::Submitted,
            (TaskStatus::Approved, Kind::FillIn) => Status::Filled,
            (TaskStatus::Approved | TaskStatus::TakenBack, _) => Status::Approved,
            (TaskStatus::Refused, _) => Status::Refused,
            (TaskStatus::Returned, _) => Status::Returned,
            (TaskStatus::Transferred, _) if matches!(self.decision.order, Order::Command { .. }) => {
                Status::Transferred
            }
            (TaskStatus::Transferred, _) => Status::Reassigned,
            (TaskStatus::Delegated, _) => Status::Delegated,
            (TaskStatus::Deferred, _) => Status::Waiting,
            (TaskStatus::PassedOver, _) => Status::PassedOver,
            (TaskStatus::Cancelled | TaskStatus::Removed | TaskStatus::Open | TaskStatus::Queued, _) => {
                Status::Cancelled
            }
        };
        self.rows[at].comment = task.automatic.map(|why| match why {
            Automatic::Starter => "办理人就是发起人".to_owned(),
            Automatic::Repeated => "办理人已在前面的节点同意".to_owned(),
            Automatic::Overdue => "超过办理期限，由系统自动处理".to_owned(),
        });
        self.finish(at, status);
    }

    /// Writes on the task that was acted on who did so, what they said, and where it went.
    fn sign(&mut self) {
        let Some(number) = self.decision.order.task() else { return };
        let Some(at) = self.position_of(number) else { return };
        let visit = self.state().tasks[number].visit;
        for user in &self.remarks.copies {
            self.add_finished(visit, Kind::Cc, Status::Copied, Some(user));
        }
        if self.rows[at].is_open() || !self.run.rows[at].is_open() || self.remarks.note.is_some() {
            return;
        }
        let successors = self.rows[self.run.rows.len()..].iter().filter(|row| row.engine_task.is_some());
        let successors = some_names(successors.map(|row| &row.handler_name));
        let row = &mut self.rows[at];
        row.comment = self.remarks.comment.clone().or(row.comment.take());
        row.files = (!self.remarks.files.is_empty()).then(|| self.remarks.files.join(","));
        row.target_name = match (&self.decision.order, row.status) {
            (Order::Command { command: Command::Return { node }, .. }, _) => Some(self.run.node_name(node)),
            (_, Status::Transferred | Status::Delegated | Status::Reassigned | Status::Waiting) => {
                Some(successors)
            }
            _ => None,
        };
        if let (Order::Command { user, .. }, Some(actor)) = (&self.decision.order, self.remarks.actor)
            && *user != actor.id
        {
            (row.principal_id, row.principal_name) =
                (row.assignee_id.clone(), Some(row.handler_name.clone()));
            name(row, actor);
        }
    }

    /// The return itself, and tasks that nobody got to, have nothing to take back.
    fn mark_undone(&mut self) {
        let visits = &self.state().visits;
        for (at, row) in self.rows.iter_mut().enumerate() {
            let is_undone = row.visit.is_some_and(|visit| visits[visit as usize].undone);
            if is_undone && !row.undone && !matches!(row.status, Status::Returned | Status::Cancelled) {
                row.undone = true;
                self.changed.insert(at);
            }
        }
    }
}
