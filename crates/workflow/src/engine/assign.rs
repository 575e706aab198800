//! Who is asked at a visit.

use std::collections::BTreeSet;

use super::{Mode, Run, TrialStep};
use crate::condition::Value;
use crate::structure::MAX_PEOPLE;
use crate::{
    Approval, Approver, Automatic, Event, Node, NodeKind, Origin, Query, Refusal, Task, TaskStatus, VisitId,
    Voting, WhenNobody, WhenSame,
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Handler {
    Person(String),
    Pool(Approver),
}

/// A task to be.
#[derive(Clone)]
struct Candidate {
    handler: Handler,
    origin: Option<Origin>,
    automatic: Option<Automatic>,
}

fn candidates(handlers: Vec<Handler>, origin: Option<Origin>) -> Vec<Candidate> {
    handlers
        .into_iter()
        .map(|handler| Candidate { handler, origin: origin.clone(), automatic: None })
        .collect()
}

impl Task {
    pub(super) fn queued(
        visit: VisitId,
        seat: usize,
        turn: usize,
        handler: Handler,
        origin: Option<Origin>,
    ) -> Self {
        let (assignee, pool) = match handler {
            Handler::Person(user) => (Some(user), None),
            Handler::Pool(rule) => (None, Some(rule)),
        };
        let status = TaskStatus::Queued;
        Self {
            visit,
            assignee,
            pool,
            status,
            origin,
            automatic: None,
            advice: false,
            seat,
            turn,
            closed: None,
            cut: None,
        }
    }
}

/// Whether the node cannot do without people being picked for it by this rule.
fn needs_pick(node: &Node, rule: &Approver) -> bool {
    node.approval().is_some_and(|a| a.approvers.contains(rule) && a.when_nobody != WhenNobody::Skip)
}

fn choice_needed(node: &Node) -> Refusal {
    Refusal::ChoiceNeeded { node: node.id.clone(), label: node.label().to_owned() }
}

impl Run<'_> {
    /// Keeps the people whom the handler of this node has picked for later ones.
    pub(super) fn record_choices(&mut self, node: usize) -> Result<(), Refusal> {
        let (definition, picks) = (self.definition, &self.facts.next_users);
        let open_to_choice = definition.choices(&definition.graph.nodes[node].id);
        self.choices = open_to_choice.iter().map(|node| node.id.as_str()).collect();
        for (id, users) in picks.iter().filter(|(_, users)| !users.is_empty()) {
            if !id.is_empty() && !self.choices.contains(&id.as_str()) {
                return Err(Refusal::NotYourChoice(definition.label_of(id)));
            }
            self.require_present(users)?;
        }
        for &id in &self.choices {
            if let Some(users) = [id, ""].into_iter().find_map(|key| picks.get(key).filter(|u| !u.is_empty()))
            {
                self.state.chosen.insert(id.to_owned(), users.clone());
            }
        }
        // The starter is not asked again, so must pick now for every node that the request is bound for.
        let unpicked = |node: &&Node| needs_pick(node, &Approver::ChosenByStarter) && !self.is_picked(node);
        let unpicked: Vec<&Node> = open_to_choice.into_iter().filter(unpicked).collect();
        if node != definition.start || unpicked.is_empty() {
            return Ok(());
        }
        let on_route = |step: &TrialStep| unpicked.iter().find(|node| node.id == step.node);
        definition
            .route(&self.facts.scope)
            .steps
            .iter()
            .find_map(on_route)
            .map_or(Ok(()), |n| Err(choice_needed(n)))
    }

    /// Lets the handlers of undone or reopened visits pick again, for the nodes that have not begun.
    pub(super) fn forget_choices(&mut self, visits: impl IntoIterator<Item = VisitId>) {
        let definition = self.definition;
        for visit in visits {
            if self.state.chosen.is_empty() {
                return;
            }
            for node in definition.choices(&self.state.visits[visit].node) {
                if self.state.standing_visits().all(|(_, other)| other.node != node.id) {
                    self.state.chosen.remove(&node.id);
                }
            }
        }
    }

    pub(super) fn require_present(&self, users: &[String]) -> Result<(), Refusal> {
        match users.len() {
            0 => Err(Refusal::NobodyNamed),
            count if count > MAX_PEOPLE => Err(Refusal::TooManySigners(MAX_PEOPLE)),
            _ if users.iter().any(|user| self.facts.gone.contains(user)) => Err(Refusal::NamedUserGone),
            _ => Ok(()),
        }
    }

    fn is_picked(&self, node: &Node) -> bool {
        self.state.chosen.contains_key(&node.id)
    }

    /// Whether a trial has come to a node for which nobody has been picked yet.
    pub(super) fn awaits_pick(&self, node: &Node) -> bool {
        let picks = [Approver::ChosenByStarter, Approver::ChosenByPrevious];
        !self.is_picked(node) && node.people().iter().any(|rule| picks.contains(rule))
    }

    /// Queues a visit's tasks. False if a trial cannot tell who they are for.
    pub(super) fn assign(&mut self, visit: VisitId) -> Result<bool, Refusal> {
        let node = &self.definition.graph.nodes[self.node_of(visit)];
        let Some(approval) = node.approval() else {
            let starter = &self.state.starter;
            if !self.facts.gone.contains(starter) {
                self.state.tasks.push(Task::queued(visit, 0, 0, Handler::Person(starter.clone()), None));
            }
            return Ok(true);
        };
        if self.mode == Mode::Trial && self.awaits_pick(node) {
            return Ok(false);
        }
        if self.choices.contains(&node.id.as_str())
            && needs_pick(node, &Approver::ChosenByPrevious)
            && !self.is_picked(node)
        {
            return Err(choice_needed(node));
        }
        let in_order = approval.effective_voting() == Voting::InOrder;
        let mut seen = BTreeSet::new();
        let mut found = self.find(visit, node, approval)?;
        found.retain(|candidate| seen.insert(candidate.handler.clone()));
        for (seat, Candidate { handler, origin, automatic }) in found.into_iter().enumerate() {
            let turn = if in_order { seat } else { 0 };
            self.state.tasks.push(Task { automatic, ..Task::queued(visit, seat, turn, handler, origin) });
        }
        Ok(true)
    }

    fn find(&mut self, visit: VisitId, node: &Node, approval: &Approval) -> Result<Vec<Candidate>, Refusal> {
        let earlier = match approval.when_repeated {
            WhenSame::Ask => BTreeSet::new(),
            _ => self.earlier_approvers(visit),
        };
        let mut by_rule = Vec::new();
        for rule in &approval.approvers {
            let mut found = Vec::new();
            for rule in self.expand(rule) {
                for handler in self.handlers(&node.id, &rule)? {
                    found.extend(self.under_policy(visit, approval, handler, &earlier)?);
                }
            }
            by_rule.push(found);
            by_rule.extend(self.misses_someone(&node.id, rule)?.then(Vec::new));
        }
        // Where one approval is enough, nobody need stand in while someone is left to give it.
        let covered =
            approval.effective_voting() == Voting::Any && by_rule.iter().any(|found| !found.is_empty());
        if !covered
            && approval.when_nobody != WhenNobody::Skip
            && let Some(empty) = by_rule.iter().position(Vec::is_empty)
        {
            by_rule[empty] =
                candidates(vec![self.stand_in(visit, &approval.when_nobody)?], Some(Origin::StandIn));
        }
        Ok(by_rule.concat())
    }

    /// Whether one of several people or departments that the request itself names cannot be asked.
    fn misses_someone(&self, node: &str, rule: &Approver) -> Result<bool, Refusal> {
        let named = match rule {
            Approver::ChosenByStarter | Approver::ChosenByPrevious => self.state.chosen.get(node),
            Approver::Field { key } if let Some(Value::List(users)) = self.facts.scope.fields.get(key) => {
                Some(users)
            }
            Approver::DepartmentField { .. } => {
                let pools = self.expand(rule).into_iter().map(|pool| self.found_by(node, &pool));
                return Ok(pools.collect::<Result<Vec<_>, _>>()?.iter().any(Vec::is_empty));
            }
            _ => None,
        };
        let Some(named) = named else { return Ok(false) };
        Ok(self.found_by(node, rule)?.len() < BTreeSet::from_iter(named).len())
    }

    /// What becomes of a handler who is the starter, or has approved already.
    fn under_policy(
        &self,
        visit: VisitId,
        approval: &Approval,
        handler: Handler,
        earlier: &BTreeSet<String>,
    ) -> Result<Vec<Candidate>, Refusal> {
        // A pool of one is that person.
        let person = match &handler {
            Handler::Person(user) => Some(user),
            Handler::Pool(rule) => match self.people(Query::Rule(rule.clone()))? {
                [only] => Some(only),
                _ => None,
            },
        };
        let (policy, reason) = match person {
            Some(user) if *user == self.state.starter && approval.when_starter != WhenSame::Ask => {
                (approval.when_starter, Automatic::Starter)
            }
            Some(user) if earlier.contains(user) => (approval.when_repeated, Automatic::Repeated),
            _ => (WhenSame::Ask, Automatic::Repeated),
        };
        Ok(match (policy, person.cloned()) {
            (WhenSame::Approve, Some(user)) if self.target != Some(visit) => {
                vec![Candidate { handler: Handler::Person(user), origin: None, automatic: Some(reason) }]
            }
            (WhenSame::Head, Some(user)) => {
                let heads = self.people(Query::HeadsOf(user.clone()))?;
                let heads = heads.iter().filter(|head| self.require_not_starter(visit, head).is_ok());
                candidates(heads.cloned().map(Handler::Person).collect(), Some(Origin::Head { of: user }))
            }
            _ => candidates(vec![handler], None),
        })
    }

    /// Who has approved, in person, a step that led here. In a later round of a loop everyone is asked anew.
    fn earlier_approvers(&self, visit: VisitId) -> BTreeSet<String> {
        let visits = &self.state.visits;
        let mut ancestors: BTreeSet<VisitId> =
            self.definition.ancestors(&self.state, visit).into_iter().collect();
        if ancestors.iter().any(|&earlier| visits[earlier].node == visits[visit].node) {
            return BTreeSet::new();
        }
        ancestors
            .retain(|&earlier| matches!(self.definition.kind(self.node_of(earlier)), NodeKind::Approval(_)));
        let in_person = |task: &&Task| task.is_vote(TaskStatus::Approved) && task.automatic.is_none();
        let approvals =
            self.state.tasks.iter().filter(in_person).filter(|task| ancestors.contains(&task.visit));
        approvals.filter_map(|task| task.assignee.clone()).collect()
    }

    /// The plain rules that a rule stands for.
    pub(super) fn expand(&self, rule: &Approver) -> Vec<Approver> {
        let department = |id: &str| Approver::Department { id: id.trim().to_owned() };
        match rule {
            Approver::DepartmentHeads { levels } => {
                (1..=*levels).map(|level| Approver::DepartmentHead { level }).collect()
            }
            Approver::DepartmentField { key } => match self.facts.scope.fields.get(key) {
                Some(Value::Text(ids)) => ids.split(',').map(department).collect(),
                Some(Value::List(ids)) => ids.iter().map(|id| department(id)).collect(),
                _ => Vec::new(),
            },
            plain => vec![plain.clone()],
        }
    }

    pub(super) fn found_by(&self, node: &str, rule: &Approver) -> Result<Vec<String>, Refusal> {
        if matches!(rule, Approver::ChosenByStarter | Approver::ChosenByPrevious) {
            let picked = self.state.chosen.get(node).into_iter().flatten();
            return Ok(picked.filter(|user| !self.facts.gone.contains(*user)).cloned().collect());
        }
        self.people(Query::Rule(rule.clone())).map(<[String]>::to_vec)
    }

    fn handlers(&self, node: &str, rule: &Approver) -> Result<Vec<Handler>, Refusal> {
        let people = self.found_by(node, rule)?;
        Ok(match rule.is_pool() && !people.is_empty() {
            true => vec![Handler::Pool(rule.clone())],
            false => people.into_iter().map(Handler::Person).collect(),
        })
    }

    pub(super) fn stand_in(&mut self, visit: VisitId, policy: &WhenNobody) -> Result<Handler, Refusal> {
        let named = match policy {
            WhenNobody::User { username } => Some(Approver::User { username: username.clone() }),
            _ => None,
        };
        for rule in named.into_iter().chain([Approver::Administrator]) {
            let usable = |handler: &Handler| match handler {
                Handler::Person(user) => {
                    !self.facts.gone.contains(user) && self.require_not_starter(visit, user).is_ok()
                }
                Handler::Pool(_) => true,
            };
            if let Some(handler) = self.handlers("", &rule)?.into_iter().find(usable) {
                self.events.push(Event::StoodIn(visit));
                return Ok(handler);
            }
        }
        Err(Refusal::NobodyFound(self.definition.label(self.node_of(visit))))
    }

    /// A node that sends the starter's task to their head is not to be theirs by any other road.
    pub(super) fn require_not_starter(&self, visit: VisitId, user: &str) -> Result<(), Refusal> {
        let barred = self.approval_at(visit).is_some_and(|approval| approval.when_starter == WhenSame::Head);
        if barred && user == self.state.starter { Err(Refusal::NotForStarter) } else { Ok(()) }
    }
}
