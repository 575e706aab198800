//! Imports records as drafts of the importer's, under the same rules as the form.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use platform::prelude::*;
use platform::sheets::{
    Column, FirstUse, Import, IssuedPassword, Kind, Layout, Record, Value, Verdict, accept,
};

use super::lines::{Reader, Typed};
use super::matching::{self, Key, Repeats};
use super::{ABOUT, ID, Place, arrange, cell_key, id_column, kind_of, places, row_id_column};
use crate::entity::{form, record};
use crate::forms::named::Names;
use crate::forms::rules::Fault;
use crate::forms::values::Check;
use crate::forms::{self, FieldKind, Version, defaults, field_named};
use crate::lookups::Lookups;
use crate::records::access::{self, Hidden, Right};
use crate::records::writing::{self, Revised};
use crate::records::{OfForm, data_of, require_draft, unique, unsaved};

pub struct RecordImport {
    form: form::Model,
    latest: Arc<Version>,
    lookups: Lookups,
    columns: Vec<Column>,
    /// The columns that name a record, if it can have several lines.
    keys: Vec<String>,
    first_uses: FirstUse,
    repeats: Repeats,
}

/// One record's lines on their way to a verdict.
struct Entry<'a> {
    lines: &'a mut [Record],
    typed: Typed,
    /// None if there is nothing to write.
    revised: Option<Revised>,
}

/// The stored records that a batch names.
struct Stored {
    by_key: HashMap<Key, record::Model>,
    versions: HashMap<String, Arc<Version>>,
    hidden: HashMap<String, Hidden>,
    editable: HashSet<String>,
}

fn typed_column(place: Place, lookups: &Lookups) -> Column {
    let field = place.field;
    let column =
        Column { counts_percent: field.kind == FieldKind::Progress, ..place.column(kind_of(field, lookups)) };
    let has_default = field.default_value.is_some() || field.default_from.is_some();
    let is_needed = field.is_required() && field.show_when.is_none() && !has_default;
    let how = match field.kind {
        FieldKind::User => Some("姓名或登录账号，重名时写作 姓名（部门）"),
        FieldKind::Depart => Some("部门名称或机构编码，重名时写作 上级/部门"),
        FieldKind::Tags => Some("多个标签用分号隔开"),
        _ => None,
    };
    let rows = place.grid.map(|_| "每条明细占一行，从第二条起只填明细各列");
    let hint: Vec<&str> = [field.help.as_deref(), how, rows].into_iter().flatten().collect();
    let column = if hint.is_empty() { column } else { column.hint(hint.join("；")) };
    if is_needed { column.required_when_adding() } else { column }
}

impl Import for RecordImport {
    type Params = OfForm;
    type Change = Revised;

    async fn open(ctx: &Ctx, OfForm { code }: OfForm) -> Result<Self> {
        Right::Import.require(ctx, &code)?;
        let (form, latest) = forms::latest(ctx.db(), &code).await?;
        forms::require_fillable(ctx, &form)?;
        let lookups = Lookups::of(&ctx.app).await?;
        let mut columns = vec![id_column()];
        columns.extend(places(&latest.fields).map(|place| match place.field.kind {
            _ if place.is_typed() => typed_column(place, &lookups),
            FieldKind::Serial => place.column(Kind::Code),
            _ => place.column(Kind::LongText),
        }));
        columns.extend(latest.fields.iter().filter(|field| field.kind == FieldKind::Grid).map(row_id_column));
        columns.extend(ABOUT.map(|(key, heading)| Column::new(key, heading, Kind::LongText)));
        arrange(&mut columns);
        let has_lines = columns.iter().any(|column| column.group.is_some());
        let keys = matching::key_columns(&latest.fields);
        let keys = keys.filter(|key| has_lines && columns.iter().any(|column| column.key == *key));
        let keys = keys.map(str::to_owned).collect();
        let (first_uses, repeats) = Default::default();
        Ok(Self { form, latest: Arc::new(latest), lookups, columns, keys, first_uses, repeats })
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.form.name, self.columns.clone())
    }

    fn template(&self) -> Layout {
        let typed = places(&self.latest.fields).filter(|place| place.is_typed());
        Layout::new(&self.form.name, typed.map(|place| typed_column(place, &self.lookups)).collect())
    }

    fn gathered_by(&self) -> Vec<String> {
        self.keys.clone()
    }

    /// A line continues a record if it has a row of a grid, and the record's own cells are blank or repeated.
    fn continues(&self, above: &Record, line: &Record) -> bool {
        let is_filled = |at: usize| {
            line.values()[at] != Value::Empty
                || line.problems().iter().any(|problem| problem.column == Some(at))
        };
        let own = 0..self.columns.iter().take_while(|column| column.group.is_none()).count();
        let has_same_key =
            self.keys.iter().any(|key| *line.get(key) != Value::Empty && line.get(key) == above.get(key));
        let agrees = |at: usize| {
            let (upper, lower) = (&above.values()[at], &line.values()[at]);
            upper == lower || [upper, lower].contains(&&Value::Empty)
        };
        (own.end..self.columns.len()).any(is_filled)
            && (!own.clone().any(is_filled)
                || line.values()[own.clone()] == above.values()[own.clone()]
                || has_same_key && own.clone().all(agrees)
                || line.text(ID).is_some_and(|id| above.text(ID) == Some(id)))
    }

    fn lock_name(&self) -> String {
        format!("import:record:{}", self.form.code)
    }

    async fn check(&mut self, ctx: &Ctx, db: &Db, lines: &mut [Record]) -> Result<Vec<Verdict<Revised>>> {
        let (latest, catalog) = (self.latest.clone(), self.lookups.catalog.clone());
        let reader = Reader::new(db, &catalog, &latest.fields, lines).await?;
        let (mut entries, mut keys) = (Vec::new(), Vec::new());
        let groups: Vec<&mut [Record]> =
            lines.chunk_by_mut(|above, line| self.continues(above, line)).collect();
        for lines in groups {
            let typed = reader.read(&latest.fields, lines);
            keys.push(Key::of(ctx, &self.form.code, &latest.fields, &lines[0], &typed, &mut self.repeats));
            entries.push(Entry { lines, typed, revised: None });
        }
        let stored = self.stored(ctx, db, &keys).await?;
        for (entry, key) in entries.iter_mut().zip(&keys) {
            let outcome = self.revise(ctx, entry, key, &stored);
            entry.revised = accept(&mut entry.lines[0], key.column(), outcome)?.flatten();
        }

        let revised: Vec<&Revised> = entries.iter().filter_map(|entry| entry.revised.as_ref()).collect();
        let filled: Vec<_> =
            revised.iter().map(|record| (&record.version.fields[..], &record.data)).collect();
        let names = Names::load(db, &self.lookups, &filled).await?;
        let claims = unique::Claims::load(db, &self.form.code, &revised).await?;
        let mut verdicts = Vec::new();
        for Entry { lines, typed, revised } in entries {
            if let Some(record) = &revised {
                let was_readable = !lines.iter().any(Record::is_rejected);
                // A sheet holds no files, so required ones are asked for when the record is submitted.
                let matters = |fault: &Fault| {
                    fault.field.kind != FieldKind::Upload && (was_readable || !fault.field.is_computed())
                };
                for fault in record
                    .faults(&names, Check::Complete)
                    .into_iter()
                    .chain(claims.faults(record))
                    .filter(matters)
                {
                    mark(lines, &typed, fault);
                }
                for (field, value) in unique::values(record) {
                    let column = if lines[0].has_column(&field.key) { &field.key } else { ID };
                    self.first_uses.claim(&mut lines[0], column, format!("{}={value}", field.key));
                }
            }
            verdicts.extend(self.verdicts(lines, revised));
        }
        Ok(verdicts)
    }

    async fn save(&mut self, tx: &mut Tx, mut records: Vec<Revised>) -> Result<Vec<IssuedPassword>> {
        writing::store(tx, &mut records, "").await.map(|()| Vec::new())
    }
}

impl RecordImport {
    async fn stored(&self, ctx: &Ctx, db: &Db, keys: &[Key]) -> Result<Stored> {
        let code = &self.form.code;
        let by_key = matching::find(db, code, Right::List.reach(ctx, db, code).await?, keys).await?;
        let rows: Vec<_> = keys.iter().filter_map(|key| by_key.get(key)).cloned().collect();
        let versions =
            Version::load_all(db, BTreeSet::from_iter(rows.iter().map(|row| &row.form_version_id))).await?;
        Ok(Stored {
            versions: versions.into_iter().map(|(id, version)| (id, Arc::new(version))).collect(),
            hidden: access::hidden(ctx, db, &rows).await?,
            editable: Right::Edit.among(ctx, db, &rows).await?,
            by_key,
        })
    }

    /// The record as the lines would leave it, or none if they change nothing.
    fn revise(
        &mut self,
        ctx: &Ctx,
        entry: &mut Entry,
        key: &Key,
        stored: &Stored,
    ) -> Result<Option<Revised>> {
        let starting = |fields: &[_]| defaults::of(fields, &self.lookups.catalog, &ctx.user);
        let (row, version) = match (stored.by_key.get(key), key) {
            (Some(_), Key::Content(_)) => return Ok(None),
            (Some(row), _) => {
                (row.clone(), stored.versions.get(&row.form_version_id).or_missing("表单")?.clone())
            }
            (None, Key::Id(_) | Key::Serial(..)) => {
                return Err(Error::refused(
                    "没有这条记录，或您无权查看；如果是新记录，请清空这一格，由系统编号",
                ));
            }
            (None, _) => {
                let import_key = if let Key::Content(content) = key { Some(content.clone()) } else { None };
                let data = serde_json::to_string(&starting(&self.latest.fields))?;
                (
                    record::Model { data, import_key, ..unsaved(&self.form.code, &ctx.user) },
                    self.latest.clone(),
                )
            }
        };
        self.first_uses.claim(&mut entry.lines[0], key.column(), &row.id);
        reject_unknown(entry, &version);
        let mut sent = entry.typed.over(&version.fields, &data_of(&row)?, |grid| starting(&grid.columns));
        sent.retain(|key, _| stored.hidden.get(&row.id).is_none_or(|hidden| !hidden.contains(key)));
        if row.revision > 0 {
            let tried = Revised::new(
                &ctx.app,
                Some(ctx),
                row.clone(),
                version.clone(),
                sent.clone(),
                Check::Partial,
            )?;
            if tried.data == tried.before {
                return Ok(None);
            }
            require_draft(&row)?;
            if !stored.editable.contains(&row.id) {
                return Err(Error::refused("这是他人的记录，您无权修改"));
            }
        }
        let record = Revised::new(&ctx.app, Some(ctx), row, version, sent, Check::Complete)?;
        reject_unshown(entry, &record);
        Ok(Some(record).filter(|record| record.row.revision == 0 || record.data != record.before))
    }

    /// A record is imported whole or not at all.
    fn verdicts(
        &self,
        lines: &mut [Record],
        revised: Option<Revised>,
    ) -> impl Iterator<Item = Verdict<Revised>> + use<> {
        let bad_line = lines.iter().find(|line| line.is_rejected()).map(Record::line);
        let first = match (bad_line, revised) {
            (Some(bad_line), _) => {
                let others = lines.iter_mut().filter(|line| !line.is_rejected());
                others
                    .for_each(|line| line.reject_row(format!("与第 {bad_line} 行同属一条记录，那一行有误")));
                Verdict::Rejected
            }
            (None, None) => Verdict::Unchanged,
            (None, Some(record)) if record.row.revision == 0 => {
                let id = record.row.id.clone();
                Verdict::Add(record, id)
            }
            (None, Some(record)) => {
                let audit = record.audited(Audit::changed(format!("导入时修改{}", self.form.name)));
                Verdict::Update(record, Box::new(audit))
            }
        };
        std::iter::once(first).chain((1..lines.len()).map(|_| Verdict::Continued))
    }
}

/// An older record cannot take a value for a field that its version lacks.
fn reject_unknown(entry: &mut Entry, version: &Version) {
    const REASON: &str = "这条记录填写于旧版表单，没有这一项";
    for key in entry.typed.values.keys().filter(|key| field_named(&version.fields, key).is_none()) {
        entry.lines[0].reject(key, REASON);
    }
    for (grid_key, rows) in &entry.typed.rows {
        let columns =
            field_named(&version.fields, grid_key).map(|grid| &grid.columns[..]).unwrap_or_default();
        for (at, cells) in rows {
            for key in cells.keys().filter(|key| *key != ID && field_named(columns, key).is_none()) {
                entry.lines[*at].reject(&format!("{grid_key}.{key}"), REASON);
            }
        }
    }
}

/// The form would drop such a value, and nobody would notice.
fn reject_unshown(entry: &mut Entry, record: &Revised) {
    const REASON: &str = "按表单的显示条件，这条记录不填这一项，请清空";
    let unshown = record.version.fields.iter().filter(|field| record.unshown.contains(&field.key));
    for field in unshown.filter(|field| field.kind != FieldKind::Checkbox) {
        if entry.typed.values.contains_key(&field.key) {
            entry.lines[0].reject(&field.key, REASON);
        } else if entry.typed.rows.contains_key(&field.key) {
            entry.lines[0].reject_row(format!("{}：{REASON}", field.label));
        }
    }
}

/// At the cell that holds the value, where the sheet has one.
fn mark(lines: &mut [Record], typed: &Typed, Fault { field, row, message }: Fault) {
    let (at, key) = match row {
        Some((grid, index)) => {
            let line = typed.rows.get(&grid.key).and_then(|rows| rows.get(index));
            (line.map_or(0, |(at, _)| *at), cell_key(grid, &field.key))
        }
        None => (0, field.key.clone()),
    };
    if lines[at].has_column(&key) { lines[at].reject(&key, message) } else { lines[at].reject_row(message) }
}
