//! Adding and editing a department.

use std::collections::BTreeSet;

use platform::dict::Dictionaries;
use platform::directory;
use platform::entity::depart::Model;
use platform::entity::depart_head;
use platform::prelude::*;
use platform::text::comma_parts;

use super::org_codes::{self, OrgCodes};
use super::placement::{check_move, check_name, check_parent, order_after_last};
use super::{MENU, begin_change, in_scope, tree};
use crate::inputs::{EDITED_ID, all_valid, dict_value};
use crate::users::account::check_appointment;
use crate::users::store::touch_users;

const COMPANY: &str = "1";
const DEPARTMENT: &str = "2";

/// In an edit, an absent field is kept and a blank one is cleared.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepartInput {
    pub id: Option<String>,
    pub revision: Option<i64>,
    pub parent_id: Option<String>,
    pub depart_name: Option<String>,
    pub depart_name_en: Option<String>,
    pub depart_name_abbr: Option<String>,
    pub depart_order: Option<i32>,
    pub description: Option<String>,
    pub org_category: Option<String>,
    pub mobile: Option<String>,
    pub fax: Option<String>,
    pub address: Option<String>,
    pub memo: Option<String>,
    /// Comma-joined; replaces the heads.
    pub head_user_ids: Option<String>,
    /// Present when a tree node is sent back whole.
    #[schemars(skip)]
    pub key: Option<String>,
}

impl DepartInput {
    /// The department's own fields: not its parent, code or heads.
    pub fn apply(&self, row: &mut Model, dictionaries: &Dictionaries) -> Result<()> {
        row.depart_order = self.depart_order.map_or(row.depart_order, i64::from);
        let category = self.org_category.as_deref().filter(|sent| *sent != row.org_category);
        let category =
            dict_value(dictionaries, "org_category", TextRule("orgCategory", "机构类别", 100), category);
        all_valid([
            TextRule("departName", "部门名称", 100)
                .require(&mut row.depart_name, self.depart_name.as_deref()),
            category.map(|category| category.into_iter().for_each(|category| row.org_category = category)),
            TextRule("departNameEn", "英文名", 200)
                .update(&mut row.depart_name_en, self.depart_name_en.as_deref()),
            TextRule("departNameAbbr", "简称", 100)
                .update(&mut row.depart_name_abbr, self.depart_name_abbr.as_deref()),
            TextRule("description", "描述", 500).update(&mut row.description, self.description.as_deref()),
            TextRule("mobile", "电话", 32).update(&mut row.mobile, self.mobile.as_deref()),
            TextRule("fax", "传真", 32).update(&mut row.fax, self.fax.as_deref()),
            TextRule("address", "地址", 200).update(&mut row.address, self.address.as_deref()),
            TextRule("memo", "备注", 500).update(&mut row.memo, self.memo.as_deref()),
        ])
    }

    fn parent_id(&self) -> Option<&str> {
        self.parent_id.as_deref().filter(|id| !id.is_empty())
    }
}

/// A department with no name, code or order yet.
pub fn new_depart(author: Option<String>, parent_id: Option<&str>) -> Model {
    Model {
        id: new_id(),
        parent_id: parent_id.map(str::to_owned),
        org_category: if parent_id.is_some() { DEPARTMENT } else { COMPANY }.into(),
        revision: 1,
        create_by: author,
        create_time: Timestamp::now(),
        ..Model::default()
    }
}

pub async fn add(ctx: Ctx, input: DepartInput) -> Result<Reply<Created>> {
    let dictionaries = ctx.app.dictionaries().await?;
    let (tx, tree) = begin_change(&ctx).await?;
    let parent_id = input.parent_id();
    check_parent(&tree, &ctx.scope(MENU), parent_id, 1)?;
    let mut row =
        Model { depart_order: order_after_last(&tree, parent_id), ..new_depart(tx.author(), parent_id) };
    input.apply(&mut row, &dictionaries)?;
    check_name(&tree, &row, "departName")?;
    let parent_code = parent_id.and_then(|id| tree.get(id)).map_or("", |parent| &parent.org_code);
    let retired = org_codes::retired(tx.db()).await?;
    let taken = tree.all().map(|other| &other.org_code).chain(&retired);
    row.org_code = OrgCodes::new(taken.map(String::as_str)).next(parent_code)?;
    tx.db().insert(&row).await?;
    let audit = Audit::added(format!("添加部门：{}", row.depart_name)).after(&row);
    let audit = set_heads(&ctx, &tx, &row.id, input.head_user_ids, audit).await?;
    tx.commit(audit).await?;
    created(row.id)
}

/// Heads also change from the users' forms, which leave `update_by` alone.
async fn has_heads(tx: &Tx, id: &str, input: &DepartInput) -> Result<bool> {
    let stored =
        depart_head::Entity::find().filter(depart_head::Column::DepartId.eq(id)).all(tx.db()).await?;
    let sent: Vec<&str> = comma_parts(input.head_user_ids.as_deref().unwrap_or_default()).collect();
    Ok(sent.len() == stored.len() && stored.iter().all(|head| sent.contains(&&*head.user_id)))
}

pub async fn edit(ctx: Ctx, input: DepartInput) -> Result<Reply> {
    let id = EDITED_ID.required(input.id.as_deref())?;
    let dictionaries = ctx.app.dictionaries().await?;
    let (tx, tree) = begin_change(&ctx).await?;
    let before = in_scope(&tree, &ctx.scope(MENU), &id)?;
    // JeecgBoot's page sends the same node again after saving it, so its own last save is no conflict.
    let is_resent =
        input.key.is_some() && before.update_by == tx.author() && has_heads(&tx, &id, &input).await?;
    check_revision(before.revision, input.revision.filter(|_| !is_resent))?;
    let mut row = before.clone();
    input.apply(&mut row, &dictionaries)?;
    if input.parent_id.is_some() && input.parent_id() != before.parent_id.as_deref() {
        ctx.require("depart:move")?;
        check_move(&ctx, &tree, before, input.parent_id())?;
        row.parent_id = input.parent_id().map(str::to_owned);
    }
    if (&row.parent_id, &row.depart_name) != (&before.parent_id, &before.depart_name) {
        check_name(&tree, &row, "departName")?;
    }
    touch!(row, tx);
    tx.db().update(&row).await?;
    let audit = Audit::changed(format!("修改部门：{}", row.depart_name)).before(before).after(&row);
    let audit = set_heads(&ctx, &tx, &row.id, input.head_user_ids, audit).await?;
    tx.commit(audit).await?;
    done("修改成功")
}

async fn set_heads(
    ctx: &Ctx,
    tx: &Tx,
    depart_id: &str,
    wanted: Option<String>,
    audit: Audit,
) -> Result<Audit> {
    let Some(wanted) = wanted else { return Ok(audit) };
    let db = tx.db();
    let of_depart = || Condition::all().add(depart_head::Column::DepartId.eq(depart_id));
    let before: BTreeSet<String> = tree::heads(db, of_depart()).await?.into_values().flatten().collect();
    let after: BTreeSet<String> = comma_parts(&wanted).map(str::to_owned).collect();
    let people = directory::users(db, before.union(&after)).await?;
    if after.difference(&before).any(|id| !people.get(id).is_some_and(|person| person.is_active())) {
        return Err(Error::field("headUserIds", "所选负责人不存在，或账号已停用"));
    }
    after.difference(&before).try_for_each(|id| check_appointment(ctx, "headUserIds", id))?;
    let dismissed = db.is_in(depart_head::Column::UserId, before.difference(&after));
    depart_head::Entity::delete_many().filter(of_depart().add(dismissed)).exec(db).await?;
    let link =
        |user_id: &String| depart_head::Model { user_id: user_id.clone(), depart_id: depart_id.into() };
    db.insert_all(after.difference(&before).map(link).collect()).await?;
    // Their forms list the departments that they head, so an open one is now out of date.
    touch_users(tx, before.symmetric_difference(&after).cloned().collect()).await?;
    let names = |ids: &BTreeSet<String>| {
        ids.iter().filter_map(|id| Some(&people.get(id)?.realname)).collect::<Vec<_>>()
    };
    Ok(audit.field("heads", names(&before), names(&after)))
}
