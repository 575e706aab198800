//! Imports accounts, by username. Each new one gets a one-time password of its own.

use std::collections::{BTreeSet, HashSet};

use platform::access::granting::{Memberships, ensure_an_admin_remains};
use platform::access::scope::Scope;
use platform::entity::user;
use platform::prelude::*;
use platform::sheets::{FirstUse, Import, IssuedPassword, Layout, Record, Verdict, accept, split_names};
use platform::text::some_names;
use platform::{lockout, password, session};

use super::department_names::DepartNames;
use super::user_columns::{REVISION, layout};
use super::user_lookup::{Stored, UNIQUE_KEYS, bare_phone, unique_value, visible_among};
use super::{Importer, text};
use crate::users::account::Account;
use crate::users::input::{Choices, UserInput};
use crate::users::{MENU, store};

pub struct UserImport {
    ctx: Ctx,
    layout: Layout,
    choices: Choices,
    departs: DepartNames,
    scope: Scope,
    usernames: FirstUse,
    unique: [FirstUse; UNIQUE_KEYS.len()],
    /// Links that the importer may give a new account. Working that out is slow, and most rows repeat one.
    grantable: HashSet<(Memberships, BTreeSet<String>)>,
}

pub struct UserChange {
    account: Account,
    is_new: bool,
}

impl Import for UserImport {
    type Params = ();
    type Change = UserChange;

    /// A department's edit locks it and then its heads; an import goes the other way.
    fn lock_name(&self) -> String {
        crate::departments::LOCK.to_owned()
    }

    async fn open(ctx: &Ctx, (): ()) -> Result<Self> {
        let departs = DepartNames::new(&ctx.rights.catalog.departs);
        let (layout, choices) = (layout(ctx, &departs).await?, Choices::load(ctx).await?);
        let (usernames, unique, grantable) = Default::default();
        Ok(Self {
            ctx: ctx.clone(),
            layout,
            choices,
            departs,
            scope: ctx.scope(MENU),
            usernames,
            unique,
            grantable,
        })
    }

    fn layout(&self) -> Layout {
        self.layout.clone()
    }

    fn template(&self) -> Layout {
        let mut layout = self.layout();
        layout.columns.retain(|column| column.key != REVISION);
        layout
    }

    async fn check(
        &mut self,
        ctx: &Ctx,
        db: &Db,
        records: &mut [Record],
    ) -> Result<Vec<Verdict<UserChange>>> {
        let stored = Stored::load(ctx, db, records).await?;
        records.iter_mut().map(|record| self.verdict(record, &stored)).collect()
    }

    async fn save(&mut self, tx: &mut Tx, changes: Vec<UserChange>) -> Result<Vec<IssuedPassword>> {
        let (mut accounts, mut issued, mut new_ids, mut frozen_ids) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for UserChange { mut account, is_new } in changes {
            if is_new {
                issued.push(self.issue_password(&mut account));
                new_ids.push(account.row.id.clone());
            } else if account.row.status == user::FROZEN {
                frozen_ids.push(account.row.id.clone());
            }
            accounts.push(account);
        }
        tx.db().save_all(accounts.iter().map(|account| account.row.clone()).collect()).await?;
        store::write_links(tx, &accounts).await?;
        lockout::unlock(tx, &issued.iter().map(|one| &one.username).collect::<Vec<_>>()).await?;
        if new_ids.len() < accounts.len() {
            session::end_all_of(tx, &frozen_ids).await?;
            ensure_an_admin_remains(tx).await?;
        }

        // A data rule is a query, so it can judge only rows that are written.
        let visible = visible_among(&self.ctx, tx.db(), new_ids.clone()).await?;
        let hidden = new_ids.iter().zip(&issued).filter(|(id, _)| !visible.contains(*id));
        let hidden = some_names(hidden.map(|(_, one)| &one.username));
        if !hidden.is_empty() {
            return Err(Error::refused(format!("账号 {hidden} 不符合您的数据规则，添加后您将无法管理")));
        }
        Ok(issued)
    }
}

impl UserImport {
    fn verdict(&mut self, record: &mut Record, stored: &Stored) -> Result<Verdict<UserChange>> {
        let Some(username) = unique_value(record, "username") else { return Ok(Verdict::Rejected) };
        let before = stored.accounts.get(&username);
        self.usernames.claim(record, "username", username);
        if let Some(Account { row, .. }) =
            before.filter(|one| one.row.deleted || !stored.visible_ids.contains(&one.row.id))
        {
            let why = if row.deleted {
                "这个账号在回收站中，请先还原或彻底删除"
            } else {
                "这个账号已存在，但不在您的管理范围内"
            };
            record.reject("username", why);
            return Ok(Verdict::Rejected);
        }

        let mut account = before.cloned().unwrap_or_else(|| Account::blank(&self.ctx));
        let input = self.input(record, before);
        accept(record, "username", input.apply(&mut account, &self.choices))?;
        let status = self.apply_status(record, &mut account.row, before.is_none());
        accept(record, "status", status)?;
        self.check_unique(record, &account.row.id, stored);
        if record.is_rejected() {
            return Ok(Verdict::Rejected);
        }
        if before.is_some_and(|before| is_same(before, &account)) {
            return Ok(Verdict::Unchanged);
        }
        before.inspect(|before| check_is_meant(record, &before.row, &account.row));
        if record.is_rejected() {
            return Ok(Verdict::Rejected);
        }
        let is_regranted = before.map_or(!account.memberships.role_ids.is_empty(), |before| {
            before.memberships.role_ids != account.memberships.role_ids
        });
        accept(
            record,
            if is_regranted { "selectedroles" } else { "username" },
            self.check_rights(&account, before),
        )?;

        let (ctx, name) = (&self.ctx, account.name());
        if before.is_none() {
            let roles = ctx.rights.catalog.role_names(&account.memberships.role_ids).join("/");
            let named =
                [&*account.row.username, &account.row.realname, &roles].join(" ").trim_end().to_owned();
            return Ok(Verdict::Add(UserChange { account, is_new: true }, named));
        }
        touch!(account.row, Importer(ctx));
        let audit = Audit::changed(format!("导入时修改用户：{name}"));
        let audit = account.audited(audit, ctx, &self.choices.positions, before);
        Ok(Verdict::Update(UserChange { account, is_new: false }, Box::new(audit)))
    }

    fn input(&self, record: &mut Record, before: Option<&Account>) -> UserInput {
        let catalog = &self.choices.catalog;
        let role_ids = |codes: &[String]| {
            codes
                .iter()
                .filter_map(|code| Some(catalog.role_by_code(code)?.id.as_str()))
                .collect::<Vec<_>>()
                .join(",")
        };
        let is_news = |name: &String| before.is_none_or(|before| close_up(&before.row.realname) != *name);
        UserInput {
            username: text(record, "username"),
            realname: record.text("realname").map(close_up).filter(is_news),
            birthday: record.date("birthday").map(|day| day.to_string()),
            sex: text(record, "sex"),
            email: text(record, "email"),
            phone: record.text("phone").map(bare_phone),
            id_card: text(record, "idCard"),
            telephone: text(record, "telephone"),
            work_no: text(record, "workNo"),
            user_identity: record.text("userIdentity").and_then(|identity| identity.parse().ok()),
            selectedroles: record.list("selectedroles").map(role_ids),
            post: record.list("post").map(|codes| codes.join(",")),
            selecteddeparts: self.depart_ids(record, "selecteddeparts"),
            depart_ids: self.depart_ids(record, "departIds"),
            ..UserInput::default()
        }
    }

    fn depart_ids(&self, record: &mut Record, key: &str) -> Option<String> {
        let names = split_names(record.text(key)?, |name| !self.departs.meanings(name).is_empty());
        let ids: Result<Vec<&str>, String> =
            names.into_iter().map(|name| self.departs.find(name).map(|row| row.id.as_str())).collect();
        ids.map(|ids| ids.join(",")).map_err(|why| record.reject(key, why)).ok()
    }

    fn apply_status(&self, record: &mut Record, row: &mut user::Model, is_new: bool) -> Result<()> {
        if record.text("delFlag").is_some_and(|deleted| deleted != "0") {
            record.reject("delFlag", "导入不会删除账号，也不会添加已删除的账号");
        }
        let status = record.text("status").map_or(Ok(row.status), str::parse).unwrap_or_default();
        let problem = match status {
            _ if status == row.status => return Ok(()),
            _ if row.status == user::PENDING => "这个账号的注册申请尚未审核",
            _ if !is_new && !self.ctx.can("user:freeze") => "您没有冻结或解冻账号的权限",
            _ if row.id == self.ctx.user.id => "不能冻结自己的账号",
            user::ACTIVE | user::FROZEN => {
                row.status = status;
                return Ok(());
            }
            _ => "只能是正常或冻结",
        };
        Err(Error::refused(problem))
    }

    fn check_unique(&mut self, record: &mut Record, id: &str, stored: &Stored) {
        for ((key, holders), in_file) in UNIQUE_KEYS.into_iter().zip(&stored.holders).zip(&mut self.unique) {
            let Some(value) = unique_value(record, key) else { continue };
            match holders.get(&value) {
                Some(holder) if holder == id => {}
                Some(_) => record.reject(key, "已被其他账号使用（回收站中的账号也算在内）"),
                None => in_file.claim(record, key, value),
            }
        }
    }

    fn check_rights(&mut self, account: &Account, before: Option<&Account>) -> Result<()> {
        let Some(before) = before else {
            let links = (account.memberships.clone(), account.headed_ids.clone());
            if !self.grantable.contains(&links) {
                account.check_change(&self.ctx, &self.scope, None)?;
                self.grantable.insert(links);
            }
            return Ok(());
        };
        // The later batches would still run with the rights that this row gave up.
        if account.row.id == self.ctx.user.id && account.memberships.role_ids != before.memberships.role_ids {
            return Err(Error::refused("不能通过导入改变自己的角色"));
        }
        account.check_change(&self.ctx, &self.scope, Some(before))
    }

    fn issue_password(&self, Account { row, memberships, .. }: &mut Account) -> IssuedPassword {
        let issued = password::one_time();
        (row.password_hash, row.must_change_password) = (issued.hash, true);
        IssuedPassword {
            username: row.username.clone(),
            realname: row.realname.clone(),
            departments: self.choices.catalog.departs.names(&memberships.depart_ids).join(","),
            password: issued.password,
        }
    }
}

/// An old export would undo what was done since, such as freezing a leaver. And 张薇 on a list of new staff must
/// not take over the account of 张伟.
fn check_is_meant(record: &mut Record, before: &user::Model, after: &user::Model) {
    let marks = |row: &user::Model| [row.work_no.clone(), row.id_card.clone(), row.phone.clone()];
    let is_another = before.realname != after.realname
        && marks(before).iter().zip(marks(after)).any(|(old, new)| old.is_some() && *old != new);
    match record.integer(REVISION) {
        Some(seen) if seen != before.revision => {
            record.reject(REVISION, "这个账号在导出之后有过改动，请重新导出；确要覆盖，请清空这一格");
        }
        None if is_another => {
            let owner = &before.realname;
            record.reject(
                "username",
                format!("这个账号属于{owner}，这一行像是另一个人；确需修改请在用户管理中编辑"),
            );
        }
        _ => {}
    }
}

/// Apart from the two columns that are worked out afresh whenever an account is saved.
fn is_same(before: &Account, after: &Account) -> bool {
    let mut after = after.clone();
    after.row.depart_id.clone_from(&before.row.depart_id);
    after.row.search_text.clone_from(&before.row.search_text);
    *before == after
}

/// Rosters pad a name of two characters to line up with those of three: 张　三 is 张三.
fn close_up(name: &str) -> String {
    let is_han = |c: char| matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}');
    if name.chars().all(|c| is_han(c) || c.is_whitespace()) {
        name.split_whitespace().collect()
    } else {
        name.to_owned()
    }
}
