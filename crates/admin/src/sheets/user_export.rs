//! Exports the accounts that the user list would show.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use platform::entity::user;
use platform::http::output::Raw;
use platform::prelude::*;
use platform::sheets::{ExportQuery, Value, export_list};
use platform::time::parse_date;

use super::department_names::DepartNames;
use super::user_columns::layout;
use crate::users::account::{Account, Positions};
use crate::users::fields::managed_by;
use crate::users::list::UserSearch;

/// How the sheet names what accounts link to.
struct Names {
    departs: HashMap<String, String>,
    positions: Positions,
}

pub async fn export(ctx: Ctx, query: ExportQuery) -> Result<Raw> {
    let select = query.list.params::<UserSearch>()?.managed(&ctx)?;
    let tree = &ctx.rights.catalog.departs;
    let departs = DepartNames::new(tree);
    let layout = layout(&ctx, &departs).await?;
    let departs = tree.all().map(|row| (row.id.clone(), departs.label(&row.id))).collect();
    let names = Arc::new(Names { departs, positions: Positions::load(ctx.db()).await? });
    let fields = managed_by(&ctx);
    export_list(ctx, &query, fields, select, layout, move |ctx, page| rows(ctx, names.clone(), page)).await
}

async fn rows(ctx: Ctx, names: Arc<Names>, page: Vec<user::Model>) -> Result<Vec<Vec<Value>>> {
    let departs = |ids: &BTreeSet<String>| {
        let labels: Vec<&str> = ids.iter().filter_map(|id| Some(names.departs.get(id)?.as_str())).collect();
        Value::from(labels.join(","))
    };
    let role_code = |id: &String| Some(ctx.rights.catalog.roles.get(id)?.role_code.clone());
    let accounts = Account::load_all(ctx.db(), page).await?;
    let row = |Account { row, memberships, position_ids, headed_ids }: &Account| {
        let row = row.clone();
        vec![
            row.username.into(),
            row.realname.into(),
            row.avatar.into(),
            row.birthday.as_deref().and_then(parse_date).into(),
            row.sex.map(|sex| sex.to_string()).into(),
            row.email.into(),
            ctx.shown_number(&row.id, row.phone).into(),
            row.status.to_string().into(),
            u8::from(row.deleted).to_string().into(),
            row.work_no.into(),
            Value::List(names.positions.among(position_ids).map(|row| row.code.clone()).collect()),
            row.telephone.into(),
            row.user_identity.to_string().into(),
            departs(headed_ids),
            departs(&memberships.depart_ids),
            Value::List(memberships.role_ids.iter().filter_map(role_code).collect()),
            ctx.shown_number(&row.id, row.id_card).into(),
            row.revision.into(),
        ]
    };
    Ok(accounts.iter().map(row).collect())
}
