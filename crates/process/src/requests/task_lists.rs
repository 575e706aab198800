//! Everyone's own lists of tasks: to do, done and copied.

use std::collections::HashMap;
use std::sync::LazyLock;

use platform::db::IntoExpr;
use platform::list::Criteria;
use platform::prelude::*;
use sea_orm::Select;
use sea_orm::sea_query::ExprTrait;

use super::inboxes::Inboxes;
use super::{keyword, request_lists};
use crate::entity::instance;
use crate::entity::task::{self, Column, Kind, Status};

fn of_request(test: Expr) -> Expr {
    let request = instance::Entity::find().select_only().column(instance::Column::Id).filter(test);
    Expr::exists(request.filter(instance::Column::Id.expr().eq(Column::InstanceId.expr())).into_query())
}

/// Sorted without a rule for nulls, which would keep PostgreSQL from reading the index in order.
struct EndTime;

impl IntoExpr for EndTime {
    fn expr(self) -> Expr {
        Column::EndTime.expr()
    }

    fn is_nullable(&self) -> bool {
        false
    }
}

static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id).with([
        Field::key("processInstanceId", "申请编号", Column::InstanceId),
        Field::text("nodeName", "节点", Column::NodeName),
        Field::key("status", "状态", Column::Status),
        Field::time("createTime", "到达时间", Column::CreateTime),
        Field::time("dueTime", "办理期限", Column::DueTime),
        Field::time("endTime", "办理时间", EndTime),
        Field::search("title", "申请", instance::Column::Title).via(of_request),
        Field::key("formCode", "类型", instance::Column::FormCode).via(of_request),
        Field::key("starter", "发起人", instance::Column::Starter).via(of_request),
    ])
});
static OLDEST_FIRST: LazyLock<Fields> = LazyLock::new(|| FIELDS.clone().ascending_by("createTime"));
static LATEST_FIRST: LazyLock<Fields> = LazyLock::new(|| FIELDS.clone().descending_by("endTime"));

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProcessTask {
    task_id: String,
    process_instance_id: String,
    kind: Kind,
    node_id: String,
    node_name: String,
    status: Status,
    /// A username; null while the task waits to be claimed.
    assignee: Option<String>,
    /// The name of the assignee, or of the pool that may claim it.
    handler_name: String,
    /// The name of the person whom its delegate or proxy acts for.
    on_behalf_of: Option<String>,
    title: String,
    pub summary: String,
    form_code: String,
    starter: String,
    starter_name: String,
    request_status: instance::Status,
    recall_asked: bool,
    urged: bool,
    overdue: bool,
    create_time: Timestamp,
    due_time: Option<Timestamp>,
    end_time: Option<Timestamp>,
}

impl ProcessTask {
    /// `principals` are the ids of the users whose proxy the reader is.
    pub fn new(task: &task::Model, request: &instance::Model, summary: &str, principals: &[String]) -> Self {
        let is_proxied = task.inbox.as_ref().is_some_and(|inbox| principals.contains(inbox));
        Self {
            task_id: task.id.clone(),
            process_instance_id: request.id.clone(),
            kind: task.kind,
            node_id: task.node_id.clone(),
            node_name: task.node_name.clone(),
            status: task.status,
            assignee: task.assignee.clone(),
            handler_name: task.handler_name.clone(),
            on_behalf_of: if is_proxied {
                Some(task.handler_name.clone())
            } else {
                task.principal_name.clone()
            },
            title: request.title.clone(),
            summary: summary.to_owned(),
            form_code: request.form_code.clone(),
            starter: request.starter.clone(),
            starter_name: request.starter_name.clone(),
            request_status: request.status,
            recall_asked: request.recall_time.is_some(),
            urged: task.is_open() && task.urge_time.is_some(),
            overdue: task.is_overdue(),
            create_time: task.create_time,
            due_time: task.due_time,
            end_time: task.end_time,
        }
    }
}

pub async fn views(ctx: &Ctx, rows: &[task::Model], principals: &[String]) -> Result<Vec<ProcessTask>> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let ids = ctx.db().is_in(instance::Column::Id, rows.iter().map(|task| &task.instance_id));
    let requests = instance::Entity::find().filter(ids).all(ctx.db()).await?;
    let summaries = request_lists::summaries(ctx, &requests).await?;
    let requests: HashMap<&String, &instance::Model> =
        requests.iter().map(|request| (&request.id, request)).collect();
    let view = |task: &task::Model| {
        let request = requests.get(&task.instance_id)?;
        Some(ProcessTask::new(task, request, summaries.get(&request.id)?, principals))
    };
    Ok(rows.iter().filter_map(view).collect())
}

#[derive(Deserialize, JsonSchema)]
pub struct TaskFilter {
    /// Looked for in the title, the node's name and the texts of the record.
    keyword: Option<String>,
    /// Of the to-do list: true for only the tasks that wait to be claimed, false for none of them.
    claimable: Option<bool>,
}

async fn page(
    ctx: &Ctx,
    query: &ListQuery<TaskFilter>,
    fields: &Fields,
    tasks: Select<task::Entity>,
    principals: &[String],
) -> Result<Page<ProcessTask>> {
    let db = ctx.db();
    let found = tasks.apply_if(keyword::word(&query.params.keyword), |tasks, word| {
        let in_request = keyword::in_request(ctx, word, Some(Expr::cust(keyword::HIDES_THE_FIELD)));
        tasks.filter(db.contains(Column::NodeName, word).or(of_request(in_request)))
    });
    let page = Criteria::page(query, db, fields, found).await?;
    Ok(page.with(views(ctx, &page.records, principals).await?))
}

fn waiting(db: &Db, inboxes: &Inboxes, claimable: Option<bool>) -> Select<task::Entity> {
    let keys = match claimable {
        Some(true) => inboxes.pools.clone(),
        Some(false) => inboxes.personal(),
        None => inboxes.all(),
    };
    let open = task::open().filter(db.is_in(Column::Inbox, keys)).filter(Column::Paused.eq(false));
    open.apply_if((!inboxes.principals.is_empty()).then_some(&inboxes.principals), |open, principals| {
        let own_request = of_request(instance::Column::StarterId.eq(&inboxes.own));
        open.filter(db.is_in(Column::Inbox, principals).and(own_request).not())
    })
}

pub async fn todo(ctx: Ctx, query: ListQuery<TaskFilter>) -> Result<Page<ProcessTask>> {
    let inboxes = Inboxes::of(&ctx, ctx.db()).await?;
    let open = waiting(ctx.db(), &inboxes, query.params.claimable);
    page(&ctx, &query, &OLDEST_FIRST, open, &inboxes.principals).await
}

#[derive(Serialize, JsonSchema)]
pub struct TaskCounts {
    /// The claimable ones included.
    todo: u64,
    claimable: u64,
}

pub async fn counts(ctx: Ctx, (): ()) -> Result<TaskCounts> {
    let (db, inboxes) = (ctx.db(), Inboxes::of(&ctx, ctx.db()).await?);
    let count = |claimable| waiting(db, &inboxes, Some(claimable)).select_only().column(Column::Id).count(db);
    let (own, claimable) = (count(false).await?, count(true).await?);
    Ok(TaskCounts { todo: own + claimable, claimable })
}

pub async fn done(ctx: Ctx, query: ListQuery<TaskFilter>) -> Result<Page<ProcessTask>> {
    use Status::*;
    let acted = [Approved, Refused, Returned, Filled, Transferred, Delegated, Resolved, Waiting];
    let finished = task::Entity::find().filter(Column::EndTime.is_not_null());
    let handled = finished.filter(Column::AssigneeId.eq(&ctx.user.id)).filter(Column::Status.is_in(acted));
    page(&ctx, &query, &LATEST_FIRST, handled, &[]).await
}

pub async fn copied(ctx: Ctx, query: ListQuery<TaskFilter>) -> Result<Page<ProcessTask>> {
    // A literal, because a parameter would not match the condition of the index.
    let copies = task::Entity::find().filter(Expr::cust("process_task.kind = 'cc'"));
    page(&ctx, &query, &LATEST_FIRST, copies.filter(Column::AssigneeId.eq(&ctx.user.id)), &[]).await
}
