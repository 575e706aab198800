//! What taking part in a request lets someone see of its record.

use std::collections::{BTreeSet, HashMap};

use platform::db::{IntoExpr, Sql};
use platform::prelude::*;
use platform::text::comma_parts;
use sea_orm::sea_query::{ExprTrait, Func};
use workflow::{FieldRight, Node};

use super::inboxes::Inboxes;
use super::oversight;
use crate::entity::instance;
use crate::entity::task::{self, Column, Kind};
use crate::forms::{FieldKind, FormField};

/// The keys of the fields hidden from the caller, by record id.
pub type Hidden = HashMap<String, BTreeSet<String>>;

/// What a task of this node keeps in its `hidden` column.
pub fn hidden_at(node: &Node, fields: &[FormField]) -> Option<String> {
    let keys = hidden_keys(node, fields);
    (!keys.is_empty()).then(|| format!(",{},", keys.join(",")))
}

pub fn hidden_keys<'a>(node: &'a Node, fields: &'a [FormField]) -> Vec<&'a str> {
    let hidden = node.field_rights().into_iter().flatten().filter(|(_, right)| **right == FieldRight::Hidden);
    let mut keys: Vec<&str> = hidden.map(|(key, _)| key.as_str()).collect();
    // A total may be meant to show without its rows, but an amount in words is the amount itself.
    let spells_one = |field: &&FormField| {
        field.kind != FieldKind::InputNumber
            && field.formula_reads().iter().any(|key| keys.contains(&key.as_str()))
    };
    let in_words: Vec<&str> = fields.iter().filter(spells_one).map(|field| field.key.as_str()).collect();
    keys.extend(in_words);
    keys
}

/// Has an entry for each of these records whose approval the caller takes part in or oversees. A field is
/// hidden if every node at which they take part hides it.
pub async fn through_tasks(ctx: &Ctx, db: &Db, record_ids: &[String]) -> Result<Hidden> {
    if record_ids.is_empty() {
        return Ok(Hidden::new());
    }
    let mut hidden = taking_part(db, &Inboxes::of(ctx, db).await?, record_ids).await?;
    let others: Vec<&String> = record_ids.iter().filter(|id| !hidden.contains_key(*id)).collect();
    if !others.is_empty() && ctx.can(oversight::LIST) {
        let overseen =
            oversight::visible(ctx, oversight::LIST).filter(db.is_in(instance::Column::RecordId, others));
        let overseen = overseen.select_only().column(instance::Column::RecordId).into_query();
        hidden.extend(db.texts(&overseen).await?.into_iter().map(|id| (id, BTreeSet::new())));
    }
    Ok(hidden)
}

/// As [`through_tasks`], for a caller who is known to read these records. Most flows hide nothing from anyone.
pub async fn hiding_in(ctx: &Ctx, db: &Db, record_ids: &[String]) -> Result<Hidden> {
    let mut hiding = (instance::Entity::find().filter(db.is_in(instance::Column::RecordId, record_ids)))
        .select_only()
        .column(instance::Column::RecordId)
        .distinct()
        .into_query();
    hiding.inner_join(task::Entity, instance::Column::Id.expr().eq(Column::InstanceId.expr()));
    through_tasks(ctx, db, &db.texts(hiding.and_where(Column::Hidden.is_not_null())).await?).await
}

/// The records of a form in which something is hidden from the caller.
pub async fn hiding_in_form(ctx: &Ctx, db: &Db, form_code: &str) -> Result<Hidden> {
    let inboxes = Inboxes::of(ctx, db).await?;
    let mut record_ids = BTreeSet::new();
    // Apart, so that each is answered from a small index of its own.
    for mine in [
        Column::AssigneeId.eq(&inboxes.own),
        Column::PrincipalId.eq(&inboxes.own),
        Column::Inbox.is_not_null().and(db.is_in(Column::Inbox, inboxes.all())),
    ] {
        let hiding = task::Entity::find().filter(Column::Hidden.is_not_null()).filter(mine);
        let hiding = hiding.select_only().column(Column::InstanceId).into_query();
        let requests = (instance::Entity::find().filter(instance::Column::Id.in_subquery(hiding)))
            .filter(instance::Column::FormCode.eq(form_code));
        record_ids
            .extend(db.texts(&requests.select_only().column(instance::Column::RecordId).into_query()).await?);
    }
    if record_ids.is_empty() {
        return Ok(Hidden::new());
    }
    let mut hidden = taking_part(db, &inboxes, &Vec::from_iter(record_ids)).await?;
    hidden.retain(|_, keys| !keys.is_empty());
    Ok(hidden)
}

async fn taking_part(db: &Db, inboxes: &Inboxes, record_ids: &[String]) -> Result<Hidden> {
    // Kept from the indexes, so that the search starts from the few records and not from all the caller's tasks.
    let unindexed = |column: Column| Expr::from(Func::coalesce([column.expr(), Expr::value("")]));
    let mine = Condition::any()
        .add(unindexed(Column::AssigneeId).eq(&inboxes.own))
        .add(unindexed(Column::PrincipalId).eq(&inboxes.own))
        .add(db.is_in(Sql(unindexed(Column::Inbox)), inboxes.all()));
    let mut query = (task::Entity::find().filter(mine).filter(Column::Kind.ne(Kind::Note)))
        .filter(db.is_in(instance::Column::RecordId, record_ids))
        .select_only()
        .expr(instance::Column::RecordId.expr())
        .column(Column::Hidden)
        .into_query();
    query.inner_join(instance::Entity, instance::Column::Id.expr().eq(Column::InstanceId.expr()));

    let mut hidden = Hidden::new();
    for row in db.query_all(&query).await? {
        let (record_id, keys): (String, Option<String>) =
            (row.try_get_by_index(0)?, row.try_get_by_index(1)?);
        let keys: BTreeSet<String> = comma_parts(&keys.unwrap_or_default()).map(str::to_owned).collect();
        hidden.entry(record_id).and_modify(|so_far| so_far.retain(|key| keys.contains(key))).or_insert(keys);
    }
    Ok(hidden)
}
