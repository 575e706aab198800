//! One record's run through one version. Whoever changes it, its tasks or its waits locks this row first.

use platform::time::Timestamp;
use schemars::JsonSchema;
use sea_orm::entity::prelude::*;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "process_instance")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub definition_id: String,
    pub version_id: String,
    pub record_id: String,
    pub form_code: String,
    pub title: String,
    pub starter_id: String,
    pub starter: String,
    pub starter_name: String,
    /// The department it was made under.
    pub depart_id: Option<String>,
    pub status: Status,
    /// The engine's state as JSON. It names users by id.
    pub state: String,
    /// Set while the starter's request to recall it awaits a handler.
    pub recall_time: Option<Timestamp>,
    pub recall_reason: Option<String>,
    /// The record's data as it was recalled. The draft goes on changing, and nobody approved that.
    pub recalled_data: Option<String>,
    pub suspend_time: Option<Timestamp>,
    /// Activating its version resumes it.
    pub suspended_with_version: bool,
    pub create_time: Timestamp,
    pub end_time: Option<Timestamp>,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// Its record as this request's handlers saw it.
    pub fn view_of(&self, record: &super::record::Model) -> super::record::Model {
        let mut seen = record.clone();
        self.recalled_data.iter().for_each(|data| seen.data.clone_from(data));
        seen
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, JsonSchema)]
#[sea_orm(rs_type = "String", db_type = "Text")]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "RequestStatus")]
pub enum Status {
    #[default]
    #[sea_orm(string_value = "running")]
    Running,
    #[sea_orm(string_value = "suspended")]
    Suspended,
    #[sea_orm(string_value = "approved")]
    Approved,
    #[sea_orm(string_value = "refused")]
    Refused,
    #[sea_orm(string_value = "recalled")]
    Recalled,
    #[sea_orm(string_value = "void")]
    Void,
    #[sea_orm(string_value = "closed")]
    Closed,
}
