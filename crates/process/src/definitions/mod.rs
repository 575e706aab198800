//! Approval flows: a draft that administrators edit, and the versions that deploying freezes.

mod deploy;
mod drafts;
mod exchange;
mod replay;
mod stored;
mod timing;
mod trial;
mod variables;
mod versions;

pub use deploy::{freeze, prove};
use platform::access::roles;
use platform::prelude::*;
pub use stored::webhook_addresses;
pub use versions::{deployed_versions, load_version};
use workflow::Graph;

use crate::entity::definition::{Entity, Model};
use crate::forms::{self, FormField};

const LIST: &str = "process:list";
const ADD: &str = "process:add";
const EDIT: &str = "process:edit";
const DELETE: &str = "process:delete";
const DEPLOY: &str = "process:deploy";

pub fn register(registry: &mut Registry) {
    registry.menu(
        Menu::page("/process/flows", "流程管理", "flows/FlowList", "partition", 11)
            .under("/process")
            .code(LIST)
            .roles(&[roles::PROCESS_ADMIN])
            .button(ADD, "新建流程")
            .button(EDIT, "修改流程")
            .button(DELETE, "删除流程")
            .button(DEPLOY, "发布流程"),
    );
    drafts::register(registry);
    deploy::register(registry);
    versions::register(registry);
    exchange::register(registry);
    timing::register(registry);
    trial::register(registry);
    replay::register(registry);
    variables::register(registry);
}

async fn find(db: &Db, id: &str) -> Result<Model> {
    Entity::find_by_id(id).one(db).await?.or_missing("流程")
}

async fn lock(tx: &Tx, id: &str) -> Result<Model> {
    Entity::find_by_id(id).lock_exclusive().one(tx.db()).await?.or_missing("流程")
}

fn graph_of(app: &App, flow: &Model) -> Result<Graph> {
    stored::read(app, &flow.graph)
}

fn within_limits(app: &App, graph: Graph) -> Result<Graph> {
    let most = app.settings().max_flow_nodes.get();
    if graph.nodes.len() > most as usize {
        return Err(Error::field("graph", format!("一个流程最多 {most} 个节点")));
    }
    graph.check_size().map(|()| graph).map_err(|problem| Error::field("graph", problem.message))
}

/// The latest fields of a flow's form, if it has one.
async fn form_fields(db: &Db, form_code: Option<&str>) -> Result<Vec<FormField>> {
    let Some(code) = form_code else { return Ok(Vec::new()) };
    Ok(forms::latest(db, code).await?.1.fields)
}

/// The stem, or the first of its numbered forms that is free.
fn unused(stem: &str, is_taken: impl Fn(&String) -> bool) -> String {
    let stem = if stem.is_empty() { "flow" } else { stem };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
