//! Audit entries: who did what, with the fields before and after.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Key, refusals};
use crate::app::App;
use crate::db::Origin;
use crate::entity::log;
use crate::error::Result;
use crate::id::new_id;
use crate::text::truncate;
use crate::time::Timestamp;

const BOOKKEEPING: [&str; 6] = ["id", "revision", "createBy", "createTime", "updateBy", "updateTime"];
const SECRET_WORDS: [&str; 4] = ["password", "secret", "token", "credential"];
const LONGEST_VALUE: usize = 4000;

#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FieldChange")]
pub struct Change {
    pub field: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// `content` reads as a short Chinese sentence, such as `添加角色：出纳`.
pub struct Audit {
    log_type: i64,
    operate_type: Option<i64>,
    content: String,
    success: bool,
    target_id: Option<String>,
    username: Option<String>,
    before: Value,
    after: Value,
}

impl Audit {
    fn new(log_type: i64, operate_type: Option<i64>, content: String) -> Self {
        let (before, after) = (Value::Null, Value::Null);
        Self {
            log_type,
            operate_type,
            content,
            success: true,
            target_id: None,
            username: None,
            before,
            after,
        }
    }

    /// An entry of the sign-in log; the successful ones count as visits.
    pub fn signed_in(content: impl Into<String>) -> Self {
        Self::new(log::SIGN_IN, None, content.into())
    }

    pub fn sign_in_failed(username: &str, content: impl Into<String>) -> Self {
        Self { success: false, username: Some(truncate(username, 100)), ..Self::signed_in(content) }
    }

    pub fn signed_out(content: impl Into<String>) -> Self {
        Self::new(log::SIGN_IN, Some(4), content.into())
    }

    pub(super) fn refused(content: String) -> Self {
        Self { success: false, ..Self::new(log::REFUSAL, None, content) }
    }

    /// A look at something whose outcome matters, such as a verification.
    pub fn checked(content: impl Into<String>, success: bool) -> Self {
        Self { success, ..Self::new(log::OPERATION, Some(1), content.into()) }
    }

    pub fn added(content: impl Into<String>) -> Self {
        Self::new(log::OPERATION, Some(2), content.into())
    }

    pub fn changed(content: impl Into<String>) -> Self {
        Self::new(log::OPERATION, Some(3), content.into())
    }

    pub fn deleted(content: impl Into<String>) -> Self {
        Self::new(log::OPERATION, Some(4), content.into())
    }

    pub fn imported(content: impl Into<String>) -> Self {
        Self::new(log::OPERATION, Some(5), content.into())
    }

    pub fn exported(content: impl Into<String>) -> Self {
        Self::new(log::OPERATION, Some(6), content.into())
    }

    pub fn target(self, id: &str) -> Self {
        Self { target_id: Some(id.to_owned()), ..self }
    }

    /// `row` is any struct. Only the fields that differ from [`Audit::after`] are kept.
    pub fn before(self, row: &impl Serialize) -> Self {
        Self { before: serde_json::to_value(row).unwrap_or_default(), ..self }
    }

    pub fn after(self, row: &impl Serialize) -> Self {
        Self { after: serde_json::to_value(row).unwrap_or_default(), ..self }
    }

    /// One more field, for what is not a column of the row, such as a user's roles.
    pub fn field(mut self, name: &str, before: impl Serialize, after: impl Serialize) -> Self {
        self.before[name] = serde_json::to_value(before).unwrap_or_default();
        self.after[name] = serde_json::to_value(after).unwrap_or_default();
        self
    }

    fn changes(&self) -> Vec<Change> {
        let fields: BTreeSet<&String> = [&self.before, &self.after]
            .into_iter()
            .filter_map(Value::as_object)
            .flat_map(|row| row.keys())
            .collect();
        (fields.into_iter())
            .filter(|field| {
                !BOOKKEEPING.contains(&field.as_str()) && self.before[*field] != self.after[*field]
            })
            .map(|field| Change {
                field: field.clone(),
                before: shown(field, &self.before[field]),
                after: shown(field, &self.after[field]),
            })
            .filter(|change| change.before.is_some() || change.after.is_some())
            .collect()
    }

    /// Signed, or none if it is one of a flood of refusals.
    pub(crate) fn into_row(self, app: &App, origin: &Origin) -> Result<Option<log::Model>> {
        let changes = self.changes();
        let row_id = [&self.after, &self.before].into_iter().find_map(|row| row["id"].as_str());
        let mut row = log::Model {
            id: new_id(),
            log_type: self.log_type,
            operate_type: self.operate_type,
            content: truncate(&self.content, 500),
            success: self.success,
            target_id: self.target_id.or(row_id.map(str::to_owned)),
            changes: (!changes.is_empty()).then(|| serde_json::to_string(&changes)).transpose()?,
            username: self.username.or_else(|| origin.entry.username.clone()),
            cost_time: origin.started.elapsed().as_millis() as i64,
            create_time: Timestamp::now(),
            request_path: origin.entry.request_path.as_deref().map(|path| truncate(path, 500)),
            ..origin.entry.clone()
        };
        if !refusals::admits(app, &row) {
            return Ok(None);
        }
        row.signature = Key::of(app).sign_entry(&row);
        Ok(Some(row))
    }
}

fn shown(field: &str, value: &Value) -> Option<String> {
    let field = field.to_lowercase();
    let is_secret = SECRET_WORDS.iter().any(|word| field.contains(word)) && !field.ends_with("time");
    let text = match value {
        Value::Null => return None,
        Value::Bool(flag) => if *flag { "是" } else { "否" }.to_owned(),
        // A rule about passwords, such as their least length.
        Value::Number(number) => number.to_string(),
        _ if is_secret => "******".to_owned(),
        Value::String(text) => shortened(text),
        // Never shortened: a list names whom or what the change reached.
        Value::Array(items) if items.iter().all(Value::is_string) => {
            items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("、")
        }
        other => shortened(&other.to_string()),
    };
    (!text.is_empty()).then_some(text)
}

fn shortened(text: &str) -> String {
    let kept = truncate(text, LONGEST_VALUE);
    if kept.len() < text.len() { kept + "……（过长，以下略）" } else { kept }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_changed_fields_are_kept_and_secrets_are_masked() {
        let audit = Audit::changed("")
            .before(&json!({"name": "甲", "phone": "1", "revision": 1, "clientSecret": "old"}))
            .after(&json!({"name": "甲", "phone": null, "revision": 2, "clientSecret": "new"}))
            .field("roles", ["出纳"], ["出纳", "会计"]);
        assert_eq!(
            serde_json::to_value(audit.changes()).unwrap(),
            json!([
                {"field": "clientSecret", "before": "******", "after": "******"},
                {"field": "phone", "before": "1", "after": null},
                {"field": "roles", "before": "出纳", "after": "出纳、会计"},
            ])
        );
    }
}
