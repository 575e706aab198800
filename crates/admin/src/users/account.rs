//! An account with its links, and the rules for changing one. Nothing here queries per account, so an import
//! can put every row through the same rules as the form.

use std::collections::{BTreeSet, HashMap};

use platform::access::granting::Memberships;
use platform::access::scope::Scope;
use platform::entity::{depart_head, position, user, user_position};
use platform::masking;
use platform::prelude::*;
use platform::text::some_names;

#[derive(Clone, PartialEq)]
pub struct Account {
    pub row: user::Model,
    pub memberships: Memberships,
    pub position_ids: BTreeSet<String>,
    /// The departments that this person heads.
    pub headed_ids: BTreeSet<String>,
}

impl Account {
    /// With no name, password or links yet.
    pub fn blank(ctx: &Ctx) -> Self {
        Self::unlinked(user::Model { create_by: Some(ctx.user.username.clone()), ..user::Model::new("", "") })
    }

    fn unlinked(row: user::Model) -> Self {
        Self {
            row,
            memberships: Memberships::default(),
            position_ids: BTreeSet::new(),
            headed_ids: BTreeSet::new(),
        }
    }

    /// In the order of `rows`.
    pub async fn load_all(db: &Db, rows: Vec<user::Model>) -> Result<Vec<Self>> {
        let ids: Vec<String> = rows.iter().map(|row| row.id.clone()).collect();
        let place: HashMap<&String, usize> = ids.iter().zip(0..).collect();
        let mut accounts: Vec<Self> = rows.into_iter().map(Self::unlinked).collect();
        for (id, memberships) in Memberships::of(db, &ids).await? {
            accounts[place[&id]].memberships = memberships;
        }
        for link in user_position::Entity::find()
            .filter(db.is_in(user_position::Column::UserId, &ids))
            .all(db)
            .await?
        {
            accounts[place[&link.user_id]].position_ids.insert(link.position_id);
        }
        for link in
            depart_head::Entity::find().filter(db.is_in(depart_head::Column::UserId, &ids)).all(db).await?
        {
            accounts[place[&link.user_id]].headed_ids.insert(link.depart_id);
        }
        Ok(accounts)
    }

    /// 张三（zhangsan）
    pub fn name(&self) -> String {
        format!("{}（{}）", self.row.realname, self.row.username)
    }

    /// Whether the caller, whose scope for the user menu is `scope`, may make `before` into this.
    pub fn check_change(&self, ctx: &Ctx, scope: &Scope, before: Option<&Self>) -> Result<()> {
        let blank = Self::unlinked(user::Model::default());
        let old = before.unwrap_or(&blank);
        let (old_departs, departs) = (&old.memberships.depart_ids, &self.memberships.depart_ids);
        let changes =
            [("selecteddeparts", old_departs, departs), ("departIds", &old.headed_ids, &self.headed_ids)];
        for (field, old, new) in changes {
            let outside = ctx
                .rights
                .catalog
                .departs
                .names(old.symmetric_difference(new).filter(|id| !scope.includes_depart(id)));
            if !outside.is_empty() {
                return Err(Error::field(field, format!("「{}」不在您的管理范围内", some_names(outside))));
            }
        }
        if !scope.all && departs.is_empty() && (before.is_none() || !old_departs.is_empty()) {
            return Err(Error::field("selecteddeparts", "请选择您管理范围内的部门"));
        }
        let gains = [
            ("post", &old.position_ids, &self.position_ids),
            ("departIds", &old.headed_ids, &self.headed_ids),
        ];
        if let Some((field, ..)) = gains.into_iter().find(|(_, old, new)| !new.is_subset(old)) {
            check_appointment(ctx, field, &self.row.id)?;
        }
        // A forgotten password is reset through either of these.
        let contact_changes = (&old.row.phone, &old.row.email) != (&self.row.phone, &self.row.email);
        if let Some(before) = before {
            ctx.check_outranks(&before.name(), &before.memberships)?;
            if contact_changes {
                ctx.check_takeover(&before.name(), &before.memberships)?;
            }
        }
        ctx.check_grant(before.map(|before| &*before.row.id), &old.memberships, &self.memberships)?;
        // Whoever may grant any role must not also hold a way into the account.
        if ctx.grants_freely() && (before.is_none() || contact_changes) {
            if before.is_some_and(|before| before.row.id != ctx.user.id) && !ctx.can("user:password") {
                return Err(
                    Error::refused("手机号和邮箱可用于找回密码，安全管理员不能修改他人的这两项").denial()
                );
            }
            ctx.check_takeover(&self.name(), &self.memberships)?;
        }
        Ok(())
    }

    /// Adds the fields and links that differ from `before`.
    pub fn audited(&self, audit: Audit, ctx: &Ctx, positions: &Positions, before: Option<&Self>) -> Audit {
        let catalog = &ctx.rights.catalog;
        let links = |account: &Self| {
            [
                catalog.role_names(&account.memberships.role_ids),
                catalog.departs.names(&account.memberships.depart_ids),
                positions.among(&account.position_ids).map(|row| row.name.clone()).collect(),
                catalog.departs.names(&account.headed_ids),
            ]
        };
        let (old, new) = (before.map(|before| &before.row), &self.row);
        let phone = masking::logged(old.and_then(|old| old.phone.as_deref()), new.phone.as_deref());
        let id_card = masking::logged(old.and_then(|old| old.id_card.as_deref()), new.id_card.as_deref());
        let audit = audit.before(&old).after(new);
        let audit = audit.field("phone", phone.0, phone.1).field("idCard", id_card.0, id_card.1);
        let changes = before.map(links).unwrap_or_default().into_iter().zip(links(self));
        let named = ["roles", "departs", "positions", "headedDeparts"].into_iter().zip(changes);
        named.fold(audit, |audit, (name, (before, after))| audit.field(name, before, after))
    }
}

pub fn ids_of(accounts: &[Account]) -> Vec<String> {
    accounts.iter().map(|account| account.row.id.clone()).collect()
}

pub fn names_of(accounts: &[Account]) -> String {
    some_names(accounts.iter().map(Account::name))
}

/// Accounts link to positions by id, and calls name them by code.
pub struct Positions {
    by_id: HashMap<String, position::Model>,
    ids_by_code: HashMap<String, String>,
}

impl Positions {
    pub async fn load(db: &Db) -> Result<Self> {
        Ok(Self::new(position::Entity::find().all(db).await?))
    }

    pub async fn held_by(db: &Db, accounts: &[Account]) -> Result<Self> {
        let held = db.is_in(
            position::Column::Id,
            accounts.iter().flat_map(|account| &account.position_ids).collect::<Vec<_>>(),
        );
        Ok(Self::new(position::Entity::find().filter(held).all(db).await?))
    }

    fn new(rows: Vec<position::Model>) -> Self {
        let ids_by_code = rows.iter().map(|row| (row.code.clone(), row.id.clone())).collect();
        Self { ids_by_code, by_id: rows.into_iter().map(|row| (row.id.clone(), row)).collect() }
    }

    pub fn id_of(&self, code: &str) -> Option<&String> {
        self.ids_by_code.get(code)
    }

    pub fn among<'a>(&'a self, ids: &'a BTreeSet<String>) -> impl Iterator<Item = &'a position::Model> {
        ids.iter().filter_map(|id| self.by_id.get(id))
    }
}

/// Approvals go to positions and heads, so these are granted like roles: not by oneself.
pub fn check_appointment(ctx: &Ctx, field: &str, user_id: &str) -> Result<()> {
    if user_id == ctx.user.id && !ctx.rights.is_admin() {
        return Err(Error::field(field, "不能给自己添加职务或负责部门，请由其他管理员操作").denial());
    }
    Ok(())
}
