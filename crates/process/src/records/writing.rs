//! The one way by which a record's data changes: lay the new values over it, compute, check, store.

use std::collections::BTreeSet;
use std::sync::Arc;

use platform::prelude::*;
use platform::{files, masking};

use super::changes::{self, Difference};
use super::{FILES, data_of, index, serial, unique};
use crate::entity::record;
use crate::forms::derivation::Derivation;
use crate::forms::named::Names;
use crate::forms::rules::{self, Fault};
use crate::forms::values::{self, Check, Data, file_paths, rows_of, text_at};
use crate::forms::{FieldKind, Version, defaults, personal};
use crate::lookups::Lookups;

/// A record with new values that are not stored yet.
pub struct Revised {
    pub row: record::Model,
    pub version: Arc<Version>,
    pub before: Data,
    pub data: Data,
    /// The fields whose condition does not hold.
    pub unshown: BTreeSet<String>,
    /// False for a draft that is saved as it is typed.
    pub is_checked: bool,
}

impl Revised {
    /// A new record's `row.data` holds its defaults.
    pub fn new(
        app: &App,
        by: Option<&Ctx>,
        mut row: record::Model,
        version: Arc<Version>,
        sent: Data,
        check: Check,
    ) -> Result<Self> {
        let mut data = data_of(&row)?;
        let before = if row.revision == 0 { Data::new() } else { data.clone() };
        let most_rows = app.settings().max_grid_rows.get() as usize;
        values::merge(&version.fields, &mut data, sent, check, most_rows)?;
        if let Some(ctx) = by {
            defaults::keep_fixed_cells(&version.fields, &mut data, &before, &ctx.rights.catalog, &ctx.user);
        }
        personal::restore(&version.fields, &mut data, &before);
        let mut unshown = Derivation::of(&version.fields).apply(&mut data);
        let is_checked = !matches!(check, Check::Partial);
        // A condition may come to hold again while a draft is typed, and a serial number is given for good.
        for field in version.fields.iter().filter(|field| !is_checked || field.kind == FieldKind::Serial) {
            data.extend(unshown.values.remove_entry(&field.key));
        }
        row.form_version_id = version.id.clone();
        row.complete = is_checked || row.complete && data == before;
        Ok(Self { row, version, before, data, unshown: unshown.keys, is_checked })
    }

    pub fn faults(&self, names: &Names, check: Check) -> Vec<Fault<'_>> {
        rules::faults(&self.version.fields, &self.data, names, |field| match check {
            _ if self.unshown.contains(&field.key) => false,
            Check::Partial => false,
            Check::Complete => true,
            Check::Only(keys) => {
                keys.contains(&field.key) || field.is_computed() && self.data.contains_key(&field.key)
            }
        })
    }

    /// Adds what changed under the fields' labels; of a grid, how many rows.
    pub fn audited(&self, mut audit: Audit) -> Audit {
        let difference = Difference::of(self);
        for field in self.version.fields.iter().filter(|field| difference.fields.contains(&field.key)) {
            let is_ambiguous =
                self.version.fields.iter().filter(|other| other.label == field.label).count() > 1;
            let label = if is_ambiguous {
                format!("{}（{}）", field.label, field.key)
            } else {
                field.label.clone()
            };
            audit = match difference.rows.get(&field.key) {
                Some(rows) => {
                    let count = |data| rows_of(data, &field.key).count();
                    let (added, changed, removed) =
                        (rows.added.len(), rows.changed.len(), rows.removed.len());
                    let after =
                        format!("{} 行（新增 {added}，修改 {changed}，删除 {removed}）", count(&self.data));
                    audit.field(&label, format!("{} 行", count(&self.before)), after)
                }
                None if field.is_personal() => {
                    let (before, after) =
                        masking::logged(text_at(&self.before, &field.key), text_at(&self.data, &field.key));
                    audit.field(&label, before, after)
                }
                None => audit.field(&label, self.before.get(&field.key), self.data.get(&field.key)),
            };
        }
        audit.target(&self.row.id)
    }

    /// Checks and stores one record. `page_id` names the page that made the change, which ignores its push.
    pub async fn save(
        &mut self,
        tx: &mut Tx,
        lookups: &Lookups,
        by: Option<&Ctx>,
        check: Check<'_>,
        page_id: &str,
    ) -> Result<()> {
        let version = self.version.clone();
        let fields = &version.fields[..];
        if self.is_checked {
            let names = Names::load(tx.db(), lookups, &[(fields, &self.data)]).await?;
            let claims = unique::Claims::load(tx.db(), &self.row.form_code, &[self]).await?;
            let mut faults = self.faults(&names, check);
            faults.extend(
                claims
                    .faults(self)
                    .filter(|fault| check.takes(fault.field) || matches!(check, Check::Complete)),
            );
            rules::refuse_any(&faults)?;
        }
        let paths = file_paths(fields, &self.data);
        if let Some(ctx) = by.filter(|_| paths != file_paths(fields, &self.before)) {
            files::hold(ctx, tx, FILES, &self.row.id, &Vec::from_iter(paths)).await?;
        }
        store(tx, std::slice::from_mut(self), page_id).await
    }
}

/// Writes records that have been checked, with a fixed number of statements for many.
pub async fn store(tx: &mut Tx, records: &mut [Revised], page_id: &str) -> Result<()> {
    serial::assign(tx, records).await?;
    let indexed = Vec::from_iter(records.iter().map(|record| &record.row).filter(|row| row.revision > 0));
    index::forget(tx.db(), &indexed).await?;
    for Revised { row, before, data, .. } in records.iter_mut() {
        if row.revision == 0 {
            row.revision = 1;
        } else if before != data {
            touch!(row, tx);
        }
        row.data = serde_json::to_string(data)?;
    }
    unique::release_ended(tx.db(), records).await?;
    tx.db().later().save_all(records.iter().map(|record| record.row.clone()).collect()).await?;
    index::add(tx.db(), records).await?;
    changes::log(tx, records, page_id).await
}

/// Lays `sent` over a locked or blank record and stores it. Only with `by` can it attach new files.
pub async fn write(
    tx: &mut Tx,
    lookups: &Lookups,
    by: Option<&Ctx>,
    row: &mut record::Model,
    version: &Version,
    sent: Data,
    check: Check<'_>,
) -> Result<()> {
    let mut revised = Revised::new(tx.app(), by, row.clone(), Arc::new(version.clone()), sent, check)?;
    revised.save(tx, lookups, by, check, "").await?;
    *row = revised.row;
    Ok(())
}
