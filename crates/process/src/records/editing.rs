//! Adding, changing and deleting drafts.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::http::Method;
use platform::files;
use platform::http::input::OrBareIds;
use platform::prelude::*;
use platform::text::truncate;
use platform::time::DAY;
use serde_json::Value;

use super::access::{self, Hidden, Right};
use super::view::{self, FormRecord};
use super::writing::Revised;
use super::{FILES, blank, changes, data_of, require_draft};
use crate::entity::record::{Column, Entity, Model};
use crate::entity::{form, form_version};
use crate::forms::values::{Check, Data, ROW_ID, rows_of, text_at};
use crate::forms::{self, Version, defaults, personal};
use crate::lookups::Lookups;

/// One person's autosaves make one audit entry, until they pause for this long.
const SITTING: Duration = Duration::from_secs(600);
const LONGEST_PAGE_ID: usize = 100;

pub fn register(registry: &mut Registry) {
    registry.post("/form/record/{code}/add", SignedIn, "Saves a new record as a draft", add);
    registry.put(
        "/form/record/{code}/edit",
        SignedIn,
        "Changes a draft; a stale save is told what changed",
        edit,
    );
    registry.post(
        "/form/record/{code}/deleteRows",
        SignedIn,
        "Deletes rows of a draft's grids. The body may be just the array of their ids",
        delete_rows,
    );
    registry
        .delete("/form/record/{code}/delete", SignedIn, "Deletes drafts", delete)
        .alias(Method::DELETE, "/form/record/{code}/deleteBatch");
}

fn check_of(partial: bool) -> Check<'static> {
    if partial { Check::Partial } else { Check::Complete }
}

async fn reply(ctx: &Ctx, message: impl Into<String>, row: &Model) -> Result<Reply<FormRecord>> {
    Ok(Reply::new(message, view::detail(ctx, row).await?.0))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct NewFormRecord {
    code: String,
    /// 32 hex digits of the page's choosing, so that repeating a call whose reply was lost makes no second draft.
    id: Option<String>,
    /// A key that is absent gets its field's default.
    data: Data,
    /// Keeps whatever has been typed so far. The rules are checked when it is submitted.
    #[serde(default)]
    partial: bool,
    /// The version that the page shows; the latest if absent.
    form_version: Option<i64>,
}

/// A page that was opened just before its form changed may still save what was typed into it.
async fn version_for_new(
    db: &Db,
    form: &form::Model,
    latest: Version,
    shown: Option<i64>,
) -> Result<Version> {
    use form_version::Column::{FormCode, Version as Number};
    let Some(shown) = shown.filter(|shown| *shown != latest.number) else { return Ok(latest) };
    let from_shown = form_version::Entity::find().filter(FormCode.eq(&form.code)).filter(Number.gte(shown));
    match &from_shown.order_by_asc(Number).limit(2).all(db).await?[..] {
        [old, next] if old.version == shown && next.create_time.plus(DAY) > Timestamp::now() => {
            Version::of(old.clone())
        }
        _ => Err(Error::refused(format!("{}已经更新，请重新打开后填写", form.name))),
    }
}

async fn unused_id(tx: &Tx, chosen: Option<String>) -> Result<String> {
    let Some(id) = chosen.filter(|id| !id.is_empty()) else { return Ok(new_id()) };
    if id.len() != 32 || !id.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f')) {
        return Err(Error::field("id", "记录编号应为 32 位小写十六进制字符"));
    }
    tx.lock(&format!("record:{id}")).await?;
    match Entity::find_by_id(&id).count(tx.db()).await? {
        0 => Ok(id),
        _ => Err(Error::field("id", "这条记录已经存在")),
    }
}

async fn add(ctx: Ctx, input: NewFormRecord) -> Result<Reply<FormRecord>> {
    let (lookups, check) = (Lookups::of(&ctx.app).await?, check_of(input.partial));
    let (form, latest) = forms::latest(ctx.db(), &input.code).await?;
    forms::require_fillable(&ctx, &form)?;
    let version = version_for_new(ctx.db(), &form, latest, input.form_version).await?;
    let data = serde_json::to_string(&defaults::of(&version.fields, &lookups.catalog, &ctx.user))?;
    let mut tx = ctx.begin().await?;
    let row = Model { id: unused_id(&tx, input.id).await?, data, ..blank(&tx, &form.code, &ctx.user) };
    let mut record = Revised::new(&ctx.app, Some(&ctx), row, Arc::new(version), input.data, check)?;
    record.save(&mut tx, &lookups, Some(&ctx), check, "").await?;
    tx.commit(record.audited(Audit::added(format!("填写{}", form.name)))).await?;
    reply(&ctx, "已保存", &record.row).await
}

/// A draft that the caller may change, as they last saw it.
struct Draft {
    tx: Tx,
    row: Model,
    version: Arc<Version>,
    hidden: Hidden,
}

impl Draft {
    async fn lock(ctx: &Ctx, code: &str, id: &str, seen: Option<i64>) -> Result<Self> {
        let editable = Right::Edit.reach(ctx, ctx.db(), code).await?;
        let tx = ctx.begin().await?;
        let row =
            editable.filter(Column::Id.eq(id)).lock_exclusive().one(tx.db()).await?.or_missing("草稿")?;
        require_draft(&row)?;
        let hidden =
            access::hidden(ctx, tx.db(), std::slice::from_ref(&row)).await?.remove(id).unwrap_or_default();
        if let Some(seen) = seen.filter(|seen| *seen != row.revision) {
            drop(tx);
            return Err(changes::conflict(ctx, &row, seen, &hidden).await?);
        }
        let version = Arc::new(Version::load(tx.db(), &row.form_version_id).await?);
        Ok(Self { tx, row, version, hidden })
    }

    fn is_mid_sitting(&self) -> bool {
        let row = &self.row;
        let (by, time) =
            row.update_time.map_or((&row.create_by, row.create_time), |time| (&row.update_by, time));
        *by == self.tx.author() && time.plus(SITTING) > self.tx.now()
    }

    async fn save(
        self,
        ctx: &Ctx,
        lookups: &Lookups,
        mut sent: Data,
        check: Check<'_>,
        page_id: Option<String>,
        audit: Option<Audit>,
    ) -> Result<Model> {
        let Self { mut tx, row, version, hidden } = self;
        sent.retain(|key, _| !hidden.contains(key));
        let was_autosaved = !row.complete;
        let mut record = Revised::new(&ctx.app, Some(ctx), row, version, sent, check)?;
        let page_id = truncate(&page_id.unwrap_or_default(), LONGEST_PAGE_ID);
        record.save(&mut tx, lookups, Some(ctx), check, &page_id).await?;
        // The log lacks what autosaves changed, so the save that ends them gives every value.
        if was_autosaved && record.is_checked {
            record.before.clear();
        }
        match audit.filter(|_| record.is_checked || record.before != record.data) {
            Some(audit) => tx.commit(record.audited(audit)).await?,
            None => tx.commit_unaudited().await?,
        }
        Ok(record.row)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct FormRecordEdit {
    code: String,
    id: String,
    revision: i64,
    /// A key that is absent or null keeps its value; "" clears it; a grid is replaced whole.
    data: Data,
    #[serde(default)]
    partial: bool,
    /// Comes back in the socket's frames, so that the page that saved can ignore them.
    page_id: Option<String>,
}

async fn edit(ctx: Ctx, input: FormRecordEdit) -> Result<Reply<FormRecord>> {
    let (lookups, form) = (Lookups::of(&ctx.app).await?, forms::find(ctx.db(), &input.code).await?);
    let draft = Draft::lock(&ctx, &form.code, &input.id, Some(input.revision)).await?;
    let is_logged = !input.partial || draft.row.complete || !draft.is_mid_sitting();
    let audit = is_logged.then(|| Audit::changed(format!("修改{}", form.name)));
    let row = draft.save(&ctx, &lookups, input.data, check_of(input.partial), input.page_id, audit).await?;
    reply(&ctx, "已保存", &row).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct RowsOfRecord {
    code: String,
    /// The record's.
    id: String,
    /// The rows'.
    ids: BTreeSet<String>,
    revision: Option<i64>,
    page_id: Option<String>,
}

async fn delete_rows(ctx: Ctx, OrBareIds(input): OrBareIds<RowsOfRecord>) -> Result<Reply<FormRecord>> {
    if input.ids.is_empty() {
        return Err(Error::refused("请至少选择一行"));
    }
    let (lookups, form) = (Lookups::of(&ctx.app).await?, forms::find(ctx.db(), &input.code).await?);
    let draft = Draft::lock(&ctx, &form.code, &input.id, input.revision).await?;
    let (data, mut kept, mut deleted) = (data_of(&draft.row)?, Data::new(), 0);
    for key in data.keys().filter(|key| !draft.hidden.contains(*key)) {
        let is_chosen = |row: &&Data| text_at(row, ROW_ID).is_some_and(|id| input.ids.contains(id));
        let (chosen, others): (Vec<_>, Vec<_>) = rows_of(&data, key).partition(is_chosen);
        if !chosen.is_empty() {
            deleted += chosen.len();
            kept.insert(key.clone(), others.into_iter().cloned().map(Value::Object).collect());
        }
    }
    if deleted == 0 {
        return Err(Error::refused("所选的行不存在，可能已被删除"));
    }
    let audit = Audit::changed(format!("删除{}的 {deleted} 行明细", form.name));
    let row = draft.save(&ctx, &lookups, kept, Check::Partial, input.page_id, Some(audit)).await?;
    reply(&ctx, format!("已删除 {deleted} 行"), &row).await
}

#[derive(Deserialize, JsonSchema)]
struct RecordsByIds {
    code: String,
    id: Option<String>,
    #[serde(default)]
    ids: Vec<String>,
}

async fn delete(ctx: Ctx, input: RecordsByIds) -> Result<Reply> {
    let ids: BTreeSet<String> = input.ids.into_iter().chain(input.id).collect();
    let form = forms::find(ctx.db(), &input.code).await?;
    let deletable = Right::Delete.reach(&ctx, ctx.db(), &form.code).await?;
    let tx = ctx.begin().await?;
    let chosen = || tx.db().is_in(Column::Id, &ids);
    let rows = deletable.filter(chosen()).order_by_asc(Column::Id).lock_exclusive().all(tx.db()).await?;
    if rows.is_empty() || rows.len() < ids.len() {
        return Err(Error::missing("草稿"));
    }
    rows.iter().try_for_each(require_draft)?;
    Entity::delete_many().filter(chosen()).exec(tx.db()).await?;
    for kind in [FILES, crate::requests::COMMENT_FILES] {
        files::release(&tx, kind, &Vec::from_iter(&ids)).await?;
    }
    let versions = Version::load_all(tx.db(), rows.iter().map(|row| &row.form_version_id)).await?;
    let audit = |row: &Model| {
        let mut data = data_of(row)?;
        personal::mask(&versions.get(&row.form_version_id).or_missing("表单")?.fields, &mut data);
        Ok(Audit::deleted(format!("删除{}草稿", form.name)).target(&row.id).before(&data))
    };
    tx.audit_all(rows.iter().map(audit).collect::<Result<_>>()?).await?;
    tx.commit_unaudited().await?;
    done("已删除")
}
