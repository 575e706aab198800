//! Job titles. They belong to the whole organisation, so no data scope binds them.

use std::collections::HashMap;
use std::sync::LazyLock;

use platform::access::roles;
use platform::directory::Group;
use platform::entity::position::{self, Column, Entity, Model};
use platform::entity::{user, user_position};
use platform::http::Method;
use platform::prelude::*;
use platform::text::some_names;
use platform::usage::{Subject, ensure_unused, users_of};

use crate::inputs::{EDITED_ID, dict_value};

pub fn register(registry: &mut Registry) {
    registry.menu(
        Menu::page("/isystem/position", "职务管理", "system/SysPositionList", "idcard", 3)
            .under(crate::SYSTEM)
            .code("position:list")
            .roles(&[roles::SYSTEM_ADMIN])
            .button("position:add", "新增职务")
            .button("position:edit", "编辑职务")
            .button("position:delete", "删除职务")
            .button("position:import", "导入职务")
            .button("position:export", "导出职务"),
    );
    // JeecgBoot's user form picks positions from this list.
    let readers = NeedsAny(&["position:list", "user:add", "user:edit"]);
    registry.get("/sys/position/list", readers, "Lists positions", list);
    registry.get("/sys/position/getSelectData", SignedIn, "Every position, for a dropdown", choices);
    registry.post("/sys/position/add", Needs("position:add"), "Adds a position", add);
    registry.put("/sys/position/edit", Needs("position:edit"), "Edits a position", edit);
    registry
        .delete("/sys/position/delete", Needs("position:delete"), "Deletes positions nobody holds", delete)
        .alias(Method::DELETE, "/sys/position/deleteBatch");
}

pub static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id)
        .with([
            Field::text("code", "职务编码", Column::Code),
            Field::text("name", "职务名称", Column::Name),
            Field::key("postRank", "职级", Column::PostRank),
            Field::text("companyId", "公司编号", Column::CompanyId),
            Field::text("sysOrgCode", "机构编码", Column::SysOrgCode),
        ])
        .with(stamp_fields!(position))
        .coded("postRank", "position_rank")
});

const DUPLICATES: [(&str, &str, &str); 1] = [("code", "code", "职务编码已存在")];

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Position {
    id: String,
    code: String,
    name: String,
    post_rank: Option<String>,
    company_id: Option<String>,
    sys_org_code: Option<String>,
    /// Not counting accounts in the recycle bin.
    holder_count: i64,
    #[serde(flatten)]
    stamps: Stamps,
}

async fn list(ctx: Ctx, query: ListQuery) -> Result<Listing<Position>> {
    let db = ctx.db();
    let page = query.page(db, &FIELDS, Entity::find()).await?;
    let deleted =
        user::Entity::find().select_only().column(user::Column::Id).filter(user::Column::Deleted.eq(true));
    let counts: Vec<(String, i64)> = user_position::Entity::find()
        .select_only()
        .column(user_position::Column::PositionId)
        .expr(Expr::cust("COUNT(*)"))
        .filter(db.is_in(user_position::Column::PositionId, page.records.iter().map(|row| &row.id)))
        .filter(user_position::Column::UserId.not_in_subquery(deleted.into_query()))
        .group_by(user_position::Column::PositionId)
        .into_tuple()
        .all(db)
        .await?;
    let counts: HashMap<String, i64> = counts.into_iter().collect();
    let page = page.map(|row| Position {
        holder_count: counts.get(&row.id).copied().unwrap_or(0),
        stamps: stamps!(row),
        id: row.id,
        code: row.code,
        name: row.name,
        post_rank: row.post_rank,
        company_id: row.company_id,
        sys_org_code: row.sys_org_code,
    });
    page.translated(&ctx.app, &FIELDS).await
}

#[derive(Serialize, JsonSchema)]
struct PositionChoice {
    /// The position's code.
    value: String,
    text: String,
}

async fn choices(ctx: Ctx, (): ()) -> Result<Vec<PositionChoice>> {
    let rows = Entity::find().order_by_asc(Column::Id).all(ctx.db()).await?;
    Ok(rows.into_iter().map(|row| PositionChoice { value: row.code, text: row.name }).collect())
}

/// In an edit, an absent field is kept and a blank one is cleared.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PositionInput {
    pub id: Option<String>,
    pub revision: Option<i64>,
    pub code: Option<String>,
    pub name: Option<String>,
    pub post_rank: Option<String>,
    pub company_id: Option<String>,
    pub sys_org_code: Option<String>,
}

impl PositionInput {
    pub fn apply(&self, row: &mut Model, dictionaries: &platform::dict::Dictionaries) -> Result<()> {
        TextRule("name", "职务名称", 100).require(&mut row.name, self.name.as_deref())?;
        row.code = TextRule("code", "职务编码", 100).code(self.code.as_deref().or(Some(&row.code)))?;
        if self.post_rank.is_some() && self.post_rank != row.post_rank {
            let rank = TextRule("postRank", "职级", 100);
            row.post_rank = dict_value(dictionaries, "position_rank", rank, self.post_rank.as_deref())?;
        }
        TextRule("companyId", "公司编号", 100).update(&mut row.company_id, self.company_id.as_deref())?;
        TextRule("sysOrgCode", "机构编码", 100).update(&mut row.sys_org_code, self.sys_org_code.as_deref())
    }
}

async fn add(ctx: Ctx, input: PositionInput) -> Result<Reply<Created>> {
    let mut row = Model {
        id: new_id(),
        revision: 1,
        create_by: Some(ctx.user.username.clone()),
        create_time: Timestamp::now(),
        ..Model::default()
    };
    input.apply(&mut row, &*ctx.app.dictionaries().await?)?;
    let tx = ctx.begin().await?;
    tx.db().insert(&row).await.on_duplicate(&DUPLICATES)?;
    tx.commit(Audit::added(format!("添加职务：{}", row.name)).after(&row)).await?;
    created(row.id)
}

async fn edit(ctx: Ctx, input: PositionInput) -> Result<Reply> {
    let id = EDITED_ID.required(input.id.as_deref())?;
    let dictionaries = ctx.app.dictionaries().await?;
    let tx = ctx.begin().await?;
    let before = Entity::find_by_id(id).lock_exclusive().one(tx.db()).await?.or_missing("职务")?;
    check_revision(before.revision, input.revision)?;
    let mut row = before.clone();
    input.apply(&mut row, &dictionaries)?;
    // Flows name positions by code.
    if row.code != before.code
        && let Some(users) = users_of(&tx, Subject::PositionIds(std::slice::from_ref(&row.id))).await?
    {
        return Err(Error::field("code", format!("该职务正被{users}使用，不能修改编码")));
    }
    touch!(row, tx);
    tx.db().update(&row).await.on_duplicate(&DUPLICATES)?;
    tx.commit(Audit::changed(format!("修改职务：{}", row.name)).before(&before).after(&row)).await?;
    done("修改成功")
}

async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let ids = input.ids()?;
    let tx = ctx.begin().await?;
    let db = tx.db();
    let rows = Entity::find().filter(db.is_in(Column::Id, &ids)).lock_exclusive().all(db).await?;
    if rows.len() < ids.len() {
        return Err(Error::missing("职务"));
    }
    let what = format!("职务「{}」", some_names(rows.iter().map(|row| &row.name)));
    let holders = user::Entity::find()
        .filter(user::Column::Id.in_subquery(Group::Positions(&ids).user_ids(db)))
        .filter(user::Column::Deleted.eq(false));
    let count = holders.clone().count(db).await?;
    if count > 0 {
        let some = holders.order_by_asc(user::Column::Id).limit(5).all(db).await?;
        let names = some_names(some.iter().map(|holder| &holder.realname));
        let more = if count > 5 { "等" } else { "" };
        return Err(Error::refused(format!("{what}仍有 {count} 人担任（{names}{more}），不能删除")));
    }
    ensure_unused(&tx, Subject::PositionIds(&ids), &what).await?;
    Entity::delete_many().filter(db.is_in(Column::Id, &ids)).exec(db).await?;
    let audit = Audit::deleted(format!("删除{what}"));
    tx.commit(if let [row] = &rows[..] { audit.before(row) } else { audit }).await?;
    done("删除成功")
}
