//! Timers, due times and webhooks. Each is a row and a job that commit with the change that set them. A job
//! may run twice; only the run that finds the row under the request's lock has any effect.

use std::time::Duration;

use platform::id::builtin_id;
use platform::jobs::{Attempt, Failure, Job};
use platform::outage::Outage;
use platform::prelude::*;
use workflow::{Definition, Directive, Event, Transition, Wait};

use super::incidents;
use super::run::Run;
use super::store::Remarks;
use super::webhooks::Webhook;
use crate::entity::wait::{self, Kind};
use crate::entity::{instance, task};
use crate::lookups::Lookups;

/// Sets and clears what a decision calls for. `before` holds the run's rows as they were.
pub async fn follow(
    tx: &mut Tx,
    run: &Run<'_>,
    transition: &Transition,
    before: &[task::Model],
    now: Timestamp,
) -> Result<()> {
    let id_of = |job: usize| builtin_id("wait", &format!("{}:{job}", run.instance.id));
    let new =
        |id, kind, number, node_id: &str, due_time| new_wait(run, id, kind, number, node_id, due_time, now);
    let (mut set, mut cleared) = (Vec::new(), Vec::new());
    for event in &transition.events {
        match *event {
            Event::JobSet(number) if transition.state.jobs[number].pending => {
                let node_id = &transition.state.jobs[number].node;
                let (kind, due_time) = match run.definition.node(node_id).and_then(|node| node.wait()) {
                    Some(wait) => (Kind::Timer, moment(run, wait, now)),
                    None => (Kind::Webhook, now),
                };
                set.push(new(id_of(number), kind, number, node_id, due_time));
            }
            Event::JobCleared(number) if !transition.state.jobs[number].pending => {
                cleared.push(id_of(number))
            }
            _ => {}
        }
    }
    for (at, row) in run.rows.iter().enumerate() {
        let (Some(due_time), Some(number)) = (row.due_time, row.number()) else { continue };
        match (before.get(at).is_some_and(task::Model::is_open), row.is_open()) {
            (false, true) => set.push(new(row.id.clone(), Kind::Due, number, &row.node_id, due_time)),
            (true, false) => cleared.push(row.id.clone()),
            _ => {}
        }
    }
    clear(tx, &cleared).await?;
    arm(tx, set).await
}

/// After a migration from `older`, starts the clock of each open task anew whose node's due rule has changed.
pub async fn follow_new_dues(
    tx: &mut Tx,
    run: &Run<'_>,
    older: &Definition,
    open: &mut [task::Model],
) -> Result<()> {
    let (now, mut set, mut cleared) = (run.now(), Vec::new(), Vec::new());
    for row in open {
        let due_in = |definition: &Definition| definition.node(&row.node_id)?.approval()?.due;
        let (was, due) = (due_in(older), due_in(&run.definition));
        let Some(number) = row.number().filter(|_| was != due) else { continue };
        // Resuming adds the whole pause to a task's due time, and to a wait's the part after it was made.
        let start = run.instance.suspend_time.map_or(now, |since| since.max(row.create_time));
        row.due_time = due.map(|due| start.plus(Duration::from_secs(due.seconds.into())));
        match row.due_time {
            Some(time) => {
                set.push(new_wait(run, row.id.clone(), Kind::Due, number, &row.node_id, time, start))
            }
            None => cleared.push(row.id.clone()),
        }
    }
    clear(tx, &cleared).await?;
    arm(tx, set).await
}

fn new_wait(
    run: &Run,
    id: String,
    kind: Kind,
    number: usize,
    node_id: &str,
    due_time: Timestamp,
    now: Timestamp,
) -> wait::Model {
    wait::Model {
        id,
        instance_id: run.instance.id.clone(),
        kind,
        engine_number: number as i64,
        node_id: node_id.to_owned(),
        node_name: run.node_name(node_id),
        due_time,
        create_time: now,
        ..Default::default()
    }
}

fn moment(run: &Run, wait: &Wait, now: Timestamp) -> Timestamp {
    match wait {
        Wait::Duration { seconds } => now.plus(Duration::from_secs((*seconds).into())),
        Wait::Field { key } => {
            let written = run.data.get(key).and_then(|value| Timestamp::parse_span(value.as_str()?));
            written.map_or(now, |(start, _)| start.max(now))
        }
    }
}

/// Writes the rows, and schedules each afresh.
pub async fn arm(tx: &mut Tx, waits: Vec<wait::Model>) -> Result<()> {
    let (mut timers, mut webhooks) = (Vec::new(), Vec::new());
    for wait in waits.iter().filter(|wait| wait.problem.is_none()) {
        let (id, wait_id) = (wait.id.clone(), wait.id.clone());
        match wait.kind {
            Kind::Webhook => webhooks.push((id, Webhook { wait_id }, wait.due_time)),
            Kind::Timer | Kind::Due => timers.push((id, Timer { wait_id }, wait.due_time)),
        }
    }
    tx.db().save_all(waits).await?;
    tx.schedule(timers).await?;
    tx.schedule(webhooks).await
}

async fn clear(tx: &Tx, ids: &[String]) -> Result<()> {
    if !ids.is_empty() {
        wait::Entity::delete_many().filter(tx.db().is_in(wait::Column::Id, ids)).exec(tx.db()).await?;
        tx.unschedule(ids).await?;
    }
    Ok(())
}

/// The wait with its request locked, unless it has been cleared, has become an incident or is paused.
pub async fn lock(tx: &Tx, wait_id: &str) -> Result<Option<(instance::Model, wait::Model)>> {
    let owner = wait::Entity::find_by_id(wait_id).select_only().column(wait::Column::InstanceId);
    let request = instance::Entity::find().filter(instance::Column::Id.in_subquery(owner.into_query()));
    let request = request.lock_exclusive().one(tx.db()).await?;
    let wait = wait::Entity::find_by_id(wait_id).one(tx.db()).await?;
    let is_running = |request: &instance::Model| request.status == instance::Status::Running;
    Ok(request.filter(is_running).zip(wait.filter(|wait| wait.problem.is_none())))
}

/// Moves the request on, now that the time has come or the webhook is delivered.
pub async fn conclude(app: &App, wait_id: &str) -> Result<()> {
    let lookups = Lookups::of(app).await?;
    let mut tx = app.begin().await?;
    let Some((request, wait)) = lock(&tx, wait_id).await? else { return Ok(()) };
    let mut run = Run::load(app, tx.db(), &lookups, request).await?;
    let number = wait.engine_number as usize;
    let (directive, verb) = match wait.kind {
        Kind::Due => (Directive::Due { task: number }, "任务到期"),
        Kind::Timer => (Directive::JobDone(number), "定时到期"),
        Kind::Webhook => (Directive::JobDone(number), "Webhook 已送达"),
    };
    let decided = run.direct(tx.db(), directive).await;
    let decision = match decided.and_then(|decision| decision.require_choices_made().map(|()| decision)) {
        Ok(decision) => decision,
        Err(Error::Refused(refusal)) => {
            return incidents::raise(tx, &run.instance, wait, refusal.message).await;
        }
        Err(fault) => return Err(fault),
    };
    clear(&tx, std::slice::from_ref(&wait.id)).await?;
    let comment = (wait.kind == Kind::Due).then(|| "超过办理期限，由系统自动处理".to_owned());
    run.store(&mut tx, decision, &Remarks { comment, ..Remarks::default() }).await?;
    tx.commit(run.audit_at(verb, &wait.node_name)).await
}

/// Counts a failed attempt. The job is tried again unless `is_final`, which makes it an incident.
pub async fn fail(app: &App, wait_id: &str, error: Error, is_final: bool) -> Result<()> {
    if error.outage() == Some(Outage::DatabaseAway) {
        return Err(error);
    }
    let tx = app.begin().await?;
    let Some((request, mut wait)) = lock(&tx, wait_id).await? else { return Ok(()) };
    if is_final {
        let problem = match error {
            Error::Refused(refusal) => refusal.message,
            fault => {
                tracing::error!(%fault, wait_id, "a request's job failed for good");
                "系统内部错误，原因见服务器日志".to_owned()
            }
        };
        return incidents::raise(tx, &request, wait, problem).await;
    }
    wait.attempts += 1;
    tx.db().update(&wait).await?;
    tx.commit_unaudited().await?;
    Err(error)
}

#[derive(Serialize, Deserialize)]
pub struct Timer {
    wait_id: String,
}

impl Job for Timer {
    const KIND: &'static str = "flow_timer";
    const NAME: &'static str = "流程定时与期限";

    async fn run(self, app: App, attempt: Attempt) -> Result<()> {
        match conclude(&app, &self.wait_id).await {
            Ok(()) => Ok(()),
            Err(error) => fail(&app, &self.wait_id, error, attempt.is_last).await,
        }
    }

    async fn give_up(self, app: App, reason: String) -> Result<Failure> {
        fail(&app, &self.wait_id, Error::refused(reason), true).await?;
        Ok(Failure::ShownElsewhere)
    }
}
