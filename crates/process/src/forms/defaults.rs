//! What a new record or row starts with.

use std::collections::HashMap;

use platform::access::catalog::Catalog;
use platform::entity::user;
use platform::prelude::*;
use serde_json::Value;

use super::field::FormDefault;
use super::tables::Table;
use super::values::{Data, ROW_ID, rows_of, text_at, understood};
use super::{FieldKind, FormField};

pub fn of(fields: &[FormField], catalog: &Catalog, user: &user::Model) -> Data {
    let value = |field: &FormField| -> Option<Value> {
        let now = Timestamp::now().local();
        let text = match (field.default_from, field.kind) {
            (None, _) => field.default_value.clone()?,
            (Some(FormDefault::Me), _) if field.table() == Some(Table::Users { by_id: true }) => {
                user.id.clone()
            }
            (Some(FormDefault::Me), _) => user.username.clone(),
            (Some(FormDefault::MyDepart), _) => {
                let depart = catalog.departs.get(user.depart_id.as_ref()?)?;
                let by_code = field.table() == Some(Table::Departs { by_code: true });
                if by_code { &depart.org_code } else { &depart.id }.clone()
            }
            (_, FieldKind::Time) => now.format("%H:%M:%S").to_string(),
            (Some(FormDefault::Now), FieldKind::Datetime) => now.format("%Y-%m-%d %H:%M:%S").to_string(),
            _ => now.date().to_string(),
        };
        understood(field, &text)
    };
    fields.iter().filter_map(|field| Some((field.key.clone(), value(field)?))).collect()
}

/// Gives each row's fixed cells their stored values, or in a new row their defaults, whatever was sent.
pub fn keep_fixed_cells(
    fields: &[FormField],
    data: &mut Data,
    before: &Data,
    catalog: &Catalog,
    user: &user::Model,
) {
    for grid in fields.iter().filter(|field| field.columns.iter().any(FormField::is_fixed)) {
        let Some(Value::Array(rows)) = data.get_mut(&grid.key) else { continue };
        let stored: HashMap<_, _> =
            rows_of(before, &grid.key).filter_map(|row| Some((text_at(row, ROW_ID)?, row))).collect();
        let new_row = of(&grid.columns, catalog, user);
        for row in rows.iter_mut().filter_map(Value::as_object_mut) {
            let source = text_at(row, ROW_ID).and_then(|id| stored.get(id)).map_or(&new_row, |row| *row);
            for column in grid.columns.iter().filter(|column| column.is_fixed()) {
                row.remove(&column.key);
                row.extend(source.get(&column.key).map(|value| (column.key.clone(), value.clone())));
            }
        }
    }
}
