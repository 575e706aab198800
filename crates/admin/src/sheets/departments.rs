//! Imports departments: by code, or else by parent and name. It never moves one, as a move changes who
//! sees what.

use std::collections::HashMap;
use std::sync::Arc;

use platform::access::scope::Scope;
use platform::dict::Dictionaries;
use platform::directory::DepartTree;
use platform::entity::depart::Model;
use platform::prelude::*;
use platform::sheets::{FirstUse, Import, IssuedPassword, Layout, Record, Verdict, accept, match_key};

use super::department_export::{CODE_STEP, NO_PARENT, layout};
use super::department_names::{DepartNames, last_name};
use super::department_order::{Links, parents_first};
use super::{Importer, sort_order, text, texts, updated};
use crate::departments::edit::{DepartInput, new_depart};
use crate::departments::org_codes::{self, OrgCodes};
use crate::departments::placement::MOST_LEVELS;
use crate::departments::{LOCK, MENU};

const CODE: TextRule = TextRule("orgCode", "机构编码", 64);

pub struct DepartImport {
    layout: Layout,
    dictionaries: Arc<Dictionaries>,
    scope: Scope,
    /// The stored departments, and those that the rows so far would add.
    names: DepartNames,
    /// As they were before the import: an export still calls a renamed parent by its old name.
    former: DepartNames,
    codes: OrgCodes,
    /// By parent id.
    last_orders: HashMap<Option<String>, i64>,
    ids: FirstUse,
    /// The rows of new departments that were rejected, by name, so that a namesake never gets their children.
    failed: HashMap<String, u32>,
}

impl Import for DepartImport {
    type Params = ();
    type Change = Model;

    /// A parent that comes after its child is found within one batch.
    const BATCH_ROWS: usize = 5000;

    async fn open(ctx: &Ctx, (): ()) -> Result<Self> {
        let (layout, dictionaries) = (layout(&ctx.app).await?, ctx.app.dictionaries().await?);
        let (names, codes, last_orders, ids, failed) = Default::default();
        let former = DepartNames::new(&ctx.rights.catalog.departs);
        Ok(Self {
            layout,
            dictionaries,
            scope: ctx.scope(MENU),
            names,
            former,
            codes,
            last_orders,
            ids,
            failed,
        })
    }

    fn layout(&self) -> Layout {
        self.layout.clone()
    }

    fn lock_name(&self) -> String {
        LOCK.to_owned()
    }

    async fn check(&mut self, ctx: &Ctx, db: &Db, records: &mut [Record]) -> Result<Vec<Verdict<Model>>> {
        for row in DepartTree::load(db)
            .await?
            .all()
            .filter(|row| self.names.get(&row.id) != Some(row))
            .cloned()
            .collect::<Vec<_>>()
        {
            self.remember(row);
        }
        org_codes::retired(db).await?.iter().for_each(|code| self.codes.reserve(code));
        texts(records, "orgCode").into_iter().for_each(|code| self.codes.reserve(code));
        let mut verdicts: Vec<_> = records.iter().map(|_| Verdict::Rejected).collect();
        for at in parents_first(&records.iter().map(links).collect::<Vec<_>>()) {
            verdicts[at] = self.verdict(Importer(ctx), &mut records[at])?;
        }
        Ok(verdicts)
    }

    async fn save(&mut self, tx: &mut Tx, mut rows: Vec<Model>) -> Result<Vec<IssuedPassword>> {
        rows.sort_by_cached_key(|row| self.names.lineage(&row.id).count());
        tx.publish(Event::RightsChanged);
        tx.db().save_all(rows).await?;
        Ok(Vec::new())
    }
}

fn links(record: &Record) -> Links {
    let code = record.text("orgCode");
    Links {
        names: record.text("departName").map(last_name).into_iter().chain(code.map(match_key)).collect(),
        parent: record.text("parentId").map(last_name).or_else(|| code.and_then(parent_code).map(match_key)),
    }
}

fn parent_code(code: &str) -> Option<&str> {
    code.get(..code.len().checked_sub(CODE_STEP)?).filter(|parent| !parent.is_empty())
}

/// Whether the code is of the kind that this server gives out, such as A01A02.
fn is_generated(code: &str) -> bool {
    code.as_bytes().chunks(CODE_STEP).all(|step| matches!(step, [b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9']))
}

impl DepartImport {
    fn remember(&mut self, row: Model) {
        self.codes.reserve(&row.org_code);
        let last = self.last_orders.entry(row.parent_id.clone()).or_default();
        *last = row.depart_order.max(*last);
        self.names.put(row);
    }

    fn verdict(&mut self, importer: Importer, record: &mut Record) -> Result<Verdict<Model>> {
        let Some(name) = text(record, "departName") else { return Ok(Verdict::Rejected) };
        let place = self.place(record, &name);
        let (before, parent_id) = accept(record, "parentId", place)?.unwrap_or_default();
        let mut row = before.clone().unwrap_or_else(|| Model {
            depart_order: self.last_orders.get(&parent_id).map_or(1, |last| last + 1),
            ..new_depart(importer.author(), parent_id.as_deref())
        });
        let input = DepartInput {
            depart_name: Some(name.clone()),
            depart_name_en: text(record, "departNameEn"),
            depart_name_abbr: text(record, "departNameAbbr"),
            depart_order: sort_order(record, "departOrder"),
            description: text(record, "description"),
            org_category: text(record, "orgCategory"),
            mobile: text(record, "mobile"),
            fax: text(record, "fax"),
            address: text(record, "address"),
            memo: text(record, "memo"),
            ..DepartInput::default()
        };
        accept(record, "departName", input.apply(&mut row, &self.dictionaries))?;
        self.ids.claim(record, "departName", &row.id);
        if before.is_none() && !record.is_rejected() {
            let code = self.code_for(record, &row);
            row.org_code = accept(record, "orgCode", code)?.unwrap_or_default();
        }
        if record.is_rejected() {
            if before.is_none() && !self.is_about_a_stored_one(record, &name) {
                self.failed.insert(match_key(&name), record.line());
            }
            return Ok(Verdict::Rejected);
        }
        self.scope.depart_ids.insert(row.id.clone());
        self.remember(row.clone());
        Ok(match before {
            None => Verdict::Add(row, name),
            Some(before) if before == row => Verdict::Unchanged,
            Some(before) => {
                touch!(row, importer);
                updated("部门", &name, &before, row)
            }
        })
    }

    /// For a row that could not be placed.
    fn is_about_a_stored_one(&self, record: &Record, name: &str) -> bool {
        match record.text("orgCode") {
            Some(code) => self.names.with_code(code).is_some(),
            None => record.text("parentId").is_none() && !self.names.named(name).is_empty(),
        }
    }

    /// The stored department that the row is about, if any, and its parent's id.
    fn place(&self, record: &Record, name: &str) -> Result<(Option<Model>, Option<String>)> {
        let stated = record.text("parentId").map(|parent| self.stated_parent(parent)).transpose()?;
        let code = record.text("orgCode");
        let stored = match code {
            Some(code) => self.names.with_code(code),
            None => self.stored_by_name(name, stated.as_ref())?,
        };
        let parent_id = match (stored, stated) {
            (Some(stored), _) if !self.scope.includes_depart(&stored.id) => {
                return Err(Error::field("departName", "这个部门不在您的管理范围内"));
            }
            (Some(stored), Some(stated)) if stated != stored.parent_id => {
                return Err(Error::field("parentId", "与现在的上级不同；导入不能移动部门，请在部门页面移动"));
            }
            (Some(stored), _) => stored.parent_id.clone(),
            (None, Some(stated)) => self.may_add_under(stated)?,
            (None, None) => {
                self.may_add_under(code.map(|code| self.implied_parent(code)).transpose()?.flatten())?
            }
        };
        let is_renamed = stored.is_none_or(|stored| stored.depart_name != name);
        let mut namesakes = self.names.named_under(parent_id.as_deref(), name).iter();
        if is_renamed && namesakes.any(|id| stored.is_none_or(|stored| stored.id != *id)) {
            return Err(Error::field("departName", "同一上级下已有同名的部门，机构编码却不同"));
        }
        Ok((stored.cloned(), parent_id))
    }

    fn stated_parent(&self, text: &str) -> Result<Option<String>> {
        if NO_PARENT.contains(&text) {
            return Ok(None);
        }
        if let Some(line) = self.failed.get(&match_key(text)) {
            return Err(Error::field("parentId", format!("第 {line} 行的这个部门有误，请先改正那一行")));
        }
        let formerly = || self.names.get(&self.former.find(text).ok()?.id);
        self.names
            .find(text)
            .or_else(|why| formerly().filter(|_| self.names.meanings(text).is_empty()).ok_or(why))
            .map(|parent| Some(parent.id.clone()))
            .map_err(|why| Error::field("parentId", why))
    }

    fn implied_parent(&self, code: &str) -> Result<Option<String>> {
        let Some(above) = parent_code(code) else { return Ok(None) };
        match self.names.with_code(above) {
            None if is_generated(code) => Err(Error::field(
                "orgCode",
                format!("没有编码为 {above} 的上级部门，请补上它，或填写上级部门"),
            )),
            parent => Ok(parent.map(|parent| parent.id.clone())),
        }
    }

    /// With no parent stated, a name means the top department of that name, or else the only one.
    fn stored_by_name(&self, name: &str, parent_id: Option<&Option<String>>) -> Result<Option<&Model>> {
        let siblings = self.names.named_under(parent_id.and_then(Option::as_deref), name);
        match if siblings.is_empty() && parent_id.is_none() { self.names.named(name) } else { siblings } {
            [] => Ok(None),
            [id] => Ok(self.names.get(id)),
            _ => Err(Error::field("departName", "有多个同名的部门，请填写上级部门或机构编码")),
        }
    }

    fn may_add_under(&self, parent_id: Option<String>) -> Result<Option<String>> {
        let problem = match &parent_id {
            None if !self.scope.all => "请填写您管理范围内的上级部门".to_owned(),
            Some(id) if !self.scope.includes_depart(id) => "不在您的管理范围内".to_owned(),
            Some(id) if self.names.lineage(id).count() >= MOST_LEVELS => {
                format!("部门最多可有 {MOST_LEVELS} 级")
            }
            _ => return Ok(parent_id),
        };
        Err(Error::field("parentId", problem))
    }

    fn code_for(&mut self, record: &Record, row: &Model) -> Result<String> {
        if let Some(code) = record.text("orgCode") {
            return CODE.code(Some(code));
        }
        let parent = row.parent_id.as_deref().and_then(|id| self.names.get(id));
        self.codes.next(parent.map_or("", |parent| &parent.org_code))
    }
}
