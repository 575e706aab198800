//! One line of a request's history. While it is open, it is also an entry of a to-do list.

use platform::time::Timestamp;
use schemars::JsonSchema;
use sea_orm::entity::prelude::*;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "process_task")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub instance_id: String,
    pub kind: Kind,
    /// Its visit and its task in the engine's state. Only what was once open has a task.
    pub visit: Option<i64>,
    pub engine_task: Option<i64>,
    pub node_id: String,
    pub node_name: String,
    pub status: Status,
    /// Set only while open: the assignee's id, or else the pool's key.
    pub inbox: Option<String>,
    /// Its request is suspended.
    pub paused: bool,
    pub pool: Option<String>,
    /// Who has it or, once it is finished, who acted.
    pub assignee_id: Option<String>,
    pub assignee: Option<String>,
    /// The assignee's or the pool's name at the time.
    pub handler_name: String,
    /// Whom a delegate or a standing proxy acts for.
    pub principal_id: Option<String>,
    pub principal_name: Option<String>,
    /// The id of the frozen or deleted user whose task it replaces.
    pub vacated_by: Option<String>,
    /// The person or the node that the request was sent to.
    pub target_name: Option<String>,
    pub comment: Option<String>,
    /// Stored paths, joined by commas.
    pub files: Option<String>,
    /// The keys of the fields that its node hides, as `,a,b,`.
    pub hidden: Option<String>,
    pub undone: bool,
    /// Orders the lines that ended in the same millisecond.
    pub ordinal: i64,
    pub create_time: Timestamp,
    pub due_time: Option<Timestamp>,
    pub urge_time: Option<Timestamp>,
    pub end_time: Option<Timestamp>,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, JsonSchema)]
#[sea_orm(rs_type = "String", db_type = "Text")]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ProcessTaskKind")]
pub enum Kind {
    #[default]
    #[sea_orm(string_value = "approval")]
    Approval,
    #[sea_orm(string_value = "fillIn")]
    FillIn,
    /// The starter's: the first submission, or a correction after a return.
    #[sea_orm(string_value = "submission")]
    Submission,
    #[sea_orm(string_value = "cc")]
    Cc,
    /// Something that was done to the request and was no task.
    #[sea_orm(string_value = "note")]
    Note,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, JsonSchema)]
#[sea_orm(rs_type = "String", db_type = "Text")]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ProcessTaskStatus")]
pub enum Status {
    #[default]
    #[sea_orm(string_value = "open")]
    Open,
    #[sea_orm(string_value = "submitted")]
    Submitted,
    #[sea_orm(string_value = "approved")]
    Approved,
    #[sea_orm(string_value = "refused")]
    Refused,
    #[sea_orm(string_value = "returned")]
    Returned,
    #[sea_orm(string_value = "cancelled")]
    Cancelled,
    #[sea_orm(string_value = "copied")]
    Copied,
    #[sea_orm(string_value = "filled")]
    Filled,
    /// Nobody was found, a policy spared the approver, or the due time approved it.
    #[sea_orm(string_value = "skipped")]
    Skipped,
    /// The due time refused it.
    #[sea_orm(string_value = "lapsed")]
    Lapsed,
    /// By an administrator's skip, or by a timer.
    #[sea_orm(string_value = "passedOver")]
    PassedOver,
    #[sea_orm(string_value = "transferred")]
    Transferred,
    #[sea_orm(string_value = "delegated")]
    Delegated,
    #[sea_orm(string_value = "reassigned")]
    Reassigned,
    /// A delegate gave their opinion.
    #[sea_orm(string_value = "resolved")]
    Resolved,
    /// Put aside for a signer who was added before.
    #[sea_orm(string_value = "waiting")]
    Waiting,
    #[sea_orm(string_value = "signerAdded")]
    SignerAdded,
    #[sea_orm(string_value = "signerRemoved")]
    SignerRemoved,
    #[sea_orm(string_value = "takenBack")]
    TakenBack,
    #[sea_orm(string_value = "urged")]
    Urged,
    #[sea_orm(string_value = "suspended")]
    Suspended,
    #[sea_orm(string_value = "resumed")]
    Resumed,
    #[sea_orm(string_value = "closed")]
    Closed,
    #[sea_orm(string_value = "voided")]
    Voided,
    #[sea_orm(string_value = "recallAsked")]
    RecallAsked,
    #[sea_orm(string_value = "recallDeclined")]
    RecallDeclined,
    #[sea_orm(string_value = "recalled")]
    Recalled,
    #[sea_orm(string_value = "migrated")]
    Migrated,
    #[sea_orm(string_value = "jumped")]
    Jumped,
}

impl Model {
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn is_assigned_to(&self, user_id: &str) -> bool {
        self.assignee_id.as_deref() == Some(user_id)
    }

    pub fn is_overdue(&self) -> bool {
        self.is_open() && !self.paused && self.due_time.is_some_and(|due| due < Timestamp::now())
    }

    pub fn number(&self) -> Option<workflow::TaskId> {
        self.engine_task.map(|number| number as usize)
    }
}

/// Spelled so that both planners see that the index of open tasks applies.
pub fn open() -> Select<Entity> {
    Entity::find().filter(Column::Inbox.is_not_null())
}
