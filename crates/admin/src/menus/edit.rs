//! Adding, editing, ordering and deleting menus and buttons.

use platform::access::catalog::Catalog;
use platform::entity::permission::{self, BUTTON, Column, SUBMENU, TOP_MENU};
use platform::http::Method;
use platform::prelude::*;
use platform::text::comma_parts;

use super::mine::is_external;

const DEEPEST: usize = 8;
const FORM_CODES: &str = "record:";
const UNIQUE: &[(&str, &str, &str)] = &[("perms", "perms", "权限标识已存在")];

pub fn register(registry: &mut Registry) {
    registry.post("/sys/permission/add", Needs("permission:add"), "Adds a menu or button", add);
    registry.put("/sys/permission/edit", Needs("permission:edit"), "Edits or moves a menu or button", edit);
    registry.post(
        "/sys/permission/reorder",
        Needs("permission:edit"),
        "Puts siblings in the given order",
        reorder,
    );
    registry
        .delete(
            "/sys/permission/delete",
            Needs("permission:delete"),
            "Deletes menus with all below them",
            delete,
        )
        .alias(Method::DELETE, "/sys/permission/deleteBatch");
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct PermissionForm {
    /// For an edit.
    id: Option<String>,
    revision: Option<i64>,
    parent_id: Option<String>,
    name: Option<String>,
    menu_type: Option<i64>,
    url: Option<String>,
    component: Option<String>,
    component_name: Option<String>,
    redirect: Option<String>,
    perms: Option<String>,
    perms_type: Option<String>,
    #[schemars(with = "Option<String>")]
    status: Option<bool>,
    sort_no: Option<f64>,
    icon: Option<String>,
    description: Option<String>,
    route: Option<bool>,
    hidden: Option<bool>,
    keep_alive: Option<bool>,
    always_show: Option<bool>,
    internal_or_external: Option<bool>,
    hidden_header_content: Option<bool>,
}

impl PermissionForm {
    fn apply(self, row: &mut permission::Model) -> Result<()> {
        TextRule("name", "名称", 50).require(&mut row.name, self.name.as_deref())?;
        for (rule, stored, sent) in [
            (TextRule("parentId", "上级菜单", 32), &mut row.parent_id, self.parent_id),
            (TextRule("url", "菜单路径", 500), &mut row.url, self.url),
            (TextRule("component", "前端组件", 100), &mut row.component, self.component),
            (TextRule("componentName", "组件名称", 100), &mut row.component_name, self.component_name),
            (TextRule("redirect", "默认跳转地址", 255), &mut row.redirect, self.redirect),
            (TextRule("perms", "权限标识", 255), &mut row.perms, self.perms),
            (TextRule("icon", "图标", 100), &mut row.icon, self.icon),
            (TextRule("description", "说明", 255), &mut row.description, self.description),
        ] {
            rule.update(stored, sent.as_deref())?;
        }
        for (stored, sent) in [
            (&mut row.disables, self.perms_type.map(|kind| kind == "2")),
            (&mut row.enforced, self.status),
            (&mut row.route, self.route),
            (&mut row.hidden, self.hidden),
            (&mut row.keep_alive, self.keep_alive),
            (&mut row.always_show, self.always_show),
            (&mut row.new_window, self.internal_or_external),
            (&mut row.hidden_header_content, self.hidden_header_content),
        ] {
            *stored = sent.unwrap_or(*stored);
        }
        row.menu_type = self.menu_type.unwrap_or(row.menu_type);
        row.sort_no = self.sort_no.unwrap_or(row.sort_no);
        normalise(row)
    }
}

fn normalise(row: &mut permission::Model) -> Result<()> {
    let rooted = |path: &str| format!("/{}", path.trim_start_matches(['/', '\\']));
    row.url = row.url.take().map(|url| if is_external(&url) { url } else { rooted(&url) });
    row.redirect = row.redirect.as_deref().map(rooted);
    for code in comma_parts(row.perms.as_deref().unwrap_or_default()) {
        TextRule("perms", "权限标识", 100).code(Some(code))?;
        // A form's rights exist before its page does, and a menu that one holds must not pass for that page.
        if code.starts_with(FORM_CODES) && !row.builtin {
            return Err(Error::field("perms", format!("以 {FORM_CODES} 开头的权限标识留给表单使用")));
        }
    }
    if !row.is_button() {
        row.enforced = true;
        if row.url.as_deref().is_some_and(is_external) {
            row.component.get_or_insert_with(|| "layouts/IframePageView".into());
        }
    }
    if row.menu_type == TOP_MENU {
        row.parent_id = None;
        row.component.get_or_insert_with(|| "layouts/RouteView".into());
    }
    let (field, problem) = match row.menu_type {
        SUBMENU | BUTTON if row.parent_id.is_none() => ("parentId", "请选择上级菜单"),
        BUTTON if row.perms.is_none() => ("perms", "请输入权限标识"),
        TOP_MENU | SUBMENU if row.url.is_none() => ("url", "请输入菜单路径"),
        SUBMENU if row.component.is_none() => ("component", "请输入前端组件"),
        TOP_MENU | SUBMENU | BUTTON => return Ok(()),
        _ => ("menuType", "菜单类型应为 0（一级菜单）、1（子菜单）或 2（按钮）"),
    };
    Err(Error::field(field, problem))
}

/// The tree as it stands, which no other transaction can change until this one ends.
async fn lock_tree(tx: &Tx) -> Result<Catalog> {
    tx.lock("menus").await?;
    Catalog::load(tx.db()).await
}

fn check_place(tree: &Catalog, row: &permission::Model) -> Result<()> {
    let is_taken =
        |other: &permission::Model| other.id != row.id && !other.is_button() && other.url == row.url;
    if let Some(other) = tree.permissions.iter().find(|other| !row.is_button() && is_taken(other)) {
        return Err(Error::field("url", format!("该路径已被菜单「{}」使用", other.name)));
    }
    if row.is_button() && tree.children(Some(&row.id)).next().is_some() {
        return Err(Error::field("menuType", "该菜单还有下级，不能改为按钮"));
    }
    let Some(parent_id) = &row.parent_id else { return Ok(()) };
    let below = tree
        .permissions
        .iter()
        .filter_map(|other| tree.lineage(&other.id).position(|above| above.id == row.id));
    let problem = match tree.permission(parent_id) {
        None => "上级菜单不存在，可能已被删除".into(),
        Some(parent) if parent.is_button() => "按钮不能作为上级".into(),
        _ if tree.lineage(parent_id).any(|above| above.id == row.id) => "不能移到自己或自己的下级之下".into(),
        _ if tree.lineage(parent_id).count() + below.max().unwrap_or(0) >= DEEPEST => {
            format!("菜单最多 {DEEPEST} 层")
        }
        _ => return Ok(()),
    };
    Err(Error::field("parentId", problem))
}

fn check_switching_off(ctx: &Ctx, was_enforced: bool, row: &permission::Model) -> Result<()> {
    if was_enforced && !row.enforced && !ctx.grants_freely() {
        return Err(Error::field("status", "只有超级管理员或安全管理员可以关闭按钮的权限控制").denial());
    }
    let holds = |id: &str| ctx.rights.catalog.permission(id).is_some_and(|stored| ctx.rights.holds(stored));
    if was_enforced
        && !row.enforced
        && row.builtin
        && row.parent_id.as_deref().is_some_and(holds)
        && !holds(&row.id)
    {
        return Err(Error::field("status", "关闭后您自己将获得该按钮，请由其他管理员操作").denial());
    }
    Ok(())
}

/// The server's policies and the web app's links rely on these parts of a built-in row.
fn check_builtin(old: &permission::Model, row: &permission::Model) -> Result<()> {
    let fixed = [
        ("perms", "权限标识", old.perms == row.perms),
        ("url", "路径", old.url == row.url),
        ("component", "组件", old.component == row.component),
        ("menuType", "类型", old.is_button() == row.is_button()),
        ("parentId", "上级", !old.is_button() || old.parent_id == row.parent_id),
    ];
    match fixed.into_iter().find(|(.., is_same)| old.builtin && !is_same) {
        Some((field, label, _)) => Err(Error::field(field, format!("内置的「{}」不能修改{label}", old.name))),
        None => Ok(()),
    }
}

async fn add(ctx: Ctx, form: PermissionForm) -> Result<Reply<Created>> {
    let mut tx = ctx.begin().await?;
    let tree = lock_tree(&tx).await?;
    let parent_id = form.parent_id.as_deref().filter(|id| !id.is_empty());
    let mut row = permission::Model {
        id: new_id(),
        menu_type: if parent_id.is_some() { SUBMENU } else { TOP_MENU },
        sort_no: tree.children(parent_id).last().map_or(1.0, |last| last.sort_no.floor() + 1.0),
        enforced: true,
        route: true,
        revision: 1,
        create_by: tx.author(),
        create_time: tx.now(),
        ..Default::default()
    };
    form.apply(&mut row)?;
    check_place(&tree, &row)?;
    check_switching_off(&ctx, true, &row)?;
    tx.db().insert(&row).await.on_duplicate(UNIQUE)?;
    tx.publish(Event::RightsChanged);
    tx.commit(Audit::added(format!("添加菜单：{}", row.name)).after(&row)).await?;
    created(row.id)
}

async fn edit(ctx: Ctx, form: PermissionForm) -> Result<Reply> {
    let mut tx = ctx.begin().await?;
    let tree = lock_tree(&tx).await?;
    let old = tree.permission(form.id.as_deref().unwrap_or_default()).or_missing("菜单")?;
    check_revision(old.revision, form.revision)?;
    let mut row = old.clone();
    form.apply(&mut row)?;
    check_builtin(old, &row)?;
    check_place(&tree, &row)?;
    check_switching_off(&ctx, old.enforced, &row)?;
    touch!(row, tx);
    tx.db().update(&row).await.on_duplicate(UNIQUE)?;
    tx.publish(Event::RightsChanged);
    tx.commit(Audit::changed(format!("修改菜单：{}", row.name)).before(old).after(&row)).await?;
    done("修改成功")
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct MenuOrder {
    /// Every child of one parent.
    ids: Vec<String>,
}

async fn reorder(ctx: Ctx, input: MenuOrder) -> Result<Reply> {
    let mut tx = ctx.begin().await?;
    let tree = lock_tree(&tx).await?;
    let first = input.ids.first().and_then(|id| tree.permission(id)).or_missing("菜单")?;
    let siblings: Vec<&permission::Model> = tree.children(first.parent_id.as_deref()).collect();
    if input.ids.len() != siblings.len() || siblings.iter().any(|row| !input.ids.contains(&row.id)) {
        return Err(Error::refused("同级菜单刚被他人修改过，请刷新后重试"));
    }
    let ordered: Vec<&permission::Model> = input.ids.iter().filter_map(|id| tree.permission(id)).collect();
    for (old, place) in ordered.iter().zip(1u32..).filter(|(old, place)| old.sort_no != f64::from(*place)) {
        let mut row = permission::Model { sort_no: place.into(), ..(*old).clone() };
        touch!(row, tx);
        tx.db().update(&row).await?;
    }
    let [before, after] =
        [siblings, ordered].map(|rows| Vec::from_iter(rows.iter().map(|row| row.name.clone())));
    tx.publish(Event::RightsChanged);
    tx.commit(Audit::changed("调整菜单顺序").field("order", before, after)).await?;
    done("顺序已调整")
}

async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let ids = input.ids()?;
    let mut tx = ctx.begin().await?;
    let tree = lock_tree(&tx).await?;
    if ids.iter().any(|id| tree.permission(id).is_none()) {
        return Err(Error::missing("菜单"));
    }
    let is_doomed =
        |row: &&permission::Model| tree.lineage(&row.id).any(|above| ids.binary_search(&above.id).is_ok());
    let mut doomed: Vec<&permission::Model> = tree.permissions.iter().filter(is_doomed).collect();
    doomed.sort_by_key(|row| tree.lineage(&row.id).count());
    for row in doomed {
        if row.builtin {
            return Err(Error::refused(format!(
                "「{}」是内置的，不能删除；不需要时可以隐藏或不授权",
                row.name
            )));
        }
        tx.audit(Audit::deleted(format!("删除菜单：{}", row.name)).before(row)).await?;
    }
    permission::Entity::delete_many().filter(tx.db().is_in(Column::Id, &ids)).exec(tx.db()).await?;
    tx.publish(Event::RightsChanged);
    tx.commit_unaudited().await?;
    done("删除成功")
}
