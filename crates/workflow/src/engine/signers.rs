//! Adding people to an open visit, and removing them.

use std::collections::BTreeSet;

use super::Run;
use super::assign::Handler;
use super::votes::Count;
use crate::structure::MAX_PEOPLE;
use crate::{Button, Definition, Origin, Place, Refusal, State, Task, TaskId, TaskStatus, VisitId};

impl Definition {
    /// The tasks that the handler of this one may remove: those of their fellows who have not answered or,
    /// while they wait for signers whom they put before them, those signers.
    pub fn removable_signers(&self, state: &State, task: TaskId) -> Vec<TaskId> {
        let Some(own) = state.tasks.get(task) else { return Vec::new() };
        // Else a starter could clear the node of everyone but themselves, or a friend whom they bring in.
        let is_guest = state.tasks.iter().filter(|other| other.visit == own.visit).any(|other| {
            other.seat == own.seat && other.is_assigned_to(&state.starter) && !other.advice
                || other.assignee == own.assignee && matches!(other.origin, Some(Origin::Added { .. }))
        });
        // A guest's seat stays one when it is handed on.
        let seat = || state.tasks.iter().filter(|other| (other.visit, other.seat) == (own.visit, own.seat));
        let is_guest = is_guest
            || seat().any(|other| matches!(other.origin, Some(Origin::Added { .. })))
                && seat().next().is_some_and(|first| first.assignee != own.assignee);
        let is_removable = |&id: &TaskId| {
            let other = &state.tasks[id];
            let added_by_them = matches!(&other.origin, Some(Origin::Added { by }) if own.is_assigned_to(by));
            let allowed = match own.status {
                TaskStatus::Open if is_guest => added_by_them,
                TaskStatus::Open => !other.advice && other.origin != Some(Origin::Resumed),
                TaskStatus::Deferred => id > task && other.seat == own.seat && added_by_them,
                _ => false,
            };
            allowed && id != task && other.is_live()
        };
        let offered = self.offers(state, task, Button::RemoveSigner);
        state.tasks_of(own.visit).into_iter().filter(|id| offered && is_removable(id)).collect()
    }
}

impl Run<'_> {
    pub(super) fn add_signers(
        &mut self,
        task: TaskId,
        user: &str,
        users: &[String],
        place: Place,
    ) -> Result<(), Refusal> {
        let origin = Origin::Added { by: user.to_owned() };
        let Task { visit, turn, .. } = self.state.tasks[task];
        let after_success = if place == Place::Before { TaskStatus::Deferred } else { TaskStatus::Open };
        let is_added = |signer: &String| {
            let mut later =
                self.state.tasks[task..].iter().filter(|t| t.visit == visit && t.is_assigned_to(signer));
            later.any(|other| other.origin.as_ref() == Some(&origin) && other.status != TaskStatus::Removed)
        };
        if self.is_repeat(task, user, after_success) && !users.is_empty() && users.iter().all(is_added) {
            return Ok(());
        }
        self.require_button(task, user, Button::AddSigner)?;
        self.require_newcomers(task, user, users)?;
        let tasks = self.state.tasks_of(visit);
        if tasks.iter().filter(|&&id| self.state.tasks[id].is_live()).count() + users.len() > MAX_PEOPLE {
            return Err(Refusal::TooManySigners(MAX_PEOPLE));
        }
        if place == Place::Before {
            self.close(task, TaskStatus::Deferred);
            self.resume_later(task);
        }
        let signers = users.iter().cloned().map(Handler::Person);
        if place == Place::Parallel {
            let free = tasks.iter().map(|&id| self.state.tasks[id].seat + 1).max().unwrap_or_default();
            for (seat, signer) in (free..).zip(signers) {
                self.state.tasks.push(Task::queued(visit, seat, turn, signer, Some(origin.clone())));
            }
        } else {
            for signer in signers.rev() {
                self.queue_in_seat(task, signer, origin.clone());
            }
        }
        self.tally(visit)
    }

    /// Who has a vote at this visit, cast or not.
    pub(super) fn voters(&self, visit: VisitId) -> BTreeSet<&str> {
        let has_voted = |t: &Task| t.is_vote(TaskStatus::Approved) || t.is_vote(TaskStatus::Refused);
        let has_vote = |t: &&Task| t.visit == visit && (t.is_live() && !t.advice || has_voted(t));
        self.state.tasks.iter().filter(has_vote).filter_map(|task| task.assignee.as_deref()).collect()
    }

    /// Nobody gets a second vote at one visit.
    pub(super) fn require_newcomers(
        &self,
        task: TaskId,
        user: &str,
        users: &[String],
    ) -> Result<(), Refusal> {
        self.require_present(users)?;
        let visit = self.state.tasks[task].visit;
        let mut voters = self.voters(visit);
        users.iter().try_for_each(|named| match voters.insert(named) {
            _ if named == user => Err(Refusal::Oneself),
            false => Err(Refusal::AlreadySigner),
            true => self.require_not_starter(visit, named),
        })
    }

    pub(super) fn remove_signer(&mut self, task: TaskId, user: &str, signer: TaskId) -> Result<(), Refusal> {
        let visit = self.state.tasks[task].visit;
        let is_removed = |other: &Task| other.visit == visit && other.status == TaskStatus::Removed;
        if self.state.tasks[task].is_assigned_to(user) && self.state.tasks.get(signer).is_some_and(is_removed)
        {
            return Ok(());
        }
        if !self.is_repeat(task, user, TaskStatus::Deferred) {
            self.require_button(task, user, Button::RemoveSigner)?;
        }
        if !self.definition.removable_signers(&self.state, task).contains(&signer) {
            return Err(Refusal::NotRemovable);
        }
        self.close(signer, TaskStatus::Removed);
        if matches!(self.definition.count(&self.state, visit), Count::Lost) {
            return Err(Refusal::VoteWouldBeLost);
        }
        self.tally(visit)
    }
}
