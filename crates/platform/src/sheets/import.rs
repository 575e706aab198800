//! What a resource says about importing its rows.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use sheet::Record;

use super::{IssuedPassword, Layout};
use crate::audit::Audit;
use crate::db::{Db, Tx};
use crate::error::Result;
use crate::http::context::Ctx;

/// What importing one row would do.
pub enum Verdict<C> {
    /// With the words that name the new row in the audit log.
    Add(C, String),
    /// With its fields before and after.
    Update(C, Box<Audit>),
    Unchanged,
    /// A detail line, which shares the outcome of the row above.
    Continued,
    /// The record holds the reasons.
    Rejected,
}

/// One pass over one file. Batches arrive in the file's order, each in a transaction of its own. A preview
/// calls only [`Import::check`], so an implementation remembers what earlier batches would have added.
pub trait Import: Sized + Send + 'static {
    /// The parameters in the address, such as a form's code.
    type Params: DeserializeOwned + JsonSchema + Send + 'static;
    /// What [`Import::check`] leaves for [`Import::save`] to do for one row.
    type Change: Send;

    /// Small enough that other writers wait only a moment for their turn.
    const BATCH_ROWS: usize = 1000;

    fn open(ctx: &Ctx, params: Self::Params) -> impl Future<Output = Result<Self>> + Send;

    fn layout(&self) -> Layout;

    /// Without the columns that only an exported file has.
    fn template(&self) -> Layout {
        self.layout()
    }

    /// Columns that tell whose detail line a row is, wherever in the file it stands.
    fn gathered_by(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether `record` is a detail line of the row above. No batch ends between the two.
    fn continues(&self, _above: &Record, _record: &Record) -> bool {
        false
    }

    /// Held by each batch's transaction, so that two imports of one file do not both find a row missing.
    fn lock_name(&self) -> String {
        format!("import:{}", self.layout().noun)
    }

    /// Returns one verdict for each record, and writes nothing. Records that are rejected already are
    /// included, so that all of a row's faults are reported at once. Read what will be updated from `db`
    /// with `lock_exclusive`, and query for the batch, not for each row.
    fn check(
        &mut self,
        ctx: &Ctx,
        db: &Db,
        records: &mut [Record],
    ) -> impl Future<Output = Result<Vec<Verdict<Self::Change>>>> + Send;

    /// Returns the passwords of the accounts that it made, if any.
    fn save(
        &mut self,
        tx: &mut Tx,
        changes: Vec<Self::Change>,
    ) -> impl Future<Output = Result<Vec<IssuedPassword>>> + Send;
}
