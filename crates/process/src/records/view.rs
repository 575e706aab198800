//! Records as people read them, without what is hidden from the reader, and with others' numbers masked.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use platform::files::{self, StoredFile};
use platform::prelude::*;
use platform::text::truncate;
use rust_decimal::Decimal;

use super::access::{self, Right};
use super::data_of;
use crate::entity::record::{self, BpmStatus};
use crate::forms::named::Names;
use crate::forms::values::{Data, each_text, file_paths, is_checked, parse_number, rows_of, text_at};
use crate::forms::{FieldKind, FormField, Version, personal};
use crate::lookups::Lookups;

const LONGEST_SUMMARY_PART: usize = 40;
/// For a form that marks no field for its summary.
const DEFAULT_SUMMARY_PARTS: usize = 3;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FormRecord {
    pub id: String,
    pub form_code: String,
    form_version: i64,
    /// Values by field key. Numbers travel as strings, several choices joined by commas, and a grid as its rows.
    data: Data,
    /// The fields as they are shown: names for codes, and numbers with their commas.
    texts: BTreeMap<String, String>,
    /// The name of each stored code, by `key` or `gridKey.columnKey`.
    labels: BTreeMap<String, BTreeMap<String, String>>,
    /// By path.
    files: BTreeMap<String, StoredFile>,
    pub summary: String,
    bpm_status: BpmStatus,
    /// False while it holds what was saved without being checked.
    complete: bool,
    process_instance_id: Option<String>,
    depart_id: Option<String>,
    /// By the caller, now.
    editable: bool,
    deletable: bool,
    #[serde(flatten)]
    pub stamps: Stamps,
}

/// Records opened for one reader, with a fixed number of queries for many.
pub struct Opened<'a> {
    pub records: Vec<Seen<'a>>,
    versions: HashMap<String, Version>,
    pub names: Names,
    pub files: HashMap<String, StoredFile>,
}

pub struct Seen<'a> {
    pub row: &'a record::Model,
    pub data: Data,
    hidden: access::Hidden,
    /// By the grid's key, also where the rows have been left out.
    row_counts: HashMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    WithoutRows,
    Summary,
}

fn summary_fields(fields: &[FormField]) -> Vec<&FormField> {
    if fields.iter().any(|field| field.summary) {
        return fields.iter().filter(|field| field.summary).collect();
    }
    let is_telling =
        |field: &&FormField| !matches!(field.kind, FieldKind::Hidden | FieldKind::Upload | FieldKind::Grid);
    fields.iter().filter(is_telling).take(DEFAULT_SUMMARY_PARTS).collect()
}

impl<'a> Opened<'a> {
    pub async fn load(ctx: &Ctx, rows: &'a [record::Model], extent: Extent) -> Result<Self> {
        Self::load_hiding(ctx, rows, extent, &[]).await
    }

    async fn load_hiding(
        ctx: &Ctx,
        rows: &'a [record::Model],
        extent: Extent,
        also: &[&str],
    ) -> Result<Self> {
        let db = ctx.db();
        let versions =
            Version::load_all(db, BTreeSet::from_iter(rows.iter().map(|row| &row.form_version_id))).await?;
        let sight = access::hidden(ctx, db, rows).await?;
        let (mut records, mut all_fields) = (Vec::new(), Vec::new());
        for row in rows {
            let fields = &versions.get(&row.form_version_id).or_missing("表单")?.fields[..];
            let (mut data, mut hidden) = (data_of(row)?, sight.get(&row.id).cloned().unwrap_or_default());
            hidden.extend(also.iter().map(|key| key.to_string()));
            data.retain(|key, _| !hidden.contains(key));
            if ctx.masks_numbers_of(&row.owner_id) {
                personal::mask(fields, &mut data);
            }
            let grids = data.iter().filter(|(_, value)| value.is_array());
            let row_counts = grids.map(|(key, _)| (key.clone(), rows_of(&data, key).count())).collect();
            let summarised = summary_fields(fields);
            data.retain(|key, value| match extent {
                Extent::Whole => true,
                Extent::WithoutRows => !value.is_array(),
                Extent::Summary => !value.is_array() && summarised.iter().any(|field| field.key == *key),
            });
            records.push(Seen { row, data, hidden, row_counts });
            all_fields.push(fields);
        }
        let filled: Vec<_> = all_fields.into_iter().zip(records.iter().map(|record| &record.data)).collect();
        let names = Names::load(db, &Lookups::of(&ctx.app).await?, &filled).await?;
        let paths: Vec<&str> = filled.iter().flat_map(|(fields, data)| file_paths(fields, data)).collect();
        let files = if paths.is_empty() { HashMap::new() } else { files::describe(db, paths).await? };
        Ok(Self { records, versions, names, files })
    }

    fn version(&self, record: &Seen) -> &Version {
        &self.versions[&record.row.form_version_id]
    }

    fn text(&self, field: &FormField, record: &Seen) -> Option<String> {
        match field.kind {
            FieldKind::Grid => return record.row_counts.get(&field.key).map(|count| format!("{count} 行")),
            FieldKind::Checkbox if record.data.contains_key(&field.key) => {
                return Some(if is_checked(field, &record.data) { "是" } else { "否" }.into());
            }
            _ => {}
        }
        let stored = text_at(&record.data, &field.key)?;
        let name = |part| match field.kind {
            FieldKind::Upload => self.files.get(part).map_or(part, |file| file.name.as_str()),
            _ => self.names.find(field, part).map_or(part, |choice| choice.text),
        };
        Some(match (field.kind, parse_number(stored)) {
            (FieldKind::InputNumber, Some(number)) => with_commas(number, field.precision),
            (FieldKind::Progress, Some(number)) => format!("{number}%"),
            _ => field.parts(stored).into_iter().map(name).collect::<Vec<_>>().join("、"),
        })
    }

    fn summary(&self, record: &Seen) -> String {
        let part = |field: &FormField| {
            Some(format!("{}：{}", field.label, truncate(&self.text(field, record)?, LONGEST_SUMMARY_PART)))
        };
        summary_fields(&self.version(record).fields)
            .into_iter()
            .filter_map(part)
            .collect::<Vec<_>>()
            .join("；")
    }

    fn labels(&self, record: &Seen) -> BTreeMap<String, BTreeMap<String, String>> {
        let mut used = BTreeMap::new();
        each_text(&self.version(record).fields, &record.data, FormField::is_coded, |grid, field, text| {
            let place = used.entry((grid.map(|grid| &grid.key), &field.key));
            place.or_insert((field, BTreeSet::new())).1.extend(field.parts(text));
        });
        let named = used.into_iter().map(|((grid, key), (field, values))| {
            let label =
                |value: &str| Some((value.to_owned(), self.names.find(field, value)?.text.to_owned()));
            (
                grid.map_or(key.clone(), |grid| format!("{grid}.{key}")),
                values.into_iter().filter_map(label).collect(),
            )
        });
        named.collect()
    }

    async fn replies(mut self, ctx: &Ctx) -> Result<Vec<FormRecord>> {
        let records = std::mem::take(&mut self.records);
        let drafts: Vec<_> = records
            .iter()
            .map(|record| record.row)
            .filter(|row| row.bpm_status == BpmStatus::Draft)
            .collect();
        let editable = Right::Edit.among(ctx, ctx.db(), drafts.clone()).await?;
        let deletable = Right::Delete.among(ctx, ctx.db(), drafts).await?;
        let reply = |record: Seen| {
            let (row, Version { number, fields, .. }) = (record.row, self.version(&record));
            let file = |path: &str| Some((path.to_owned(), self.files.get(path)?.clone()));
            FormRecord {
                id: row.id.clone(),
                form_code: row.form_code.clone(),
                form_version: *number,
                texts: fields
                    .iter()
                    .filter_map(|field| Some((field.key.clone(), self.text(field, &record)?)))
                    .collect(),
                labels: self.labels(&record),
                files: file_paths(fields, &record.data).into_iter().filter_map(file).collect(),
                summary: self.summary(&record),
                bpm_status: row.bpm_status,
                complete: row.complete,
                process_instance_id: row.instance_id.clone(),
                depart_id: row.depart_id.clone(),
                editable: editable.contains(&row.id),
                deletable: deletable.contains(&row.id),
                stamps: stamps!(row),
                data: record.data,
            }
        };
        Ok(records.into_iter().map(reply).collect())
    }
}

/// For a list: grids' rows are left out.
pub async fn views(ctx: &Ctx, rows: &[record::Model]) -> Result<Vec<FormRecord>> {
    Opened::load(ctx, rows, Extent::WithoutRows).await?.replies(ctx).await
}

/// One line for each record, in their order.
pub async fn summaries(ctx: &Ctx, rows: &[record::Model]) -> Result<Vec<String>> {
    let opened = Opened::load(ctx, rows, Extent::Summary).await?;
    Ok(opened.records.iter().map(|record| opened.summary(record)).collect())
}

/// A whole record, and the fields of its version that the caller sees.
pub async fn detail(ctx: &Ctx, row: &record::Model) -> Result<(FormRecord, Vec<FormField>)> {
    detail_hiding(ctx, row, &[]).await
}

/// Without these fields either, as at a node that hides them.
pub async fn detail_hiding(
    ctx: &Ctx,
    row: &record::Model,
    keys: &[&str],
) -> Result<(FormRecord, Vec<FormField>)> {
    let opened = Opened::load_hiding(ctx, std::slice::from_ref(row), Extent::Whole, keys).await?;
    let fields = opened
        .records
        .iter()
        .flat_map(|record| shown_fields(&opened.version(record).fields, record))
        .collect();
    Ok((opened.replies(ctx).await?.pop().or_missing("记录")?, fields))
}

/// A page cannot work out a formula or condition that reads a hidden field, so it is given the outcome.
fn shown_fields(fields: &[FormField], record: &Seen) -> Vec<FormField> {
    let shown = fields.iter().filter(|field| !record.hidden.contains(&field.key));
    let settled = shown.cloned().filter_map(|mut field| {
        if field.formula_reads().iter().any(|key| record.hidden.contains(key)) {
            field.formula = None;
        }
        let blind =
            field.show_when.take_if(|when| when.rules.iter().any(|rule| record.hidden.contains(&rule.key)));
        let is_shown =
            blind.is_none_or(|when| data_of(record.row).is_ok_and(|data| when.holds(fields, &data)));
        is_shown.then_some(field)
    });
    settled.collect()
}

/// A field with two decimal places is money, and always shows both.
fn with_commas(number: Decimal, precision: Option<u32>) -> String {
    let is_money = precision == Some(2) && number.scale() <= 2;
    let mut text = if is_money { format!("{number:.2}") } else { number.to_string() };
    let first_digit = usize::from(text.starts_with('-'));
    let mut at = text.find('.').unwrap_or(text.len());
    while at > first_digit + 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}
