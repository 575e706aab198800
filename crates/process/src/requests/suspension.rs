//! Pausing and resuming requests, singly or a whole version. Their clocks stop meanwhile.

use std::collections::HashMap;

use platform::prelude::*;

use super::ending::{REASON, RequestWithReason};
use super::store::{Remarks, bpm_status};
use super::{history, notices, oversight, waits, wording};
use crate::entity::instance::{self, Column, Status};
use crate::entity::{definition, record, task, version, wait};

pub async fn suspend(ctx: Ctx, input: RequestWithReason) -> Result<Reply> {
    set_one(&ctx, input, Status::Suspended).await
}

pub async fn resume(ctx: Ctx, input: RequestWithReason) -> Result<Reply> {
    set_one(&ctx, input, Status::Running).await
}

async fn set_one(ctx: &Ctx, input: RequestWithReason, status: Status) -> Result<Reply> {
    let remarks = Remarks::by(&ctx.user, REASON.optional(input.reason.as_deref())?);
    let (verb, news) = match status {
        Status::Suspended => ("挂起", "您的申请已被管理员挂起，暂停审批。"),
        _ => ("恢复", "您的申请已恢复审批。"),
    };
    let mut tx = ctx.begin().await?;
    let request = oversight::by_id(ctx, oversight::SUSPEND, &input.process_instance_id);
    let request = request.lock_exclusive().one(tx.db()).await?.or_missing("申请")?;
    if request.end_time.is_some() {
        return Err(Error::refused(wording::standing(request.status)));
    }
    // One that waits with its version is from now on suspended in its own right.
    if request.status != status || request.suspended_with_version {
        let version = version::Entity::find_by_id(&request.version_id).one(tx.db()).await?;
        if status == Status::Running && version.is_some_and(|version| version.suspended) {
            return Err(Error::refused("这份申请所在的流程版本已挂起，请先激活该版本"));
        }
        let text =
            remarks.comment.as_ref().map_or(news.to_owned(), |reason| format!("{news}\n原因：{reason}"));
        let message = notices::about_request(&request, &format!("已{verb}"), text);
        notices::deliver(&mut tx, std::slice::from_ref(&request.starter_id), message).await?;
        let audit = Audit::changed(format!("{verb}：{}", request.title)).target(&request.id);
        set(&mut tx, vec![request], status, false, &remarks).await?;
        tx.commit(audit.field("原因", (), &remarks.comment)).await?;
        super::vacancies::sweep(&ctx.app).await?;
    }
    done(format!("已{verb}"))
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum VersionState {
    Active,
    Suspend,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VersionStateChange {
    process_definition_id: String,
    state: VersionState,
}

/// Activating leaves alone the requests that were suspended one by one.
pub async fn set_version(ctx: Ctx, input: VersionStateChange) -> Result<Reply> {
    let suspends = input.state == VersionState::Suspend;
    let (verb, status) = if suspends { ("挂起", Status::Suspended) } else { ("激活", Status::Running) };
    let mut tx = ctx.begin().await?;
    let version = version::Entity::find_by_id(&input.process_definition_id).lock_exclusive();
    let mut version = version.one(tx.db()).await?.or_missing("流程版本")?;
    if version.suspended != suspends {
        version.suspended = suspends;
        tx.db().update(&version).await?;
        let affected =
            if suspends { Column::Status.eq(Status::Running) } else { Column::SuspendedWithVersion.eq(true) };
        let unfinished = instance::Entity::find().filter(Column::EndTime.is_null());
        let requests = unfinished.filter(Column::VersionId.eq(&version.id)).filter(affected);
        let requests = requests.order_by_asc(Column::Id).lock_exclusive().all(tx.db()).await?;
        let flow =
            definition::Entity::find_by_id(&version.definition_id).one(tx.db()).await?.or_missing("流程")?;
        let audit = Audit::changed(format!("{verb}流程：{} 第 {} 版", flow.process_name, version.version));
        let audit = audit.target(&flow.id).field("申请数", (), requests.len());
        let remarks = Remarks::by(&ctx.user, Some(format!("随流程版本一起{verb}")));
        set(&mut tx, requests, status, suspends, &remarks).await?;
        tx.commit(audit).await?;
        super::vacancies::sweep(&ctx.app).await?;
    }
    done(format!("已{verb}"))
}

/// The requests are locked and unfinished.
async fn set(
    tx: &mut Tx,
    mut requests: Vec<instance::Model>,
    status: Status,
    with_version: bool,
    remarks: &Remarks<'_>,
) -> Result<()> {
    let (now, suspends) = (Timestamp::now(), status == Status::Suspended);
    let since: HashMap<String, Timestamp> =
        requests.iter().map(|request| (request.id.clone(), request.suspend_time.unwrap_or(now))).collect();
    let postponed = |due: Timestamp, instance_id: &String, created: Timestamp| {
        Timestamp(due.0 + (now.0 - since[instance_id].max(created).0).max(0))
    };

    let db = tx.db();
    let open = task::open().filter(db.is_in(task::Column::InstanceId, since.keys()));
    let mut rows = open.all(db).await?;
    for row in &mut rows {
        row.paused = suspends;
        if !suspends {
            row.due_time = row.due_time.map(|due| postponed(due, &row.instance_id, row.create_time));
        }
    }
    let holders: Vec<String> = rows.iter().filter_map(|row| row.assignee_id.clone()).collect();
    let noted = if suspends { task::Status::Suspended } else { task::Status::Resumed };
    rows.extend(since.keys().map(|id| history::note(id, noted, remarks, now)));
    db.save_all(rows).await?;

    (record::Entity::update_many().col_expr(record::Column::BpmStatus, Expr::value(bpm_status(status))))
        .filter(db.is_in(record::Column::Id, requests.iter().map(|request| &request.record_id)))
        .exec(db)
        .await?;
    for request in &mut requests {
        (request.status, request.suspended_with_version) = (status, with_version);
        request.suspend_time = suspends.then(|| since[&request.id]);
    }
    db.save_all(requests).await?;

    // A job that comes due meanwhile does nothing, so resuming schedules them all again.
    if !suspends {
        let mut paused =
            wait::Entity::find().filter(db.is_in(wait::Column::InstanceId, since.keys())).all(db).await?;
        for wait in &mut paused {
            wait.due_time = postponed(wait.due_time, &wait.instance_id, wait.create_time);
        }
        waits::arm(tx, paused).await?;
    }
    tx.ring_bell(Some(holders), "", "")
}
