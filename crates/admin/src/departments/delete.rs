//! Deleting departments, with all below them.

use platform::directory::{DepartTree, Group};
use platform::entity::{depart, user};
use platform::prelude::*;
use platform::text::some_names;
use platform::usage::{Subject, ensure_unused};

use super::{MENU, begin_change, in_scope, org_codes};

/// The ids of the subtrees, all of which must be the caller's to manage.
fn doomed(ctx: &Ctx, tree: &DepartTree, ids: &[String]) -> Result<Vec<String>> {
    let scope = ctx.scope(MENU);
    ids.iter().try_for_each(|id| in_scope(tree, &scope, id).map(drop))?;
    let all = tree.subtree(ids);
    match all.iter().find(|id| !scope.includes_depart(id)).and_then(|id| tree.get(id)) {
        Some(row) => {
            Err(Error::refused(format!("下级部门「{}」不在您的管理范围内，不能删除", row.depart_name)))
        }
        None => Ok(all.into_iter().collect()),
    }
}

async fn member_count(db: &Db, depart_ids: &[String]) -> Result<u64> {
    let members =
        user::Entity::find().filter(user::Column::Id.in_subquery(Group::Departs(depart_ids).user_ids(db)));
    Ok(members.filter(user::Column::Deleted.eq(false)).count(db).await?)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepartDeletion {
    descendants: usize,
    /// They keep their accounts.
    members: u64,
    /// Names of the roles whose data scope lists one of the departments.
    scoped_roles: Vec<String>,
}

pub async fn preview(ctx: Ctx, input: ByIds) -> Result<DepartDeletion> {
    let (ids, catalog) = (input.ids()?, &ctx.rights.catalog);
    let all = doomed(&ctx, &catalog.departs, &ids)?;
    let scoped =
        catalog.roles.values().filter(|role| all.iter().any(|id| role.scope_depart_ids.contains(id)));
    let mut scoped_roles: Vec<String> = scoped.map(|role| role.role_name.clone()).collect();
    scoped_roles.sort();
    Ok(DepartDeletion {
        descendants: all.len() - ids.len(),
        members: member_count(ctx.db(), &all).await?,
        scoped_roles,
    })
}

pub async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let ids = input.ids()?;
    let (tx, tree) = begin_change(&ctx).await?;
    let all = doomed(&ctx, &tree, &ids)?;
    let names = some_names(tree.names(&ids));
    let and_below = if all.len() > ids.len() { "或其下级" } else { "" };
    ensure_unused(&tx, Subject::DepartIds(&all), &format!("部门「{names}」{and_below}")).await?;
    let db = tx.db();
    let members = member_count(db, &all).await?;
    org_codes::retire(db, &all).await?;
    depart::Entity::delete_many().filter(db.is_in(depart::Column::Id, &all)).exec(db).await?;
    let audit =
        Audit::deleted(format!("删除部门：{names}（共 {} 个部门，移出 {members} 名成员）", all.len()));
    tx.commit(audit.target(&ids[0]).field("departs", tree.names(&all), ())).await?;
    done("删除成功")
}
