//! One request in full: its record, history, position and future.

use std::collections::HashMap;

use platform::files::{self, StoredFile};
use platform::prelude::*;
use platform::text::comma_parts;
use workflow::{Button, Graph};

use super::decision::TaskPreview;
use super::inboxes::Inboxes;
use super::outlook::{self, RequestPosition, RequestWait};
use super::request_lists::{self, RequestFlow};
use super::run::Run;
use super::task_lists::ProcessTask;
use super::{ending, urging, wording};
use crate::entity::instance;
use crate::entity::task::{self, Kind, Status};
use crate::forms::FormField;
use crate::lookups::Lookups;
use crate::records;
use crate::records::view::FormRecord;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProcessRequestDetail {
    process_instance_id: String,
    title: String,
    status: instance::Status,
    starter: String,
    starter_name: String,
    depart_name: Option<String>,
    create_time: Timestamp,
    end_time: Option<Timestamp>,
    #[serde(flatten)]
    flow: RequestFlow,
    /// As they were when the record was written, less those hidden from the caller.
    fields: Vec<FormField>,
    pub record: FormRecord,
    /// The open ones.
    tasks: Vec<ProcessTask>,
    /// An open task that the caller has or may claim.
    my_task_id: Option<String>,
    /// In order, the open tasks last.
    history: Vec<ProcessStep>,
    /// Who is still to be asked if everyone approves.
    upcoming: Vec<TaskPreview>,
    /// Without the addresses of webhooks.
    graph: Graph,
    position: RequestPosition,
    waits: Vec<RequestWait>,
    /// The starter's request to recall it, while that awaits a handler.
    recall: Option<RecallRequest>,
    /// What the caller may do with the request now.
    buttons: Vec<RequestButton>,
    take_back_task_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ProcessStep {
    task_id: String,
    kind: Kind,
    /// Empty on a note about the whole request.
    node_id: String,
    node_name: String,
    status: Status,
    /// The status in words.
    action: String,
    assignee: Option<String>,
    handler_name: String,
    on_behalf_of: Option<String>,
    target_name: Option<String>,
    comment: Option<String>,
    files: Vec<StoredFile>,
    /// A later return, skip or take-back undid it.
    undone: bool,
    /// When it was finished, or else when it opened.
    time: Timestamp,
    due_time: Option<Timestamp>,
    overdue: bool,
}

fn paths(row: &task::Model) -> impl Iterator<Item = &str> {
    comma_parts(row.files.as_deref().unwrap_or_default())
}

impl ProcessStep {
    fn new(row: &task::Model, files: &HashMap<String, StoredFile>) -> Self {
        Self {
            task_id: row.id.clone(),
            kind: row.kind,
            node_id: row.node_id.clone(),
            node_name: row.node_name.clone(),
            status: row.status,
            action: wording::action(row),
            assignee: row.assignee.clone(),
            handler_name: row.handler_name.clone(),
            on_behalf_of: row.principal_name.clone(),
            target_name: row.target_name.clone(),
            comment: row.comment.clone(),
            files: paths(row).filter_map(|path| files.get(path).cloned()).collect(),
            undone: row.undone,
            time: row.end_time.unwrap_or(row.create_time),
            due_time: row.due_time,
            overdue: row.is_overdue(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct RecallRequest {
    reason: Option<String>,
    time: Timestamp,
}

#[derive(Serialize, JsonSchema)]
struct RequestButton {
    code: RequestButtonCode,
    name: &'static str,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum RequestButtonCode {
    Urge,
    Recall,
    Void,
    TakeBack,
    GrantRecall,
    DeclineRecall,
}

pub fn can_take_back(run: &Run, row: &task::Model, inboxes: &Inboxes) -> bool {
    run.instance.status == instance::Status::Running
        && run.speaks_for(row, inboxes).is_some()
        && !row.is_open()
        && row
            .number()
            .is_some_and(|task| run.definition.buttons(&run.state, task).contains(&Button::TakeBack))
}

async fn buttons(
    ctx: &Ctx,
    run: &Run<'_>,
    inboxes: &Inboxes,
    takes_back: bool,
) -> Result<Vec<RequestButton>> {
    use RequestButtonCode::*;
    let request = &run.instance;
    if request.status != instance::Status::Running {
        return Ok(Vec::new());
    }
    let (is_starter, is_asked) = (request.starter_id == ctx.user.id, request.recall_time.is_some());
    let answers = is_asked && !is_starter && ending::may_answer(ctx, ctx.db(), run, inboxes).await?;
    let buttons = [
        (Urge, "催办", is_starter && urging::urgeable(run, &ctx.user.id).next().is_some()),
        (Recall, "撤回", is_starter && (!is_asked || !run.state.has_approvals())),
        (Void, "作废", is_starter),
        (TakeBack, "取回", takes_back),
        (DeclineRecall, "不同意撤回", answers),
        (GrantRecall, "同意撤回", answers),
    ];
    Ok(buttons
        .into_iter()
        .filter(|(.., offered)| *offered)
        .map(|(code, name, _)| RequestButton { code, name })
        .collect())
}

/// The caller must be allowed to read the record.
pub async fn describe(
    ctx: &Ctx,
    run: &Run<'_>,
    inboxes: &Inboxes,
    hidden: &[&str],
) -> Result<ProcessRequestDetail> {
    let (db, request) = (ctx.db(), &run.instance);
    let (record, fields) = records::view::detail_hiding(ctx, &request.view_of(&run.record), hidden).await?;
    let attached: Vec<&str> = run.rows.iter().flat_map(paths).collect();
    let files = if attached.is_empty() { HashMap::new() } else { files::describe(db, attached).await? };
    let mut graph = run.definition.graph().clone();
    crate::definitions::webhook_addresses(&mut graph).for_each(String::clear);
    let (upcoming, waits) = match request.end_time {
        None => (outlook::upcoming(db, run).await?, outlook::waits(ctx, run).await?),
        Some(_) => Default::default(),
    };
    let to_take_back = run.rows.iter().rfind(|row| can_take_back(run, row, inboxes));
    let flow = request_lists::flows(db, std::slice::from_ref(request)).await?.remove(&request.version_id);
    let task = |row| ProcessTask::new(row, request, &record.summary, &inboxes.principals);
    Ok(ProcessRequestDetail {
        process_instance_id: request.id.clone(),
        title: request.title.clone(),
        status: request.status,
        starter: request.starter.clone(),
        starter_name: request.starter_name.clone(),
        depart_name: ctx.rights.catalog.departs.names(&request.depart_id).pop(),
        create_time: request.create_time,
        end_time: request.end_time,
        flow: flow.unwrap_or_default(),
        fields,
        tasks: run.open_rows().map(task).collect(),
        my_task_id: run
            .rows
            .iter()
            .find(|row| !row.paused && inboxes.offer(row, request))
            .map(|row| row.id.clone()),
        history: run.rows.iter().map(|row| ProcessStep::new(row, &files)).collect(),
        upcoming,
        graph,
        position: RequestPosition::of(&run.state),
        waits,
        recall: request.recall_time.map(|time| RecallRequest { reason: request.recall_reason.clone(), time }),
        buttons: buttons(ctx, run, inboxes, to_take_back.is_some()).await?,
        take_back_task_id: to_take_back.map(|row| row.id.clone()),
        record,
    })
}

pub async fn readable<'a>(ctx: &Ctx, lookups: &'a Lookups, instance_id: &str) -> Result<Run<'a>> {
    let run = Run::read(&ctx.app, lookups, instance::Entity::find_by_id(instance_id), "申请").await?;
    records::is_readable(ctx, &run.record).await?.then_some(run).or_missing("申请")
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ByInstanceId {
    process_instance_id: String,
}

pub async fn request(ctx: Ctx, input: ByInstanceId) -> Result<ProcessRequestDetail> {
    let lookups = Lookups::of(&ctx.app).await?;
    let run = readable(&ctx, &lookups, &input.process_instance_id).await?;
    describe(&ctx, &run, &Inboxes::of(&ctx, ctx.db()).await?, &[]).await
}
