//! Finds the flows that name somebody.

use std::collections::HashSet;

use platform::prelude::*;
use workflow::{Approver, Graph};

use crate::entity::{definition, instance, version};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NamingFlow {
    id: String,
    process_name: String,
    version: i64,
    node_names: Vec<String>,
}

/// Of the deployed versions.
pub async fn flows(db: &Db, names_them: impl Fn(&Approver) -> bool) -> Result<Vec<NamingFlow>> {
    let flows = definition::Entity::find().order_by_asc(definition::Column::Id).all(db).await?;
    let deployed = db.is_in(version::Column::Id, flows.iter().filter_map(|flow| flow.version_id.as_ref()));
    let versions = version::Entity::find().filter(deployed).all(db).await?;
    let mut naming = Vec::new();
    for flow in flows {
        let Some(version) = versions.iter().find(|version| version.definition_id == flow.id) else {
            continue;
        };
        let graph: Graph = serde_json::from_str(&version.graph)?;
        let nodes = graph.nodes.iter().filter(|node| node.people().iter().any(&names_them));
        let node_names: Vec<String> = nodes.map(|node| node.label().to_owned()).collect();
        if !node_names.is_empty() {
            let definition::Model { id, process_name, .. } = flow;
            naming.push(NamingFlow { id, process_name, version: version.version, node_names });
        }
    }
    Ok(naming)
}

/// The names of the flows that depend on any of these: in the deployed version, or in one that requests still run on.
pub async fn dependants(db: &Db, rules: &[Approver]) -> Result<Vec<String>> {
    let flows = definition::Entity::find().order_by_asc(definition::Column::Id).all(db).await?;
    let running = instance::Entity::find().filter(instance::Column::EndTime.is_null()).select_only();
    let mut in_force = db.texts(&running.column(instance::Column::VersionId).distinct().into_query()).await?;
    in_force.extend(flows.iter().filter_map(|flow| flow.version_id.clone()));
    let mut naming = HashSet::new();
    for version in version::Entity::find().filter(db.is_in(version::Column::Id, in_force)).all(db).await? {
        let graph: Graph = serde_json::from_str(&version.graph)?;
        if graph.mentions().iter().any(|mention| rules.contains(&mention.rule)) {
            naming.insert(version.definition_id);
        }
    }
    Ok(flows.into_iter().filter(|flow| naming.contains(&flow.id)).map(|flow| flow.process_name).collect())
}
