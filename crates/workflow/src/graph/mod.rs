//! A definition as it is drawn, stored and sent. Any graph can be saved; only a proved one runs.

mod policy;

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::condition::Condition;
pub use policy::{
    Approval, Approver, Button, CommentPolicy, Due, DueAction, FieldRight, FieldRights, Voting, WhenNobody,
    WhenSame,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProcessGraph")]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// Their order matters: an exclusive gateway takes the first whose condition holds.
    pub flows: Vec<Flow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProcessNode")]
pub struct Node {
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// The subprocess that it lies in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    /// Absent where the layout is automatic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Bounds>,
    /// Imported settings that could not be read. They block deploying.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsupported: Vec<String>,
    #[serde(flatten)]
    pub kind: NodeKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum NodeKind {
    Start,
    /// Ends one branch. The request, or the subprocess, is done when its last branch has ended.
    End,
    /// Ends the request, or the subprocess that it lies in, and cancels whatever is still open there.
    Terminate {
        verdict: Verdict,
    },
    Approval(Approval),
    /// A task that cannot be refused.
    FillIn(Approval),
    Cc {
        recipients: Vec<Approver>,
        #[serde(default, skip_serializing_if = "FieldRights::is_empty")]
        fields: FieldRights,
    },
    /// Passes on whatever arrives, along one flow.
    Exclusive,
    /// Waits for every incoming flow, then takes every outgoing one.
    Parallel,
    /// Waits for the incoming flows that can still arrive, then takes each whose condition holds.
    Inclusive,
    /// Runs the nodes whose `parent` it is.
    Subprocess,
    Timer {
        wait: Wait,
    },
    /// Fires at most once while the node that it is attached to is open.
    BoundaryTimer {
        attached_to: String,
        after: Wait,
        /// Whether it cancels that node.
        interrupting: bool,
    },
    /// Waits until the request has been delivered to `url`.
    Webhook {
        url: String,
        #[serde(default, skip_serializing_if = "FieldRights::is_empty")]
        fields: FieldRights,
    },
    /// Does nothing.
    Pass,
    /// An imported element that cannot run. It blocks deploying.
    Placeholder {
        element: String,
        reason: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        attached_to: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ProcessVerdict")]
pub enum Verdict {
    Approved,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
#[schemars(rename = "ProcessWait")]
pub enum Wait {
    Duration {
        seconds: u32,
    },
    /// Until the moment in a date or datetime field of the form.
    Field {
        key: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProcessBounds")]
pub struct Bounds {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProcessPoint")]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProcessFlow")]
pub struct Flow {
    pub id: String,
    pub from: String,
    pub to: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Only on a flow that leaves an exclusive or inclusive gateway. Without one, the flow always applies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    /// Taken when no other flow of its gateway applies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub otherwise: bool,
    /// An imported expression that could not be read. It blocks deploying.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsupported: Option<String>,
    /// Empty where the layout is automatic.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waypoints: Vec<Point>,
}

pub struct Mention<'a> {
    pub node: &'a Node,
    pub flow: Option<&'a Flow>,
    pub rule: Approver,
}

impl Graph {
    /// The keys of the fields that its conditions, approver rules and timers read.
    pub fn field_keys(&self) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        for node in &self.nodes {
            keys.extend(node.people().iter().filter_map(Approver::field).map(str::to_owned));
            if let Some(Wait::Field { key }) = node.wait() {
                keys.insert(key.clone());
            }
        }
        for (_, condition) in self.conditions() {
            keys.extend(condition.fields().into_iter().map(str::to_owned));
        }
        keys
    }

    /// Whom it names: at a node, or in the condition of a flow out of one.
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let at_nodes = self
            .nodes
            .iter()
            .flat_map(|node| node.people().into_iter().map(move |rule| Mention { node, flow: None, rule }));
        let mut mentions = Vec::from_iter(at_nodes);
        for (flow, condition) in self.conditions() {
            let Some(node) = self.nodes.iter().find(|node| node.id == flow.from) else { continue };
            mentions.extend(condition.groups().into_iter().map(|rule| Mention {
                node,
                flow: Some(flow),
                rule,
            }));
        }
        mentions
    }

    fn conditions(&self) -> impl Iterator<Item = (&Flow, Condition)> {
        self.flows.iter().filter_map(|flow| Some((flow, Condition::parse(flow.condition.as_ref()?).ok()?)))
    }
}

impl Flow {
    pub fn new(id: impl Into<String>, from: impl Into<String>, to: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            from: from.into(),
            to: to.into(),
            name: None,
            condition: None,
            otherwise: false,
            unsupported: None,
            waypoints: Vec::new(),
        }
    }
}

impl Node {
    pub fn new(id: impl Into<String>, name: impl Into<String>, kind: NodeKind) -> Self {
        Self { id: id.into(), name: name.into(), parent: None, bounds: None, unsupported: Vec::new(), kind }
    }

    /// What messages call it.
    pub fn label(&self) -> &str {
        if self.name.trim().is_empty() { &self.id } else { &self.name }
    }

    /// Whether a token stays here until a later step lets it go.
    pub(crate) fn waits(&self) -> bool {
        matches!(self.kind, NodeKind::Start | NodeKind::Subprocess) || self.has_tasks() || self.has_job()
    }

    /// The start of the request counts, since a request can be returned to its starter.
    pub(crate) fn has_tasks(&self) -> bool {
        self.approval().is_some() || self.kind == NodeKind::Start && self.parent.is_none()
    }

    pub(crate) fn has_job(&self) -> bool {
        self.wait().is_some() || matches!(self.kind, NodeKind::Webhook { .. })
    }

    /// The people and policies of an approval or a fill-in.
    pub fn approval(&self) -> Option<&Approval> {
        match &self.kind {
            NodeKind::Approval(approval) | NodeKind::FillIn(approval) => Some(approval),
            _ => None,
        }
    }

    /// What a timer or a boundary timer waits for.
    pub fn wait(&self) -> Option<&Wait> {
        match &self.kind {
            NodeKind::Timer { wait } | NodeKind::BoundaryTimer { after: wait, .. } => Some(wait),
            _ => None,
        }
    }

    pub fn attached_to(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::BoundaryTimer { attached_to, .. } => Some(attached_to),
            NodeKind::Placeholder { attached_to, .. } => attached_to.as_deref(),
            _ => None,
        }
    }

    pub fn field_rights(&self) -> Option<&FieldRights> {
        match &self.kind {
            NodeKind::Cc { fields, .. } | NodeKind::Webhook { fields, .. } => Some(fields),
            _ => self.approval().map(|approval| &approval.fields),
        }
    }

    /// The starter may edit everything; elsewhere a field is read-only unless the node says otherwise.
    pub fn field_right(&self, key: &str) -> FieldRight {
        match self.kind {
            NodeKind::Start => FieldRight::Editable,
            _ => self.field_rights().and_then(|rights| rights.get(key)).copied().unwrap_or_default(),
        }
    }

    /// Every rule by which it names people.
    pub fn people(&self) -> Vec<Approver> {
        if let NodeKind::Cc { recipients, .. } = &self.kind {
            return recipients.clone();
        }
        let Some(approval) = self.approval() else { return Vec::new() };
        let mut rules = approval.approvers.clone();
        if let WhenNobody::User { username } = &approval.when_nobody {
            rules.push(Approver::User { username: username.clone() });
        }
        rules
    }
}
