//! Finds the stored record that a sheet's lines stand for, so that importing twice makes no duplicates.

use std::collections::HashMap;

use platform::prelude::*;
use platform::sheets::Record;
use sea_orm::Select;

use super::ID;
use super::lines::Typed;
use crate::entity::record::{Column, Entity, Model};
use crate::entity::record_value;
use crate::forms::values::text_at;
use crate::forms::{FieldKind, FormField};
use crate::records::unique::ENDED;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Id(String),
    /// A field's key and value. A serial number must exist; a unique value may be new.
    Serial(String, String),
    Unique(String, String),
    /// For lines that have none of those.
    Content(String),
}

/// How often each content has come in this file: two equal lines are two records, and stay two.
#[derive(Default)]
pub struct Repeats(HashMap<String, u32>);

impl Key {
    pub fn of(
        ctx: &Ctx,
        code: &str,
        fields: &[FormField],
        line: &Record,
        typed: &Typed,
        repeats: &mut Repeats,
    ) -> Self {
        let serial =
            |field: &FormField| Some(Self::Serial(field.key.clone(), line.text(&field.key)?.to_owned()));
        let unique = |field: &FormField| {
            Some(Self::Unique(field.key.clone(), text_at(&typed.values, &field.key)?.to_owned()))
        };
        (line.text(ID).map(|id| Self::Id(id.to_owned())))
            .or_else(|| fields.iter().filter(|field| field.kind == FieldKind::Serial).find_map(serial))
            .or_else(|| fields.iter().filter(|field| field.unique_rule().is_some()).find_map(unique))
            .unwrap_or_else(|| {
                let content = typed.fingerprint();
                let count = *repeats.0.entry(content.clone()).and_modify(|count| *count += 1).or_default();
                Self::Content(platform::id::builtin_id(&ctx.user.id, &format!("{code}:{content}:{count}")))
            })
    }

    /// The column that holds it.
    pub fn column(&self) -> &str {
        match self {
            Self::Serial(key, _) | Self::Unique(key, _) => key,
            Self::Id(_) | Self::Content(_) => ID,
        }
    }
}

/// In the order in which [`Key::of`] tries them.
pub fn key_columns(fields: &[FormField]) -> impl Iterator<Item = &str> {
    let serials = fields.iter().filter(|field| field.kind == FieldKind::Serial);
    let uniques = fields.iter().filter(|field| field.unique_rule().is_some());
    [ID].into_iter().chain(serials.chain(uniques).map(|field| field.key.as_str()))
}

/// Locks those of `readable` that the keys name.
pub async fn find(
    db: &Db,
    code: &str,
    readable: Select<Entity>,
    keys: &[Key],
) -> Result<HashMap<Key, Model>> {
    use record_value::Column::{Claim, FieldKey, FormCode, TextValue};
    let (mut ids, mut contents, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for key in keys {
        match key {
            Key::Id(id) => ids.push(id.clone()),
            Key::Content(content) => contents.push(content),
            Key::Serial(key, value) | Key::Unique(key, value) => values.push((key, value)),
        }
    }
    let held = (record_value::Entity::find().filter(FormCode.eq(code)))
        .filter(db.is_in(FieldKey, values.iter().map(|(key, _)| key)))
        .filter(db.is_in(TextValue, values.iter().map(|(_, value)| value)));
    // The record that claims a value comes last, and so wins over drafts that merely hold it.
    let held = held.order_by_asc(Claim.is_not_null()).all(db).await?;
    ids.extend(held.iter().map(|value| value.record_id.clone()));
    let imported =
        Entity::find().filter(Column::ImportKey.is_not_null()).filter(db.is_in(Column::ImportKey, contents));
    ids.extend(imported.select_only().column(Column::Id).into_tuple::<String>().all(db).await?);
    let rows =
        readable.filter(db.is_in(Column::Id, ids)).order_by_asc(Column::Id).lock_exclusive().all(db).await?;

    let mut found = HashMap::new();
    for row in rows {
        found.extend(row.import_key.clone().map(|content| (Key::Content(content), row.clone())));
        found.insert(Key::Id(row.id.clone()), row);
    }
    for value in held {
        let Some(row) = found.get(&Key::Id(value.record_id)).cloned() else { continue };
        let (key, text) = (value.field_key, value.text_value.unwrap_or_default());
        if !ENDED.contains(&row.bpm_status) {
            found.insert(Key::Unique(key.clone(), text.clone()), row.clone());
        }
        found.insert(Key::Serial(key, text), row);
    }
    Ok(found)
}
