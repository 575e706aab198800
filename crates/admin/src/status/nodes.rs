//! The running nodes. Each renews its own row, and removes it when it stops.

use std::time::Duration;

use platform::metrics::host;
use platform::prelude::*;
use platform::presence::Presence;

use self::node::{Column, Entity, Model};

const HEARTBEAT: Duration = Duration::from_secs(20);
const PRESUMED_DEAD: Duration = Duration::from_secs(60);

mod node {
    use platform::time::Timestamp;
    use schemars::JsonSchema;
    use sea_orm::entity::prelude::*;
    use serde::Serialize;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, JsonSchema)]
    #[sea_orm(table_name = "sys_node")]
    #[serde(rename_all = "camelCase")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub host: String,
        pub listen: String,
        pub version: String,
        /// Since its start.
        pub calls: i64,
        /// The calls that failed through no fault of the caller's.
        pub faults: i64,
        pub sockets: i64,
        pub memory_bytes: Option<i64>,
        /// Of the data folder's disk.
        pub disk_free_bytes: Option<i64>,
        pub disk_size_bytes: Option<i64>,
        pub start_time: Timestamp,
        pub seen_time: Timestamp,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub fn register(registry: &mut Registry) {
    registry.get("/api/service", Needs(super::VIEW), "Lists the running nodes", list).passive();
    registry.on_start(start);
}

async fn start(app: App) -> Result<()> {
    report(&app, true).await?;
    app.clone().spawn(async move {
        let mut is_running = true;
        while is_running {
            is_running = tokio::time::timeout(HEARTBEAT, app.shutdown().cancelled()).await.is_err();
            if let Err(error) = report(&app, is_running).await {
                tracing::warn!(%error, "cannot renew this node's row");
            }
        }
    });
    Ok(())
}

fn this_node(app: &App) -> Model {
    let (metrics, disk) = (app.metrics(), host::disk_of(&app.settings().data_dir));
    Model {
        id: app.events().node().to_owned(),
        host: host::name(),
        listen: app.settings().listen.to_string(),
        version: env!("CARGO_PKG_VERSION").into(),
        calls: metrics.calls() as i64,
        faults: metrics.faults() as i64,
        sockets: metrics.open_sockets(),
        memory_bytes: host::memory_bytes(),
        disk_free_bytes: disk.map(|disk| disk.free_bytes),
        disk_size_bytes: disk.map(|disk| disk.size_bytes),
        start_time: metrics.start_time,
        seen_time: Timestamp::now(),
    }
}

async fn report(app: &App, is_running: bool) -> Result<()> {
    let (node, tx) = (this_node(app), app.begin().await?);
    // After a long outage each node finds the others' rows stale, and they would wait for each other.
    tx.lock("nodes").await?;
    let stale =
        Condition::any().add(Column::Id.eq(&node.id)).add(Column::SeenTime.lt(tx.now().minus(PRESUMED_DEAD)));
    Entity::delete_many().filter(stale).exec(tx.db()).await?;
    if is_running {
        tx.db().insert(&node).await?;
    }
    tx.commit_unaudited().await
}

#[derive(Serialize, JsonSchema)]
struct RunningNode {
    #[serde(flatten)]
    node: Model,
    database: &'static str,
    /// The node that answered this call. The others' figures are those of their last heartbeat.
    current: bool,
}

async fn list(ctx: Ctx, query: ListQuery) -> Result<Page<RunningNode>> {
    let own = this_node(&ctx.app);
    let others = Entity::find().filter(Column::SeenTime.gte(Timestamp::now().minus(PRESUMED_DEAD)));
    let mut nodes = others.filter(Column::Id.ne(&own.id)).all(ctx.db()).await?;
    let presence = Presence::now(&ctx.app).await?;
    nodes.retain(|node| !presence.is_gone(&node.id));
    nodes.push(own);
    nodes.sort_by(|a, b| (&a.host, &a.listen).cmp(&(&b.host, &b.listen)));
    Ok(query.slice(nodes).map(|node| RunningNode {
        current: node.id == ctx.app.events().node(),
        database: super::database_kind(ctx.db()),
        node,
    }))
}
