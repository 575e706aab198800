//! Applies a node's fallback to an open task whose assignee has been frozen or deleted, or whose pool is empty.

use std::time::Duration;

use platform::entity::user;
use platform::prelude::*;
use tokio::sync::broadcast::error::RecvError;
use workflow::Directive;

use super::run::{self, Run};
use super::store::Remarks;
use crate::entity::instance;
use crate::entity::task::{self, Column};
use crate::lookups::Lookups;
use crate::people;

/// Catches what no event announced, and what a sweep that failed has left.
const AT_LEAST_EVERY: Duration = Duration::from_secs(600);
/// Lets a burst of changes, such as moving people from one role to another, finish first.
const SETTLING: Duration = Duration::from_secs(1);

/// Every node watches. Whichever locks a request first moves its task, and the others find nothing to do.
pub async fn watch(app: App) -> Result<()> {
    let mut events = app.events().subscribe();
    app.clone().spawn_until_shutdown(async move {
        loop {
            tokio::time::sleep(SETTLING).await;
            events = events.resubscribe();
            if let Err(error) = sweep(&app).await {
                tracing::error!(%error, "cannot look for tasks without a handler");
            }
            let change = async {
                loop {
                    match events.recv().await {
                        Ok(event) if !matches!(*event, Event::RightsChanged | Event::Missed) => {}
                        Err(RecvError::Closed) => std::future::pending().await,
                        _ => break,
                    }
                }
            };
            tokio::time::timeout(AT_LEAST_EVERY, change).await.ok();
        }
    });
    Ok(())
}

/// A suspended request is left as it is, so resuming one calls this.
pub async fn sweep(app: &App) -> Result<()> {
    let db = app.db();
    let inboxes = db.texts(&task::open().select_only().column(Column::Inbox).distinct().into_query()).await?;
    if inboxes.is_empty() {
        return Ok(());
    }
    let lookups = Lookups::of(app).await?;
    let active =
        user::active().filter(db.is_in(user::Column::Id, &inboxes)).select_only().column(user::Column::Id);
    let active = std::collections::HashSet::<String>::from_iter(db.texts(&active.into_query()).await?);
    let (mut vacant, mut stranded) = (Vec::new(), Condition::any());
    for inbox in inboxes {
        let Some(pool) = people::pool_of_key(&inbox) else {
            vacant.extend((!active.contains(&inbox)).then_some(inbox));
            continue;
        };
        match &people::members(db, &lookups.catalog, &pool).await?[..] {
            [] => vacant.push(inbox),
            // A node may bar the starter.
            [only] => {
                let own = instance::Entity::find().filter(instance::Column::StarterId.eq(&only.id));
                let own = own.select_only().column(instance::Column::Id).into_query();
                stranded = stranded.add(
                    Condition::all().add(Column::Inbox.eq(inbox)).add(Column::InstanceId.in_subquery(own)),
                );
            }
            _ => {}
        }
    }
    let stranded = task::open().filter(stranded.add(db.is_in(Column::Inbox, vacant)));
    let stranded = stranded.filter(Column::Paused.eq(false)).select_only().column(Column::Id);
    for task_id in db.texts(&stranded.into_query()).await? {
        if let Err(error) = vacate(app, &lookups, &task_id).await {
            tracing::warn!(%error, task_id, "cannot give a task to its stand-in");
        }
    }
    Ok(())
}

async fn vacate(app: &App, lookups: &Lookups, task_id: &str) -> Result<()> {
    let mut tx = app.begin().await?;
    let mut run = Run::lock(&tx, lookups, run::of_task(task_id), "任务").await?;
    let row = run.row(task_id)?;
    let Some(task) = row.number().filter(|_| row.is_open() && !row.paused) else { return Ok(()) };
    let decision = run.direct(tx.db(), Directive::Vacate { task }).await?;
    if decision.is_repeat() {
        return Ok(());
    }
    let why =
        if row.assignee_id.is_some() { "办理人的账号已停用" } else { "已没有可以签收的人" };
    run.store(&mut tx, decision, &Remarks { comment: Some(why.to_owned()), ..Remarks::default() }).await?;
    tx.commit(run.audit_at("交给代办人", &row.node_name).field("原办理人", (), &row.handler_name)).await
}
