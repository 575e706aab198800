//! A dictionary's items.

use std::sync::LazyLock;

use platform::entity::dict_item::{self, Column};
use platform::entity::{depart, position};
use platform::http::Method;
use platform::id::builtin_id;
use platform::prelude::*;

use super::manage;

pub const TEXT: TextRule = TextRule("itemText", "字典项文本", 100);
pub const VALUE: TextRule = TextRule("itemValue", "字典项值", 100);
const TAKEN: &str = "该字典中已有相同的值";
const UNIQUE: &[(&str, &str, &str)] = &[("item_value", "itemValue", TAKEN)];

static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id)
        .with([
            Field::key("dictId", "字典", Column::DictId),
            Field::text("itemText", "文本", Column::ItemText),
            Field::text("itemValue", "值", Column::ItemValue),
            Field::text("description", "描述", Column::Description),
            Field::integer("status", "状态", Column::Status),
            Field::integer("sortOrder", "排序", Column::SortOrder),
        ])
        .ascending_by("sortOrder")
        .coded("status", "dict_item_status")
});

pub fn register(registry: &mut Registry) {
    let write = || Needs("dict:edit");
    registry.get("/sys/dictItem/list", Needs("dict:list"), "Lists a dictionary's items", list);
    registry.get("/sys/dictItem/dictItemCheck", write(), "Succeeds if the value is free", check);
    registry.post("/sys/dictItem/add", write(), "Adds an item", add);
    registry.put("/sys/dictItem/edit", write(), "Edits an item", edit);
    registry
        .delete("/sys/dictItem/delete", write(), "Deletes items", delete)
        .alias(Method::DELETE, "/sys/dictItem/deleteBatch");
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct DictItem {
    id: String,
    dict_id: String,
    item_text: String,
    item_value: String,
    description: Option<String>,
    sort_order: i64,
    /// 1 when enabled.
    status: i64,
    builtin: bool,
    #[serde(flatten)]
    stamps: Stamps,
}

/// The program gives such a value its meaning.
fn is_builtin(row: &dict_item::Model) -> bool {
    row.id == builtin_id(&row.dict_id, &row.item_value)
}

async fn list(ctx: Ctx, query: ListQuery) -> Result<Listing<DictItem>> {
    let page = query.page(ctx.db(), &FIELDS, dict_item::Entity::find()).await?.map(|row| DictItem {
        stamps: stamps!(row),
        builtin: is_builtin(&row),
        id: row.id,
        dict_id: row.dict_id,
        item_text: row.item_text,
        item_value: row.item_value,
        description: row.description,
        sort_order: row.sort_order,
        status: row.status,
    });
    page.translated(&ctx.app, &FIELDS).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct DictItemValue {
    dict_id: String,
    item_value: String,
    /// The item being edited.
    id: Option<String>,
}

async fn check(ctx: Ctx, input: DictItemValue) -> Result<Reply> {
    let same = dict_item::Entity::find().filter(Column::DictId.eq(input.dict_id));
    match same.filter(Column::ItemValue.eq(input.item_value.trim())).one(ctx.db()).await? {
        Some(row) if Some(&row.id) != input.id.as_ref() => Err(Error::refused(TAKEN)),
        _ => done("该值可用"),
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DictItemForm {
    /// For an edit.
    pub id: Option<String>,
    pub revision: Option<i64>,
    /// For a new item.
    pub dict_id: Option<String>,
    pub item_text: Option<String>,
    pub item_value: Option<String>,
    pub description: Option<String>,
    pub sort_order: Option<f64>,
    #[schemars(with = "Option<u8>")]
    pub status: Option<bool>,
}

impl DictItemForm {
    pub fn apply(self, row: &mut dict_item::Model) -> Result<()> {
        TEXT.require(&mut row.item_text, self.item_text.as_deref())?;
        VALUE.require(&mut row.item_value, self.item_value.as_deref())?;
        if row.item_value.contains(',') {
            return Err(Error::field("itemValue", "字典项值不能含有逗号，多选的值以逗号分隔"));
        }
        row.sort_order = self.sort_order.map_or(row.sort_order, |order| i64::from(order.round() as i32));
        row.status = self.status.map_or(row.status, i64::from);
        manage::DESCRIPTION.update(&mut row.description, self.description.as_deref())
    }
}

async fn add(ctx: Ctx, form: DictItemForm) -> Result<Reply<Created>> {
    let mut tx = ctx.begin().await?;
    let dictionary = manage::lock(&tx, form.dict_id.as_deref().unwrap_or_default(), false).await?;
    let siblings = dict_item::Entity::find().filter(Column::DictId.eq(&dictionary.id));
    let last = siblings.order_by_desc(Column::SortOrder).one(tx.db()).await?;
    let mut row = dict_item::Model {
        id: new_id(),
        dict_id: dictionary.id,
        sort_order: last.map_or(1, |last| last.sort_order + 1),
        status: 1,
        revision: 1,
        create_by: tx.author(),
        create_time: tx.now(),
        ..Default::default()
    };
    form.apply(&mut row)?;
    tx.db().insert(&row).await.on_duplicate(UNIQUE)?;
    tx.publish(Event::DictionariesChanged);
    tx.commit(Audit::added(format!("添加字典项：{}/{}", dictionary.dict_name, row.item_text)).after(&row))
        .await?;
    created(row.id)
}

async fn lock(tx: &Tx, id: &str) -> Result<dict_item::Model> {
    dict_item::Entity::find_by_id(id).lock_exclusive().one(tx.db()).await?.or_missing("字典项")
}

/// Stored rows may hold the value, so it goes only while nothing uses its dictionary.
async fn check_value_may_go(tx: &Tx, row: &dict_item::Model) -> Result<()> {
    let advice = "不再需要的字典项可以停用";
    if is_builtin(row) {
        return Err(Error::refused(format!("「{}」是内置字典项，不能删除或改值；{advice}", row.item_text)));
    }
    let (dictionary, value) = (manage::lock(tx, &row.dict_id, false).await?, &row.item_value);
    let holders = match dictionary.dict_code.as_str() {
        "position_rank" => {
            position::Entity::find().filter(position::Column::PostRank.eq(value)).count(tx.db()).await?
        }
        "org_category" => {
            depart::Entity::find().filter(depart::Column::OrgCategory.eq(value)).count(tx.db()).await?
        }
        _ => 0,
    };
    if holders > 0 {
        return Err(Error::refused(format!(
            "「{}」正被 {holders} 处使用，不能删除或改值；{advice}",
            row.item_text
        )));
    }
    match manage::ensure_not_in_use(tx, &dictionary).await {
        Err(Error::Refused(refusal)) => Err(Error::refused(format!("{}；{advice}", refusal.message))),
        other => other,
    }
}

async fn edit(ctx: Ctx, form: DictItemForm) -> Result<Reply> {
    let mut tx = ctx.begin().await?;
    let old = lock(&tx, form.id.as_deref().unwrap_or_default()).await?;
    check_revision(old.revision, form.revision)?;
    let mut row = old.clone();
    form.apply(&mut row)?;
    if row.item_value != old.item_value {
        check_value_may_go(&tx, &old).await?;
    }
    touch!(row, tx);
    tx.db().update(&row).await.on_duplicate(UNIQUE)?;
    tx.publish(Event::DictionariesChanged);
    tx.commit(Audit::changed(format!("修改字典项：{}", row.item_text)).before(&old).after(&row)).await?;
    done("修改成功")
}

async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let mut tx = ctx.begin().await?;
    for id in input.ids()? {
        let row = lock(&tx, &id).await?;
        check_value_may_go(&tx, &row).await?;
        dict_item::Entity::delete_by_id(id).exec(tx.db()).await?;
        tx.audit(Audit::deleted(format!("删除字典项：{}", row.item_text)).before(&row)).await?;
    }
    tx.publish(Event::DictionariesChanged);
    tx.commit_unaudited().await?;
    done("删除成功")
}
