//! The list page of all forms, and the one that each form may have.

use std::sync::Arc;

use platform::access::roles;
use platform::access::rules::RuleFields;
use platform::access::seed::menu_id;
use platform::entity::permission;
use platform::prelude::*;

use super::access::Right;
use super::{LIST, index};
use crate::entity::form;
use crate::forms;

const GROUP: &str = "/process";
/// After the group's own pages.
const FIRST_SORT_NO: u32 = 100;
const CHANGING: [(Right, &str); 2] = [(Right::Edit, "修改他人的草稿"), (Right::Delete, "删除他人的草稿")];
const SHEETS: [(Right, &str); 2] = [(Right::Import, "导入"), (Right::Export, "导出")];

pub fn register(registry: &mut Registry) {
    let page = Menu::page("/process/records", "申请记录", "records/RecordList", "table", 9).under(GROUP);
    let page = page.code(LIST).roles(&[roles::PROCESS_ADMIN]);
    let page =
        CHANGING.iter().fold(page, |page, (right, name)| page.button_for(&right.code(None), name, &[]));
    registry.menu(SHEETS.iter().fold(page, |page, (right, name)| page.button(&right.code(None), name)));
    registry.data_rules(LIST, &index::FIELDS);
    registry.provide::<Arc<dyn RuleFields>>(Arc::new(OwnPages));
}

fn address(form_code: &str) -> String {
    format!("/records/{form_code}")
}

pub fn id_of(form_code: &str) -> String {
    menu_id(&address(form_code))
}

fn title(form: &form::Model) -> String {
    if form.name.ends_with("台账") { form.name.clone() } else { format!("{}台账", form.name) }
}

pub async fn add(tx: &mut Tx, form: &form::Model) -> Result<()> {
    let order = FIRST_SORT_NO + form.sort_no.clamp(0, 10_000) as u32;
    let icon = form.icon.as_deref().unwrap_or("table");
    let code = |right: Right| right.code(Some(&form.code));
    let page = Menu::page(&address(&form.code), &title(form), "records/FormRecords", icon, order);
    let page = page.under(GROUP).code(&code(Right::List));
    let page =
        CHANGING.iter().chain(&SHEETS).fold(page, |page, (right, name)| page.button(&code(*right), name));
    page.insert(tx).await?;
    tx.audit(Audit::added(format!("添加菜单：{}", title(form))).target(&id_of(&form.code))).await
}

/// Adds or removes a form's page, and renames it with the form unless an administrator has named it.
pub async fn follow(
    tx: &mut Tx,
    before: &form::Model,
    form: &form::Model,
    is_wanted: Option<bool>,
) -> Result<()> {
    let page = permission::Entity::find_by_id(id_of(&form.code)).lock_exclusive().one(tx.db()).await?;
    match (page, is_wanted) {
        (None, Some(true)) => return add(tx, form).await,
        (Some(page), Some(false)) => {
            // Its buttons go with it, but not the pages that someone moved under it.
            (permission::Entity::update_many().filter(permission::Column::ParentId.eq(&page.id)))
                .filter(permission::Column::MenuType.ne(permission::BUTTON))
                .col_expr(
                    permission::Column::ParentId,
                    Expr::value(page.parent_id.clone().unwrap_or_else(|| menu_id(GROUP))),
                )
                .exec(tx.db())
                .await?;
            permission::Entity::delete_by_id(&page.id).exec(tx.db()).await?;
            tx.audit(Audit::deleted(format!("删除菜单：{}", page.name)).before(&page)).await?;
        }
        (Some(mut page), _) if page.name == title(before) && page.name != title(form) => {
            page.name = title(form);
            touch!(page, tx);
            tx.db().update(&page).await?;
        }
        _ => return Ok(()),
    }
    tx.publish(Event::RightsChanged);
    Ok(())
}

/// Data rules on a form's own page can test the form's fields.
struct OwnPages;

fn form_of(menu_code: &str) -> Option<&str> {
    menu_code.strip_prefix("record:")?.strip_suffix(":list")
}

#[async_trait::async_trait]
impl RuleFields for OwnPages {
    fn covers(&self, menu_code: &str) -> bool {
        form_of(menu_code).is_some()
    }

    async fn fields(&self, db: &Db, menu_code: &str) -> Result<Fields> {
        let (form, version) = forms::latest(db, form_of(menu_code).unwrap_or_default()).await?;
        let fields = index::fields_of(db, &form.code, &version.fields, &index::Withheld::default());
        Ok(version.fields.iter().fold(fields, |fields, field| match &field.dict_code {
            Some(code) => fields.coded(&field.key, code),
            None => fields,
        }))
    }
}
