//! Turns the lines of a sheet into the values of records.

use std::collections::{BTreeSet, HashMap};

use platform::access::catalog::Catalog;
use platform::prelude::*;
use platform::sheets::{Kind, Record, Value, spell, split_names};
use platform::text::{some_names, truncate};

use super::{Place, cell_key, places};
use crate::forms::tables::{Matches, Table};
use crate::forms::values::{Data, ROW_ID, rows_of, text_at};
use crate::forms::{FieldKind, FormField};

/// What one record's lines hold. Blank cells are absent.
#[derive(Default)]
pub struct Typed {
    pub values: Data,
    /// By the grid's key, each row with the position of its line among the record's.
    pub rows: HashMap<String, Vec<(usize, Data)>>,
}

pub struct Reader<'a> {
    places: Vec<(Place<'a>, String)>,
    /// Those that hold a separator themselves, such as 党委办公室、行政办公室.
    depart_names: BTreeSet<&'a str>,
    found: HashMap<Table, Matches>,
}

impl<'a> Reader<'a> {
    /// Looks up all the names in `lines` at once.
    pub async fn new(
        db: &Db,
        catalog: &'a Catalog,
        fields: &'a [FormField],
        lines: &[Record],
    ) -> Result<Self> {
        let mut reader = Self {
            places: places(fields)
                .filter(|place| place.is_typed())
                .map(|place| (place, place.key()))
                .collect(),
            depart_names: catalog.departs.all().map(|row| row.depart_name.as_str()).collect(),
            found: HashMap::new(),
        };
        let mut wanted: HashMap<Table, BTreeSet<&str>> = HashMap::new();
        for (place, key) in &reader.places {
            let Some(table) = place.field.table() else { continue };
            let texts = lines.iter().filter_map(|line| line.text(key));
            wanted.entry(table).or_default().extend(texts.flat_map(|text| reader.names(place.field, text)));
        }
        for (table, texts) in wanted {
            reader.found.insert(table, table.resolve(db, catalog, &texts).await?);
        }
        Ok(reader)
    }

    fn names<'t>(&self, field: &FormField, text: &'t str) -> Vec<&'t str> {
        match field.separator() {
            Some(_) => split_names(text, |name| self.depart_names.contains(name)),
            None => vec![text],
        }
    }

    fn value_named(&self, table: Table, name: &str) -> Result<&str, String> {
        let shown = truncate(name, 30);
        match &self.found[&table].of(name)[..] {
            [only] => Ok(&only.value),
            [] => Err(format!("没有找到「{shown}」")),
            several => {
                let described = several.iter().map(|entry| match entry.places.join("/") {
                    place if place.is_empty() => entry.code.clone(),
                    place => format!("{}（{place}）", entry.code),
                });
                Err(format!("「{shown}」有重名，请改填账号或编码：{}", some_names(described)))
            }
        }
    }

    fn stored(&self, field: &FormField, value: &Value) -> Result<String, String> {
        Ok(match (value, field.table()) {
            (Value::Text(text), Some(table)) => {
                let values = self.names(field, text).into_iter().map(|name| self.value_named(table, name));
                values.collect::<Result<Vec<_>, _>>()?.join(",")
            }
            (Value::Text(text), _) if field.kind == FieldKind::Tags => text.replace('；', ";"),
            (Value::Decimal(number), _) => number.normalize().to_string(),
            _ => spell(value, &Kind::Text).into_owned(),
        })
    }

    /// Marks the cells whose names cannot be settled.
    pub fn read(&self, fields: &[FormField], lines: &mut [Record]) -> Typed {
        let mut typed = Typed::default();
        for (at, line) in lines.iter_mut().enumerate() {
            let mut rows: HashMap<&str, Data> = HashMap::new();
            for (place, key) in &self.places {
                let is_known = place.grid.is_none() && typed.values.contains_key(&place.field.key);
                if is_known || *line.get(key) == Value::Empty {
                    continue;
                }
                let target = place.grid.map_or(&mut typed.values, |grid| rows.entry(&grid.key).or_default());
                match self.stored(place.field, line.get(key)) {
                    Ok(text) => drop(target.insert(place.field.key.clone(), text.into())),
                    Err(reason) => line.reject(key, reason),
                }
            }
            for grid in fields.iter().filter(|field| field.kind == FieldKind::Grid) {
                if let Some(id) = line.text(&cell_key(grid, ROW_ID)) {
                    rows.entry(&grid.key).or_default().insert(ROW_ID.into(), id.into());
                }
            }
            for (key, row) in rows {
                typed.rows.entry(key.to_owned()).or_default().push((at, row));
            }
        }
        typed
    }
}

impl Typed {
    /// What an edit would send. A row that names a stored row changes it; without row ids, the lines replace the
    /// stored rows in turn, and keep those rows' files.
    pub fn over(&self, fields: &[FormField], stored: &Data, new_row: impl Fn(&FormField) -> Data) -> Data {
        let mut sent = self.values.clone();
        for (grid, lines) in fields.iter().filter_map(|grid| Some((grid, self.rows.get(&grid.key)?))) {
            let by_id: HashMap<_, _> =
                rows_of(stored, &grid.key).map(|row| (text_at(row, ROW_ID), row)).collect();
            let has_ids = lines.iter().any(|(_, cells)| cells.contains_key(ROW_ID));
            let mut in_turn = rows_of(stored, &grid.key).filter(|_| !has_ids);
            let uploads = grid.columns.iter().filter(|column| column.kind == FieldKind::Upload);
            let kept: Vec<&str> = uploads.map(|column| column.key.as_str()).chain([ROW_ID]).collect();
            let defaults = new_row(grid);
            let rows = lines.iter().map(|(_, cells)| {
                let mut row = by_id.get(&text_at(cells, ROW_ID)).map_or(&defaults, |row| *row).clone();
                let replaced =
                    in_turn.next().into_iter().flatten().filter(|(key, _)| kept.contains(&key.as_str()));
                row.extend(replaced.chain(cells).map(|(key, value)| (key.clone(), value.clone())));
                serde_json::Value::Object(row)
            });
            sent.insert(grid.key.clone(), rows.collect());
        }
        sent
    }

    /// The same for the same cells, in whichever file and columns they come.
    pub fn fingerprint(&self) -> String {
        let mut all = self.values.clone();
        for (key, lines) in &self.rows {
            all.insert(
                key.clone(),
                lines.iter().map(|(_, cells)| serde_json::Value::Object(cells.clone())).collect(),
            );
        }
        let mut all = serde_json::Value::Object(all);
        all.sort_all_objects();
        platform::id::builtin_id("lines", &all.to_string())
    }
}
