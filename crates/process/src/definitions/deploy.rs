//! Proving a draft, and freezing it as a version.

use std::collections::BTreeSet;

use platform::entity::{position, user};
use platform::http::Method;
use platform::prelude::*;
use platform::text::truncate;
use workflow::{Approver, Definition, Graph, Mention, Node, Problem, Wait};

use super::{DEPLOY, LIST, deployed_versions, graph_of, within_limits};
use crate::entity::definition::Model;
use crate::entity::version;
use crate::forms::{FieldKind, FormField};

pub(super) fn register(registry: &mut Registry) {
    registry.post(
        "/process/tPProcess/check",
        Needs(LIST),
        "Finds what would stop a graph from deploying",
        check,
    );
    registry
        .post("/process/tPProcess/deployProcess", Needs(DEPLOY), "Proves a draft and freezes it", deploy)
        .or(Method::GET);
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct UnsavedFlow {
    form_code: Option<String>,
    graph: Graph,
}

#[derive(Serialize, JsonSchema)]
struct DeployCheck {
    problems: Vec<Problem>,
}

async fn check(ctx: Ctx, input: UnsavedFlow) -> Result<DeployCheck> {
    Ok(DeployCheck {
        problems: problems(&ctx.app, input.form_code.as_deref(), within_limits(&ctx.app, input.graph)?)
            .await?,
    })
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Deployment {
    process_definition_id: Option<String>,
    version: Option<i64>,
    /// Why it was refused.
    problems: Vec<Problem>,
}

#[derive(Deserialize, JsonSchema)]
struct DraftToDeploy {
    id: String,
    /// The draft that the caller has seen. A newer one is then refused.
    revision: Option<i64>,
}

async fn deploy(ctx: Ctx, input: DraftToDeploy) -> Result<Reply<Deployment>> {
    let flow = super::find(ctx.db(), &input.id).await?;
    check_revision(flow.revision, input.revision)?;
    prove(&ctx.app, &flow).await?;
    let tx = ctx.begin().await?;
    let version = freeze(&tx, &flow).await?;
    let summary = format!("{}第 {} 版", flow.process_name, version.version);
    tx.commit(Audit::changed(format!("发布流程：{summary}")).target(&flow.id)).await?;
    let deployment = Deployment {
        process_definition_id: Some(version.id),
        version: Some(version.version),
        problems: Vec::new(),
    };
    Ok(Reply::new(format!("已发布{summary}"), deployment))
}

/// Runs outside any transaction: a tangled graph takes seconds to explore.
pub async fn prove(app: &App, flow: &Model) -> Result<()> {
    let problems = problems(app, flow.form_code.as_deref(), graph_of(app, flow)?).await?;
    if problems.is_empty() { Ok(()) } else { Err(refusal("发布", problems)) }
}

pub(super) fn refusal(action: &str, problems: Vec<Problem>) -> Error {
    let first = problems.first().map(|problem| problem.message.as_str()).unwrap_or_default();
    let message = match problems.len() {
        1 => format!("不能{action}：{first}"),
        count => format!("不能{action}，有 {count} 个问题：{first}……"),
    };
    Error::refused(message).with_result(Deployment { problems, ..Deployment::default() })
}

async fn problems(app: &App, form_code: Option<&str>, graph: Graph) -> Result<Vec<Problem>> {
    let fields = super::form_fields(app.db(), form_code).await?;
    let mut problems = absent(app, &graph, &fields).await?;
    problems.extend(proved(graph, &fields).await?.err().into_iter().flatten());
    problems.extend(form_code.is_none().then(|| Problem {
        flow_id: None,
        node_id: None,
        message: "还没有选择这个流程使用的表单".into(),
        run: Vec::new(),
    }));
    Ok(problems)
}

pub(super) async fn proved(graph: Graph, fields: &[FormField]) -> Result<Result<Definition, Vec<Problem>>> {
    let types = crate::forms::condition_types(fields);
    Ok(tokio::task::spawn_blocking(move || Definition::prove(graph, &types)).await?)
}

/// What the engine cannot know: whether the people exist, and whether a field is of the right type.
async fn absent(app: &App, graph: &Graph, fields: &[FormField]) -> Result<Vec<Problem>> {
    let (db, catalog) = (app.db(), app.catalog().await?);
    let mentions = graph.mentions();
    let named = mentions.iter().filter_map(|mention| match &mention.rule {
        Approver::User { username } => Some(username.as_str()),
        _ => None,
    });
    let named = Vec::from_iter(named.collect::<BTreeSet<_>>());
    let active = user::active().filter(db.is_in(user::Column::Username, named));
    let active = db.texts(&active.select_only().column(user::Column::Username).into_query()).await?;
    let positions =
        db.texts(&position::Entity::find().select_only().column(position::Column::Code).into_query()).await?;

    let mistyped = |key: &str, kinds: &[FieldKind], what: &str| {
        let field = fields.iter().find(|field| field.key == key && !kinds.contains(&field.kind))?;
        Some(format!("引用的“{}”不是{what}字段", field.label))
    };
    let complaint = |rule: &Approver| match rule {
        Approver::User { username } if username.is_empty() => Some("还没有选择人员".to_owned()),
        Approver::User { username } if !active.contains(username) => {
            Some(format!("指定的用户 {} 不存在或已冻结", truncate(username, 50)))
        }
        Approver::Role { code } if catalog.role_by_code(code).is_none() => {
            Some(format!("指定的角色 {} 不存在", truncate(code, 50)))
        }
        Approver::Position { code } if !positions.contains(code) => Some("指定的职务不存在".to_owned()),
        Approver::Department { id } if catalog.departs.get(id).is_none() => {
            Some("指定的部门不存在".to_owned())
        }
        Approver::Field { key } => mistyped(key, &[FieldKind::User], "人员"),
        Approver::DepartmentField { key } => mistyped(key, &[FieldKind::Depart], "部门"),
        _ => None,
    };
    let problem = |node: &Node, found: String| Problem::at(node, format!("“{}”{found}", node.label()));
    let of_people = mentions.iter().filter_map(|Mention { node, flow, rule }| {
        let place = if flow.is_some() { "的分支条件" } else { "" };
        let problem = problem(node, format!("{place}{}", complaint(rule)?));
        Some(Problem { flow_id: flow.map(|flow| flow.id.clone()), ..problem })
    });
    let of_waits = graph.nodes.iter().filter_map(|node| {
        let Wait::Field { key } = node.wait()? else { return None };
        Some(problem(node, mistyped(key, &[FieldKind::Date, FieldKind::Datetime], "日期")?))
    });
    Ok(of_people.chain(of_waits).collect())
}

/// Makes the draft that was proved the deployed version, unless it is that already.
pub async fn freeze(tx: &Tx, proved: &Model) -> Result<version::Model> {
    let db = tx.db();
    let mut flow = super::lock(tx, &proved.id).await?;
    check_revision(flow.revision, Some(proved.revision))?;
    let number = match deployed_versions(db, std::slice::from_ref(&flow)).await?.remove(&flow.id) {
        Some(deployed) if deployed.graph == flow.graph => return Ok(deployed),
        Some(deployed) => deployed.version + 1,
        None => 1,
    };
    let version = version::Model {
        id: new_id(),
        definition_id: flow.id.clone(),
        version: number,
        graph: flow.graph.clone(),
        suspended: false,
        create_by: tx.author(),
        create_time: tx.now(),
    };
    db.insert(&version).await?;
    flow.version_id = Some(version.id.clone());
    db.update(&flow).await?;
    Ok(version)
}
