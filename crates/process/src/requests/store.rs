//! Writes a decision: history, waits, notices, the request and its record's status.

use platform::entity::user;
use platform::prelude::*;

use super::decision::{Decision, status_of};
use super::history::{self, Ledger};
use super::notices::Notices;
use super::run::Run;
use super::waits;
use crate::entity::record::BpmStatus;
use crate::entity::{instance, task};

/// Who gave an order, and what they added to it.
#[derive(Default)]
pub struct Remarks<'a> {
    /// None for the clock.
    pub actor: Option<&'a user::Model>,
    pub comment: Option<String>,
    pub files: Vec<String>,
    pub copies: Vec<user::Model>,
    /// A line of its own, with its target, for an order that no task's line would show.
    pub note: Option<(task::Status, Option<String>)>,
}

impl<'a> Remarks<'a> {
    pub fn by(actor: &'a user::Model, comment: Option<String>) -> Self {
        Self { actor: Some(actor), comment, ..Self::default() }
    }

    pub fn noting(self, status: task::Status, target_name: Option<String>) -> Self {
        Self { note: Some((status, target_name)), ..self }
    }
}

impl Run<'_> {
    /// Read under the lock, and never before the last line, so that history is in order on any node's clock.
    pub fn now(&self) -> Timestamp {
        self.rows.iter().filter_map(|row| row.end_time).fold(Timestamp::now(), Ord::max)
    }

    /// The request must be locked.
    pub async fn store(&mut self, tx: &mut Tx, decision: Decision, remarks: &Remarks<'_>) -> Result<()> {
        decision.require_choices_made()?;
        let (now, is_new) = (self.now(), self.rows.is_empty());
        let Ledger { rows, changed, .. } = Ledger::write(tx.db(), self, &decision, remarks, now).await?;
        let before = std::mem::replace(&mut self.rows, rows);
        self.instance.state = serde_json::to_string(&decision.transition.state)?;
        match status_of(decision.transition.state.status) {
            instance::Status::Running => {}
            ending => self.end(ending, now),
        }
        // First, because it reads: the writes that follow can then be sent together.
        Notices { run: self, remarks }.after(tx, &decision, &before).await?;
        let later = tx.db().later();
        if is_new {
            later.insert_all(vec![self.instance.clone()]).await?;
        } else {
            later.update(&self.instance).await?;
        }
        later.save_all(changed.iter().map(|&at| self.rows[at].clone()).collect()).await?;
        self.store_record_status(tx).await?;
        waits::follow(tx, self, &decision.transition, &before, now).await?;
        self.state = decision.transition.state;
        Ok(())
    }

    pub fn end(&mut self, status: instance::Status, now: Timestamp) {
        let request = &mut self.instance;
        (request.status, request.end_time) = (status, request.end_time.or(Some(now)));
        (request.recall_time, request.recall_reason) = (None, None);
        request.recalled_data = (status == instance::Status::Recalled).then(|| self.record.data.clone());
        (request.suspend_time, request.suspended_with_version) = (None, false);
    }

    /// Writes the request with a line of history, for what does not concern the engine.
    pub async fn store_note(&mut self, tx: &Tx, remarks: &Remarks<'_>) -> Result<()> {
        if let Some((status, target_name)) = remarks.note.clone() {
            let ordinal = self.rows.len() as i64;
            let note = history::note(&self.instance.id, status, remarks, self.now());
            tx.db().insert(&task::Model { target_name, ordinal, ..note }).await?;
        }
        tx.db().update(&self.instance).await?;
        self.store_record_status(tx).await
    }

    async fn store_record_status(&mut self, tx: &Tx) -> Result<()> {
        let status = bpm_status(self.instance.status);
        if self.record.bpm_status != status {
            (self.record.bpm_status, self.record.instance_id) = (status, Some(self.instance.id.clone()));
            touch!(self.record, tx);
            tx.db().later().update(&self.record).await?;
        }
        Ok(())
    }
}

pub fn bpm_status(status: instance::Status) -> BpmStatus {
    match status {
        instance::Status::Running => BpmStatus::Running,
        instance::Status::Suspended => BpmStatus::Suspended,
        instance::Status::Approved => BpmStatus::Approved,
        instance::Status::Refused => BpmStatus::Refused,
        instance::Status::Recalled => BpmStatus::Draft,
        instance::Status::Void | instance::Status::Closed => BpmStatus::Void,
    }
}
