//! Writing and deleting notices.

use std::collections::{BTreeSet, HashSet};

use platform::entity::announcement::{Column, DRAFT, Model, NOTICE, PUBLISHED, SYSTEM_MESSAGE};
use platform::entity::user;
use platform::files;
use platform::prelude::*;
use platform::text::{comma_parts, some_names};

use super::html::{self, Cleaned};
use super::view::MsgType;
use super::{ADD, DELETE, EDIT, FILES, NOUN, PUBLISH, lock_managed, managed, publish};

pub const TITLE: TextRule = TextRule("titile", "标题", 100);
pub const SUMMARY: TextRule = TextRule("msgAbstract", "摘要", 200);
pub const CATEGORIES: [&str; 2] = [NOTICE, SYSTEM_MESSAGE];
pub const PRIORITIES: [&str; 3] = ["L", "M", "H"];
const MOST_ATTACHMENTS: usize = 20;

pub fn register(registry: &mut Registry) {
    registry.post("/sys/annountCement/add", Needs(ADD), "Adds a draft", add);
    registry.put("/sys/annountCement/edit", Needs(EDIT), "Changes a notice that is not published", edit);
    registry
        .delete(
            "/sys/annountCement/delete",
            Needs(DELETE),
            "Deletes notices, for their recipients too",
            delete,
        )
        .alias(platform::http::Method::DELETE, "/sys/annountCement/deleteBatch");
}

/// In an edit, an absent field is kept and a blank one is cleared.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AnnouncementInput {
    /// For an edit.
    id: Option<String>,
    revision: Option<i64>,
    titile: Option<String>,
    /// HTML.
    msg_content: Option<String>,
    msg_abstract: Option<String>,
    /// 1 (the default): a notice; 2: a system message.
    msg_category: Option<String>,
    /// L (the default), M or H.
    priority: Option<String>,
    /// ALL unless an audience is given.
    msg_type: Option<MsgType>,
    /// This and the next three are comma lists.
    user_ids: Option<String>,
    role_ids: Option<String>,
    depart_ids: Option<String>,
    attachments: Option<String>,
    start_time: Option<String>,
    end_time: Option<String>,
}

pub fn blank_draft(ctx: &Ctx) -> Model {
    Model {
        id: new_id(),
        category: NOTICE.into(),
        priority: "L".into(),
        to_everyone: true,
        send_status: DRAFT.into(),
        owner_id: Some(ctx.user.id.clone()),
        owner_depart_id: ctx.user.depart_id.clone(),
        revision: 1,
        create_by: Some(ctx.user.username.clone()),
        create_time: Timestamp::now(),
        ..Default::default()
    }
}

async fn add(ctx: Ctx, mut input: AnnouncementInput) -> Result<Reply<Created>> {
    let content = html::clean(input.msg_content.take().unwrap_or_default()).await?;
    let tx = ctx.begin().await?;
    let mut row = blank_draft(&ctx);
    apply(&ctx, &tx, &mut row, input, content).await?;
    tx.db().insert(&row).await?;
    tx.commit(Audit::added(format!("添加公告：{}", row.title)).after(&row)).await?;
    created(row.id)
}

async fn edit(ctx: Ctx, mut input: AnnouncementInput) -> Result<Reply> {
    let id = input.id.take().ok_or_else(|| Error::field("id", "参数 id 不能为空"))?;
    let sent = match input.msg_content.take() {
        Some(content) => Some(html::clean(content).await?),
        None => None,
    };
    let tx = ctx.begin().await?;
    let old = lock_managed(&ctx, &tx, EDIT, &id).await?;
    if old.send_status == PUBLISHED {
        return Err(Error::refused("公告已发布，请先撤销再修改"));
    }
    if old.schedule_time.is_some() && !ctx.can(PUBLISH) {
        return Err(Error::refused("公告已定时发布，只有可以发布公告的人才能修改"));
    }
    check_revision(old.revision, input.revision)?;
    let content = sent.unwrap_or_else(|| html::already_clean(&old.content));
    let mut row = old.clone();
    apply(&ctx, &tx, &mut row, input, content).await?;
    touch!(row, tx);
    tx.db().update(&row).await?;
    tx.commit(Audit::changed(format!("修改公告：{}", row.title)).before(&old).after(&row)).await?;
    done("修改成功")
}

async fn apply(
    ctx: &Ctx,
    tx: &Tx,
    row: &mut Model,
    input: AnnouncementInput,
    content: Cleaned,
) -> Result<()> {
    row.title = TITLE.required(input.titile.as_deref().or(Some(&row.title)))?;
    SUMMARY.update(&mut row.summary, input.msg_abstract.as_deref())?;
    choose(&mut row.category, &input.msg_category, "msgCategory", "消息类型", &CATEGORIES)?;
    choose(&mut row.priority, &input.priority, "priority", "优先级", &PRIORITIES)?;
    set_time(&mut row.start_time, &input.start_time, "startTime")?;
    set_time(&mut row.end_time, &input.end_time, "endTime")?;
    if row.start_time.zip(row.end_time).is_some_and(|(start, end)| end < start) {
        return Err(Error::field("endTime", "截止时间不能早于开始时间"));
    }
    set_audience(tx, row, &input).await?;

    set_list(&mut row.attachments, &input.attachments);
    let mut paths: Vec<&str> = comma_parts(&row.attachments).collect();
    if paths.len() > MOST_ATTACHMENTS {
        return Err(Error::field("attachments", format!("附件不能超过 {MOST_ATTACHMENTS} 个")));
    }
    paths.extend(content.images.iter().map(String::as_str));
    files::hold(ctx, tx, FILES, &row.id, &paths).await?;
    row.content = content.html;
    Ok(())
}

pub fn choose(
    stored: &mut String,
    sent: &Option<String>,
    field: &str,
    label: &str,
    codes: &[&str],
) -> Result<()> {
    match sent.as_deref().unwrap_or_default() {
        "" => {}
        code if codes.contains(&code) => *stored = code.into(),
        _ => return Err(Error::field(field, format!("{label}应为 {} 之一", codes.join("、")))),
    }
    Ok(())
}

fn set_time(stored: &mut Option<Timestamp>, sent: &Option<String>, field: &str) -> Result<()> {
    match sent.as_deref().map(str::trim) {
        None => {}
        Some("") => *stored = None,
        Some(text) => {
            let wrong = || Error::field(field, "时间应写作 2026-03-09 14:30:00");
            *stored = Some(Timestamp::parse_span(text).ok_or_else(wrong)?.0);
        }
    }
    Ok(())
}

/// Returns the entries that are new to the list.
fn set_list(stored: &mut String, sent: &Option<String>) -> BTreeSet<String> {
    let Some(sent) = sent else { return BTreeSet::new() };
    let mut seen = HashSet::new();
    let distinct = comma_parts(sent).filter(|part| seen.insert(*part)).collect::<Vec<_>>().join(",");
    comma_parts(stored).for_each(|known| _ = seen.remove(known));
    *stored = distinct;
    seen.into_iter().map(str::to_owned).collect()
}

/// Only new entries are checked, so that a role deleted since does not block an edit of the text.
async fn set_audience(tx: &Tx, row: &mut Model, input: &AnnouncementInput) -> Result<()> {
    let lists = [&input.user_ids, &input.role_ids, &input.depart_ids];
    let names_nobody = lists.into_iter().flatten().all(|ids| comma_parts(ids).next().is_none());
    row.to_everyone = input.msg_type.map_or(row.to_everyone && names_nobody, |kind| kind == MsgType::All);
    if row.to_everyone {
        (row.user_ids, row.role_ids, row.depart_ids) = Default::default();
        return Ok(());
    }
    let (db, catalog) = (tx.db(), tx.app().catalog().await?);
    let user_ids = set_list(&mut row.user_ids, &input.user_ids);
    let users = user::Entity::find().filter(user::Column::Deleted.eq(false));
    if users.filter(db.is_in(user::Column::Id, &user_ids)).count(db).await? < user_ids.len() as u64 {
        return Err(Error::field("userIds", "所选的用户中有人已不存在，请重新选择"));
    }
    if !set_list(&mut row.role_ids, &input.role_ids).iter().all(|id| catalog.roles.contains_key(id)) {
        return Err(Error::field("roleIds", "所选的角色已不存在，请重新选择"));
    }
    if !set_list(&mut row.depart_ids, &input.depart_ids).iter().all(|id| catalog.departs.get(id).is_some()) {
        return Err(Error::field("departIds", "所选的部门已不存在，请重新选择"));
    }
    if [&row.user_ids, &row.role_ids, &row.depart_ids].iter().all(|ids| ids.is_empty()) {
        return Err(Error::field("msgType", "请至少选择一个用户、角色或部门"));
    }
    Ok(())
}

async fn delete(ctx: Ctx, ids: ByIds) -> Result<Reply> {
    let ids = ids.ids()?;
    let mut tx = ctx.begin().await?;
    let chosen = managed(&ctx, DELETE).filter(tx.db().is_in(Column::Id, &ids));
    let rows = chosen.order_by_asc(Column::Id).lock_exclusive().all(tx.db()).await?;
    if rows.len() < ids.len() {
        return Err(Error::missing(NOUN));
    }
    (platform::entity::announcement::Entity::update_many().filter(tx.db().is_in(Column::Id, &ids)))
        .col_expr(Column::Deleted, Expr::value(true))
        .col_expr(Column::UpdateBy, Expr::value(tx.author()))
        .col_expr(Column::UpdateTime, Expr::value(tx.now()))
        .exec(tx.db())
        .await?;
    files::release(&tx, FILES, &ids).await?;
    publish::withdraw(&mut tx, &rows).await?;
    let audit = Audit::deleted(format!("删除公告：{}", some_names(rows.iter().map(|row| &row.title))));
    tx.commit(if let [row] = &rows[..] { audit.before(row) } else { audit }).await?;
    done("删除成功")
}
