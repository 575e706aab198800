//! One request, loaded so that the engine can be asked about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use platform::prelude::*;
use sea_orm::Select;
use workflow::{Command, Definition, Directive, NodeKind, State, TaskId};

use super::decision::{Decision, NextUsers, Order};
use super::inboxes::Inboxes;
use super::wording;
use crate::entity::{instance, record, task};
use crate::forms::Version;
use crate::forms::values::Data;
use crate::lookups::Lookups;
use crate::people::{Asker, Known};
use crate::{definitions, records};

pub struct Run<'a> {
    pub lookups: &'a Lookups,
    pub definition: Arc<Definition>,
    pub instance: instance::Model,
    pub state: State,
    /// Its whole history, the open tasks included.
    pub rows: Vec<task::Model>,
    pub record: record::Model,
    pub data: Data,
    pub form: Arc<Version>,
}

/// The request that a task belongs to.
pub fn of_task(task_id: &str) -> Select<instance::Entity> {
    let owner = task::Entity::find_by_id(task_id).select_only().column(task::Column::InstanceId);
    instance::Entity::find().filter(instance::Column::Id.in_subquery(owner.into_query()))
}

impl<'a> Run<'a> {
    /// For reads and previews. `what` names the thing that the caller asked for, should there be none.
    pub async fn read(
        app: &App,
        lookups: &'a Lookups,
        which: Select<instance::Entity>,
        what: &str,
    ) -> Result<Self> {
        Self::load(app, app.db(), lookups, which.one(app.db()).await?.or_missing(what)?).await
    }

    /// Commands on one request take turns. The lock guards the record too, which nothing else changes
    /// while it runs.
    pub async fn lock(
        tx: &Tx,
        lookups: &'a Lookups,
        which: Select<instance::Entity>,
        what: &str,
    ) -> Result<Self> {
        let instance = which.lock_exclusive().one(tx.db()).await?.or_missing(what)?;
        Self::load(tx.app(), tx.db(), lookups, instance).await
    }

    pub async fn load(app: &App, db: &Db, lookups: &'a Lookups, instance: instance::Model) -> Result<Self> {
        let definition = definitions::load_version(app, db, &instance.version_id).await?;
        let rows = task::Entity::find().filter(task::Column::InstanceId.eq(&instance.id));
        let mut rows = rows.all(db).await?;
        rows.sort_by_cached_key(|row| (row.end_time.is_none(), row.end_time, row.ordinal, row.id.clone()));
        let record = record::Entity::find_by_id(&instance.record_id).one(db).await?.or_missing("记录")?;
        let form = Arc::new(Version::load(db, &record.form_version_id).await?);
        let (state, data) = (serde_json::from_str(&instance.state)?, records::data_of(&record)?);
        Ok(Self { lookups, definition, instance, state, rows, record, data, form })
    }

    pub fn row(&self, task_id: &str) -> Result<task::Model> {
        self.rows.iter().find(|row| row.id == task_id).cloned().or_missing("任务")
    }

    pub fn open_rows(&self) -> impl Iterator<Item = &task::Model> {
        self.rows.iter().filter(|row| row.is_open())
    }

    /// Its handler only advises the person who delegated it.
    pub fn is_delegated(&self, row: &task::Model) -> bool {
        row.number().is_some_and(|task| self.state.tasks[task].advice)
    }

    pub fn node_name(&self, id: &str) -> String {
        match self.definition.node(id) {
            Some(node) if node.kind == NodeKind::Start && node.name.trim().is_empty() => {
                "提交申请".to_owned()
            }
            Some(node) => node.label().to_owned(),
            None => id.to_owned(),
        }
    }

    pub fn audit(&self, verb: &str) -> Audit {
        Audit::changed(format!("{verb}：{}", self.instance.title)).target(&self.instance.id)
    }

    pub fn audit_at(&self, verb: &str, node_name: &str) -> Audit {
        Audit::changed(format!("{verb}：{}（{node_name}）", self.instance.title)).target(&self.instance.id)
    }

    pub fn require_running(&self) -> Result<()> {
        match self.instance.status {
            instance::Status::Running => Ok(()),
            status => Err(Error::refused(wording::standing(status))),
        }
    }

    pub fn require_unfinished(&self) -> Result<()> {
        if self.instance.end_time.is_none() { Ok(()) } else { self.require_running() }
    }

    /// The engine's number for a task that must still be open.
    pub fn require_open(&self, row: &task::Model, caller_id: &str) -> Result<TaskId> {
        row.number().filter(|_| row.is_open()).ok_or_else(|| self.nothing_to_do(row, caller_id))
    }

    pub fn nothing_to_do(&self, row: &task::Model, caller_id: &str) -> Error {
        Error::refused(wording::nothing_to_do(row, &self.instance, caller_id))
    }

    pub async fn order(&self, ctx: &Ctx, db: &Db, row: &task::Model, command: Command) -> Result<Order> {
        let (user, task) = self.seat(ctx, db, row).await?;
        Ok(Order::Command { user, task, command })
    }

    /// The user and the task as the engine knows them, if a finished task was the caller's, or is one that they
    /// handled for someone whose proxy they still are.
    pub fn speaks_for(&self, row: &task::Model, inboxes: &Inboxes) -> Option<(String, TaskId)> {
        let task = row.number()?;
        let holder = self.state.tasks[task].assignee.as_ref()?;
        let is_proxy = row.is_assigned_to(&inboxes.own) && inboxes.principals.contains(holder);
        (*holder == inboxes.own || is_proxy).then(|| (holder.clone(), task))
    }

    /// The user and the task as the engine knows them, if the caller may act: a proxy speaks for the assignee.
    pub async fn seat(&self, ctx: &Ctx, db: &Db, row: &task::Model) -> Result<(String, TaskId)> {
        let caller_id = &ctx.user.id;
        if !row.is_assigned_to(caller_id) {
            let inboxes = Inboxes::of(ctx, db).await?;
            if !inboxes.offer(row, &self.instance) {
                let was_asked = inboxes.pooled(row)
                    || inboxes.proxied(row, &self.instance)
                    || row.principal_id.as_ref() == Some(caller_id);
                return Err(if was_asked {
                    self.nothing_to_do(row, caller_id)
                } else {
                    Error::refused("该任务不由您办理")
                });
            }
        }
        let task = row.number().ok_or_else(|| self.nothing_to_do(row, caller_id))?;
        if self.instance.status == instance::Status::Suspended {
            self.require_running()?;
        }
        Ok((self.state.tasks[task].assignee.as_ref().unwrap_or(caller_id).clone(), task))
    }

    /// Asks the engine about the caller's command. Where the task is no longer open, a refusal says why.
    pub async fn decide_for(
        &self,
        ctx: &Ctx,
        db: &Db,
        row: &task::Model,
        order: Order,
        next_users: &NextUsers,
    ) -> Result<Decision> {
        let takes_back = matches!(order, Order::Command { command: Command::TakeBack, .. });
        match self.decide(db, order, next_users).await {
            Err(Error::Refused(_)) if !row.is_open() && !takes_back => {
                Err(self.nothing_to_do(row, &ctx.user.id))
            }
            decision => decision,
        }
    }

    pub async fn direct(&self, db: &Db, directive: Directive) -> Result<Decision> {
        self.decide(db, Order::Directive(directive), &BTreeMap::new()).await
    }

    pub async fn decide(&self, db: &Db, order: Order, next_users: &NextUsers) -> Result<Decision> {
        let definition = match &order {
            Order::Migrate(newer) => newer,
            _ => &self.definition,
        };
        let known = self.known(db, definition, order.named()).await?;
        let (state, engine_order) = (&self.state, order.clone());
        Decision::reach(&self.asker(db), known, order, next_users, |facts| match &engine_order {
            Order::Start => self.definition.start(&self.instance.starter_id, facts),
            Order::Command { user, task, command } => {
                self.definition.apply(state, user, *task, command, facts)
            }
            Order::Directive(directive) => self.definition.direct(state, directive, facts),
            Order::Migrate(newer) => newer.migrate(&self.definition, state, facts),
        })
        .await
    }

    pub fn asker<'b>(&'b self, db: &'b Db) -> Asker<'b> {
        Asker {
            db,
            catalog: &self.lookups.catalog,
            starter_id: &self.instance.starter_id,
            depart_id: self.instance.depart_id.as_deref(),
            fields: &self.form.fields,
            data: &self.data,
        }
    }

    /// The facts about the form, and about everyone in the state and in `named`.
    pub async fn known(&self, db: &Db, definition: &Definition, named: Vec<String>) -> Result<Known> {
        let mut facts = self.asker(db).facts(definition.graph()).await?;
        let mut ids: Vec<String> = self.state.people().into_iter().map(str::to_owned).chain(named).collect();
        ids.push(self.instance.starter_id.clone());
        let users = platform::directory::users(db, &ids).await?;
        facts.gone =
            ids.into_iter().filter(|id| !users.get(id).is_some_and(|user| user.is_active())).collect();
        Ok(Known { facts, users })
    }
}
