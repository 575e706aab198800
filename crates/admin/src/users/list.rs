//! Pages of people: whole accounts for administrators, the directory for everyone else.

use std::collections::{BTreeSet, HashMap};

use platform::directory::Group;
use platform::entity::user::{self, Column, Entity};
use platform::http::Method;
use platform::list::Criteria;
use platform::prelude::*;
use platform::text::comma_parts;
use sea_orm::Select;

use super::fields::{DIRECTORY, MANAGED, PICKER, managed_by};
use super::roster::{self, Wanted};
use super::rows::{Person, User};
use super::{MENU, store};

pub fn register(registry: &mut Registry) {
    let summary = "Accounts in scope or, for a caller without the user menu, the directory";
    registry.get("/sys/user/list", SignedIn, summary, list).alias(Method::GET, "/api/user");
    registry.get("/sys/user/queryUserComponentData", SignedIn, "The directory, for pickers", for_picker);
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct UserSearch {
    /// Part of a username, a name, its pinyin or its initials. Each word must match.
    pub keyword: Option<String>,
    /// Members of this department or of those below it.
    pub depart_id: Option<String>,
    /// Only those who have asked to close their account. Needs the user menu.
    pub cancel_requested: Option<bool>,
    /// Has the directory list frozen and deleted accounts too, so that old records keep their names.
    pub include_inactive: Option<bool>,
    #[schemars(skip)]
    pub column: Option<String>,
    #[schemars(skip)]
    pub order: Option<String>,
}

impl UserSearch {
    fn words(&self) -> Result<Vec<String>> {
        let keyword =
            TextRule("keyword", "搜索内容", 50).optional(self.keyword.as_deref())?.unwrap_or_default();
        // Input methods put apostrophes between syllables.
        Ok(keyword.to_lowercase().replace('\'', "").split_whitespace().map(str::to_owned).collect())
    }

    fn depart_ids(&self, ctx: &Ctx) -> Option<BTreeSet<String>> {
        let named = self.depart_id.as_deref().filter(|ids| !ids.is_empty())?;
        Some(ctx.rights.catalog.departs.subtree(comma_parts(named)))
    }

    /// The keyword and the department.
    pub fn condition(&self, ctx: &Ctx) -> Result<Condition> {
        let db = ctx.db();
        let members = |ids| Column::Id.in_subquery(Group::Departs(&Vec::from_iter(ids)).user_ids(db));
        let condition = Condition::all().add_option(self.depart_ids(ctx).map(members));
        Ok(self
            .words()?
            .iter()
            .fold(condition, |all, word| all.add(db.contains_lowered(Column::SearchText, word))))
    }

    /// The accounts that the caller manages, before the list's filters.
    pub fn managed(&self, ctx: &Ctx) -> Result<Select<Entity>> {
        let cancelling =
            (self.cancel_requested == Some(true)).then(|| Column::CancelRequestTime.is_not_null());
        let condition = self.condition(ctx)?.add(store::not_deleted()).add_option(cancelling);
        Ok(Entity::find().filter(condition).filter(MANAGED.visible(ctx, MENU)))
    }

    fn colleagues(&self, ctx: &Ctx) -> Result<Select<Entity>> {
        let known = Entity::find().filter(Column::Status.ne(user::PENDING));
        Ok(if self.include_inactive == Some(true) { known } else { user::active() }
            .filter(self.condition(ctx)?))
    }

    /// The same search for the roster, unless it needs something that the roster lacks.
    fn for_roster(
        &self,
        ctx: &Ctx,
        list: &Criteria,
        fields: &Fields,
        is_managing: bool,
    ) -> Result<Option<Wanted>> {
        let (sex, status) = (list.number("sex"), list.number("status").filter(|_| is_managing));
        let answered =
            Vec::from_iter([sex.and(Some("sex")), status.and(Some("status"))].into_iter().flatten());
        let has_others = !list.without(&answered).condition(ctx.db(), fields)?.is_empty();
        let column = self.column.as_deref().unwrap_or_default();
        let menu = ctx.rights.catalog.permission_by_code(MENU);
        let has_rules = is_managing && menu.is_some_and(|menu| !ctx.rights.rules(menu).is_empty());
        let has_flags = self.cancel_requested == Some(true) || self.include_inactive == Some(true);
        if has_others || has_rules || has_flags || !["", "createTime", "createdTime"].contains(&column) {
            return Ok(None);
        }
        Ok(Some(Wanted {
            words: self.words()?,
            depart_ids: self.depart_ids(ctx),
            scope: is_managing.then(|| ctx.scope(MENU)),
            sex,
            status,
            oldest_first: !column.is_empty()
                && self.order.as_deref().is_some_and(|order| order.eq_ignore_ascii_case("asc")),
        }))
    }
}

async fn find(
    ctx: &Ctx,
    query: &ListQuery<UserSearch>,
    fields: &Fields,
    is_managing: bool,
) -> Result<Page<user::Model>> {
    let (db, search) = (ctx.db(), &query.params);
    if let Some(wanted) = search.for_roster(ctx, query, fields, is_managing)?
        && let Some(roster) = roster::current(ctx).await?
    {
        let page = query.slice(roster.find(&wanted, &ctx.user.id));
        let rows = Entity::find().filter(db.is_in(Column::Id, &page.records)).all(db).await?;
        let mut rows: HashMap<String, user::Model> =
            rows.into_iter().map(|row| (row.id.clone(), row)).collect();
        return Ok(page.with(page.records.iter().filter_map(|id| rows.remove(*id)).collect()));
    }
    query.page(db, fields, if is_managing { search.managed(ctx)? } else { search.colleagues(ctx)? }).await
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum UserPage {
    Accounts(Listing<User>),
    Directory(Listing<Person>),
}

async fn list(ctx: Ctx, query: ListQuery<UserSearch>) -> Result<UserPage> {
    Ok(if ctx.can(MENU) {
        UserPage::Accounts(User::listing(&ctx, find(&ctx, &query, managed_by(&ctx), true).await?).await?)
    } else {
        UserPage::Directory(Person::listing(&ctx, find(&ctx, &query, &DIRECTORY, false).await?).await?)
    })
}

async fn for_picker(ctx: Ctx, query: ListQuery<UserSearch>) -> Result<Listing<Person>> {
    Person::listing(&ctx, find(&ctx, &query, &PICKER, false).await?).await
}
