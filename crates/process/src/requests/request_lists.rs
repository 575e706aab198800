//! Lists of requests: the caller's own, and an administrator's.

use std::collections::HashMap;
use std::sync::LazyLock;

use platform::db::IntoExpr;
use platform::entity::user;
use platform::prelude::*;
use sea_orm::Select;
use sea_orm::sea_query::ExprTrait;

use super::{keyword, oversight};
use crate::entity::instance::{self, Column};
use crate::entity::task::{self, Kind};
use crate::entity::{definition, record, version, wait};
use crate::records;

pub static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id)
        .with([
            Field::key("processInstanceId", "申请编号", Column::Id),
            Field::search("title", "申请", Column::Title),
            Field::key("formCode", "表单编码", Column::FormCode),
            Field::key("status", "状态", Column::Status),
            Field::key("starter", "发起人", Column::Starter),
            Field::key("processId", "流程编号", Column::DefinitionId),
            Field::key("processDefinitionId", "流程版本编号", Column::VersionId),
            Field::time("createTime", "提交时间", Column::CreateTime),
            Field::time("endTime", "结束时间", Column::EndTime),
        ])
        .owned_by(Column::StarterId, Column::DepartId)
        .descending_by("createTime")
});

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProcessRequest {
    process_instance_id: String,
    title: String,
    summary: String,
    form_code: String,
    record_id: String,
    status: instance::Status,
    starter: String,
    starter_name: String,
    depart_name: Option<String>,
    #[serde(flatten)]
    flow: RequestFlow,
    /// What it waits for, in words; empty once it has ended.
    waiting_for: String,
    recall_asked: bool,
    create_time: Timestamp,
    end_time: Option<Timestamp>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RequestFlow {
    process_id: String,
    process_name: String,
    /// The version's id.
    process_definition_id: String,
    version: i64,
}

/// By version id.
pub async fn flows(db: &Db, requests: &[instance::Model]) -> Result<HashMap<String, RequestFlow>> {
    let name = (definition::Entity::find().select_only().column(definition::Column::ProcessName))
        .filter(definition::Column::Id.expr().eq(version::Column::DefinitionId.expr()));
    let rows: Vec<(String, String, i64, String)> = (version::Entity::find().select_only())
        .columns([version::Column::Id, version::Column::DefinitionId, version::Column::Version])
        .expr(Expr::from(name.into_query()))
        .filter(db.is_in(version::Column::Id, requests.iter().map(|request| &request.version_id)))
        .into_tuple()
        .all(db)
        .await?;
    let flow = |(id, process_id, version, process_name): (String, _, _, _)| {
        (id.clone(), RequestFlow { process_id, process_name, process_definition_id: id, version })
    };
    Ok(rows.into_iter().map(flow).collect())
}

/// By instance id, without what is hidden from the caller.
pub async fn summaries(ctx: &Ctx, requests: &[instance::Model]) -> Result<HashMap<String, String>> {
    let ids = ctx.db().is_in(record::Column::Id, requests.iter().map(|request| &request.record_id));
    let rows = record::Entity::find().filter(ids).all(ctx.db()).await?;
    let rows: HashMap<_, _> = rows.iter().map(|row| (&row.id, row)).collect();
    let seen = |request: &instance::Model| {
        Some((request.id.clone(), request.view_of(rows.get(&request.record_id)?)))
    };
    let (ids, rows): (Vec<_>, Vec<_>) = requests.iter().filter_map(seen).unzip();
    Ok(ids.into_iter().zip(records::view::summaries(ctx, &rows).await?).collect())
}

/// By instance id.
async fn waiting_for(ctx: &Ctx, requests: &[instance::Model]) -> Result<HashMap<String, Vec<String>>> {
    let db = ctx.db();
    let unfinished = requests.iter().filter(|request| request.end_time.is_none());
    let starters: HashMap<&String, &String> =
        unfinished.map(|request| (&request.id, &request.starter_id)).collect();
    let mut waiting: HashMap<String, Vec<String>> = HashMap::new();
    if starters.is_empty() {
        return Ok(waiting);
    }
    let open = task::Entity::find().filter(db.is_in(task::Column::InstanceId, starters.keys()));
    let open = open.filter(task::Column::Status.eq(task::Status::Open)).order_by_asc(task::Column::Id);
    for task in open.all(db).await? {
        let words = match task.kind {
            Kind::Submission if task.is_assigned_to(&ctx.user.id) => "被退回，待您修改".to_owned(),
            Kind::Submission => format!("被退回，待{}修改", task.handler_name),
            _ => format!("{}（{}）", task.node_name, task.handler_name),
        };
        waiting.entry(task.instance_id).or_default().push(words);
    }
    let waits = wait::Entity::find().filter(db.is_in(wait::Column::InstanceId, starters.keys()));
    for wait in waits.all(db).await? {
        let words = match wait.kind {
            _ if wait.problem.is_some() => format!("{}（异常）", wait.node_name),
            _ if waiting.contains_key(&wait.instance_id) => continue,
            wait::Kind::Webhook => format!("{}（正在发送）", wait.node_name),
            _ => format!("{}（等到 {}）", wait.node_name, wait.due_time.local().format("%m-%d %H:%M")),
        };
        waiting.entry(wait.instance_id).or_default().push(words);
    }
    Ok(waiting)
}

#[derive(Deserialize, JsonSchema)]
pub struct RequestFilter {
    /// Looked for in the title and the texts of the record.
    keyword: Option<String>,
    /// A username: only the requests in which this user has an open task.
    handler: Option<String>,
}

async fn page(
    ctx: &Ctx,
    query: &ListQuery<RequestFilter>,
    requests: Select<instance::Entity>,
    hidden: Option<Expr>,
) -> Result<Page<ProcessRequest>> {
    let db = ctx.db();
    let found = requests
        .apply_if(keyword::word(&query.params.keyword), |found, word| {
            found.filter(keyword::in_request(ctx, word, hidden))
        })
        .apply_if(keyword::word(&query.params.handler), |found, username| {
            let handler = user::named(username).select_only().column(user::Column::Id).into_query();
            let theirs = task::open().filter(task::Column::Inbox.in_subquery(handler));
            found.filter(
                Column::Id.in_subquery(theirs.select_only().column(task::Column::InstanceId).into_query()),
            )
        });
    let page = query.page(db, &FIELDS, found).await?;
    let (summaries, flows) = (summaries(ctx, &page.records).await?, flows(db, &page.records).await?);
    let mut waiting = waiting_for(ctx, &page.records).await?;
    Ok(page.map(|request| ProcessRequest {
        summary: summaries.get(&request.id).cloned().unwrap_or_default(),
        flow: flows.get(&request.version_id).cloned().unwrap_or_default(),
        waiting_for: platform::text::some_names(waiting.remove(&request.id).unwrap_or_default()),
        depart_name: ctx.rights.catalog.departs.names(&request.depart_id).pop(),
        recall_asked: request.recall_time.is_some(),
        process_instance_id: request.id,
        title: request.title,
        form_code: request.form_code,
        record_id: request.record_id,
        status: request.status,
        starter: request.starter,
        starter_name: request.starter_name,
        create_time: request.create_time,
        end_time: request.end_time,
    }))
}

pub async fn mine(ctx: Ctx, query: ListQuery<RequestFilter>) -> Result<Page<ProcessRequest>> {
    page(&ctx, &query, instance::Entity::find().filter(Column::StarterId.eq(&ctx.user.id)), None).await
}

pub async fn all(ctx: Ctx, query: ListQuery<RequestFilter>) -> Result<Page<ProcessRequest>> {
    // An administrator who takes part in a request is bound by their node like anyone else.
    let own_tasks = (task::Entity::find().select_only().column(task::Column::Id))
        .filter(task::Column::InstanceId.expr().eq(Column::Id.expr()))
        .filter(Expr::cust(keyword::HIDES_THE_FIELD));
    let inboxes = super::inboxes::Inboxes::of(&ctx, ctx.db()).await?;
    let is_theirs =
        task::Column::AssigneeId.eq(&ctx.user.id).or(ctx.db().is_in(task::Column::Inbox, inboxes.all()));
    let hidden = Expr::exists(own_tasks.filter(is_theirs).into_query());
    page(&ctx, &query, oversight::visible(&ctx, oversight::LIST), Some(hidden)).await
}
