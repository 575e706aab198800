//! Keeps a user, role, position or department from being deleted while approvals depend on it.

use platform::access::catalog::Catalog;
use platform::entity::{position, user};
use platform::prelude::*;
use platform::usage::{Subject, Usage};
use workflow::Approver;

use crate::entity::task;
use crate::people;
use crate::requests::naming;

pub struct InFlows;

#[async_trait::async_trait]
impl Usage for InFlows {
    async fn uses(&self, db: &Db, subject: Subject<'_>) -> Result<Vec<String>> {
        let rules: Vec<Approver> = match subject {
            Subject::RoleIds(ids) => {
                let roles = Catalog::load(db).await?.roles;
                ids.iter()
                    .filter_map(|id| Some(Approver::Role { code: roles.get(id)?.role_code.clone() }))
                    .collect()
            }
            Subject::PositionIds(ids) => {
                let positions = position::Entity::find().filter(db.is_in(position::Column::Id, ids));
                positions
                    .all(db)
                    .await?
                    .into_iter()
                    .map(|row| Approver::Position { code: row.code })
                    .collect()
            }
            Subject::DepartIds(ids) => ids.iter().map(|id| Approver::Department { id: id.clone() }).collect(),
            // Flows name users by username, which a newcomer could then be given.
            Subject::UserIds(ids) => {
                let users = user::Entity::find().filter(db.is_in(user::Column::Id, ids)).select_only();
                let usernames = db.texts(&users.column(user::Column::Username).into_query()).await?;
                usernames.into_iter().map(|username| Approver::User { username }).collect()
            }
            Subject::DictCodes(_) => return Ok(Vec::new()),
        };
        let mut uses = match subject {
            Subject::UserIds(ids) => open_tasks(db, ids).await?,
            _ => open_tasks(db, &Vec::from_iter(rules.iter().map(people::pool_key))).await?,
        };
        uses.extend(naming::dependants(db, &rules).await?.iter().map(|name| format!("流程「{name}」")));
        Ok(uses)
    }
}

async fn open_tasks(db: &Db, inboxes: &[String]) -> Result<Vec<String>> {
    let count = task::open().filter(db.is_in(task::Column::Inbox, inboxes)).count(db).await?;
    Ok(Vec::from_iter((count > 0).then(|| format!(" {count} 项未办完的审批任务"))))
}
