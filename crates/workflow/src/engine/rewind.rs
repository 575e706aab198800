//! Return undoes causes, not time: the history is replayed up to the target, and the rest is undone.
//! Taking an approval back is a return to its own visit, with the other votes kept.

use std::collections::BTreeSet;

use super::Run;
use super::replay::{Anchor, Fate};
use super::tokens::{History, Tokens};
use super::votes::Count;
use crate::{
    Automatic, Button, Definition, Event, NodeKind, Origin, Refusal, State, Status, Task, TaskId, TaskStatus,
    VisitId, VisitStatus,
};

impl Definition {
    /// The visits that a task can be returned to, latest first, at most one per node.
    pub fn return_targets(&self, state: &State, task: TaskId) -> Vec<VisitId> {
        self.valid_returns(state, task).collect()
    }

    pub(super) fn valid_returns(&self, state: &State, task: TaskId) -> impl Iterator<Item = VisitId> {
        let is_open = state.tasks.get(task).is_some_and(|task| task.status == TaskStatus::Open);
        let causes = if is_open { self.handled_causes(state, task) } else { Vec::new() };
        causes.into_iter().filter(|&target| self.replay(state, Some(Anchor::Before(target))).is_some())
    }

    /// The latest visit to each node that the task descends from and at which somebody was, or would have
    /// been, asked.
    fn handled_causes(&self, state: &State, task: TaskId) -> Vec<VisitId> {
        let with_tasks: BTreeSet<VisitId> = state.tasks.iter().map(|task| task.visit).collect();
        let mut nodes = BTreeSet::new();
        let mut causes = self.ancestors(state, state.tasks[task].visit);
        causes.retain(|id| {
            let visit = &state.visits[*id];
            let asked = visit.causes.is_empty() || visit.passed_over || with_tasks.contains(id);
            asked && self.node(&visit.node).is_some_and(|node| node.has_tasks()) && nodes.insert(&visit.node)
        });
        causes
    }

    /// Whether a visit that was left would be left again at once if this approval were withdrawn.
    fn is_won_without(&self, state: &State, task: TaskId) -> bool {
        let (visit, mut reopened) = (state.tasks[task].visit, state.clone());
        for (id, other) in reopened.tasks.iter_mut().enumerate() {
            if id == task || other.cut.is_some() {
                other.status = TaskStatus::Queued;
            }
        }
        matches!(self.count(&reopened, visit), Count::Won)
    }

    /// The fates of the visits if an approval is taken back. `None` if its visit is still open.
    pub(super) fn plan_take_back(&self, state: &State, task: TaskId) -> Result<Option<Vec<Fate>>, Refusal> {
        let own = &state.tasks[task];
        let visit = &state.visits[own.visit];
        let refuse = |reason| Err(Refusal::CannotTakeBack(reason));
        if !own.is_vote(TaskStatus::Approved) || own.automatic.is_some() {
            return refuse("只能取回自己同意过的任务");
        }
        if state.status != Status::Running {
            return refuse("申请已经结束");
        }
        if !visit.stands() || visit.passed_over || visit.status == VisitStatus::Stopped {
            return refuse("该节点已被退回、跳过或取消");
        }
        if !visit.is_open() && self.is_won_without(state, task) {
            return refuse("其他人的同意已足以通过该节点");
        }
        let fates = match visit.is_open() {
            true => None,
            false => match self.replay(state, Some(Anchor::Inside(own.visit))) {
                None => return refuse("取回后其他分支将无法正常汇合"),
                fates => fates,
            },
        };
        let is_undone =
            |id: VisitId| state.visits[id].stands() && fates.as_ref().is_some_and(|f| f[id] == Fate::Undone);
        let acted_since = |other: &Task| match follows(other, own) {
            true => was_acted_on(other) && other.closed > own.closed || added_by_another(other, own),
            false => {
                is_undone(other.visit)
                    && (was_acted_on(other) || matches!(other.origin, Some(Origin::Added { .. })))
            }
        };
        if state.tasks.iter().any(acted_since) {
            return refuse("后续节点已经有人办理");
        }
        for (_, later) in state.standing_visits().filter(|(id, _)| is_undone(*id)) {
            let is_webhook =
                self.node(&later.node).is_some_and(|n| matches!(n.kind, NodeKind::Webhook { .. }));
            if later.passed_over {
                return refuse("后续节点已被管理员跳过");
            } else if is_webhook && !later.flows().is_empty() {
                return refuse("审批结果已经发送给外部系统");
            }
        }
        Ok(fates)
    }
}

/// Whether a task of the same visit is asked only after this one.
fn follows(other: &Task, own: &Task) -> bool {
    other.visit == own.visit && (other.seat == own.seat || other.turn > own.turn)
}

fn was_acted_on(task: &Task) -> bool {
    let by_policy = matches!(task.automatic, Some(Automatic::Starter | Automatic::Repeated));
    !task.is_live() && !by_policy && !matches!(task.status, TaskStatus::Cancelled | TaskStatus::TakenBack)
}

fn added_by_another(task: &Task, own: &Task) -> bool {
    let added = matches!(&task.origin, Some(Origin::Added { by }) if !own.is_assigned_to(by));
    added && task.is_live() && task.turn > own.turn
}

impl Run<'_> {
    pub(super) fn return_to(&mut self, task: TaskId, user: &str, node: &str) -> Result<(), Refusal> {
        if self.is_repeat(task, user, TaskStatus::Returned) {
            return Ok(());
        }
        self.require_button(task, user, Button::Return)?;
        let definition = self.definition;
        let causes = definition.handled_causes(&self.state, task);
        let target = causes.into_iter().find(|&visit| self.state.visits[visit].node == node);
        let target = target.ok_or_else(|| Refusal::NotACause(definition.label_of(node)))?;
        let fates = definition.replay(&self.state, Some(Anchor::Before(target)));
        let fates = fates.ok_or_else(|| Refusal::NotARun(definition.label_of(node)))?;
        self.close(task, TaskStatus::Returned);
        self.rewind(&fates)?;
        self.forget_choices(self.just_undone());
        self.target = self.enter_again(target)?;
        Ok(())
    }

    pub(super) fn take_back(&mut self, task: TaskId, user: &str) -> Result<(), Refusal> {
        let own = self.state.tasks[task].clone();
        if !own.is_assigned_to(user) {
            return Err(Refusal::NotYours);
        } else if own.status == TaskStatus::TakenBack {
            return Ok(());
        }
        let fates = self.definition.plan_take_back(&self.state, task)?;
        if !self.definition.offers(&self.state, task, Button::TakeBack) {
            return Err(Refusal::NotOffered(Button::TakeBack));
        }
        self.state.tasks[task].status = TaskStatus::TakenBack;
        self.events.push(Event::TakenBack(task));
        match fates {
            Some(fates) => self.rewind(&fates)?,
            None => self.unattended.push_back(own.visit),
        }
        self.forget_choices(self.just_undone().into_iter().chain([own.visit]));
        for other in self.state.tasks_of(own.visit) {
            if follows(&self.state.tasks[other], &own) {
                self.cut(other, TaskStatus::Cancelled);
            }
        }
        self.revive(own.visit);
        self.resume_later(task);
        Ok(())
    }

    fn just_undone(&self) -> Vec<VisitId> {
        let undone = |event: &Event| if let Event::Undone(visit) = event { Some(*visit) } else { None };
        self.events.iter().filter_map(undone).collect()
    }

    /// Makes the state what a replay left.
    pub(super) fn rewind(&mut self, fates: &[Fate]) -> Result<(), Refusal> {
        for (id, &fate) in fates.iter().enumerate() {
            let visit = &mut self.state.visits[id];
            match (fate, visit.is_open()) {
                _ if !visit.stands() => continue,
                (Fate::Open, false) => {
                    (visit.status, visit.passed_over) = (VisitStatus::Open, false);
                    self.unattended.push_back(id);
                }
                (Fate::Undone | Fate::Stopped, true) => self.stop(id),
                (Fate::Stopped, false) => visit.status = VisitStatus::Stopped,
                _ => {}
            }
            if fate == Fate::Undone {
                self.state.visits[id].undone = true;
                self.events.push(Event::Undone(id));
            }
        }
        self.tokens = Tokens::after(self.definition, &self.state)?;
        Ok(())
    }

    /// Visits a waiting node anew, with the tokens that an undone visit had used.
    pub(super) fn enter_again(&mut self, undone: VisitId) -> Result<Option<VisitId>, Refusal> {
        let definition = self.definition;
        let flows = self.state.visits[undone].causes.iter().filter_map(|cause| cause.flow.as_ref());
        let inputs: Vec<usize> = flows.map(|flow| definition.flow_index[flow]).collect();
        let (node, mut tokens) = (self.node_of(undone), std::mem::take(&mut self.tokens));
        let visit = tokens.enter(definition, self, node, &inputs)?;
        self.tokens = tokens;
        Ok(visit)
    }
}
