//! The user sheet: JeecgBoot's headings, then departments and roles by name, the ID number, and in an export the revision.

use platform::entity::position;
use platform::prelude::*;
use platform::sheets::{Choices, Column, Kind, Layout, dict_choices};

use super::department_names::DepartNames;

pub const REVISION: &str = "revision";

pub async fn layout(ctx: &Ctx, departs: &DepartNames) -> Result<Layout> {
    let (app, catalog) = (&ctx.app, &ctx.rights.catalog);
    let coded = async |code| dict_choices(app, code).await.map(Kind::Choice);
    let positions = position::Entity::find().order_by_asc(position::Column::Id).all(ctx.db()).await?;
    let positions = Choices::new(positions.into_iter().map(|row| (row.code, row.name)));
    let mut roles: Vec<_> =
        catalog.roles.values().map(|role| (&role.row.role_code, &role.row.role_name)).collect();
    roles.sort();
    let mut labels: Vec<_> =
        catalog.departs.all().map(|row| (&row.org_code, departs.label(&row.id))).collect();
    labels.sort();
    let labels: Vec<String> = labels.into_iter().map(|(_, label)| label).collect();
    let department = |key, heading| {
        let hint = "名称或机构编码，重名时写成「分行/财务部」；多个用逗号分隔";
        Column::new(key, heading, Kind::Text).hint(hint).suggest(labels.clone())
    };
    let identities = Choices::new([("1", "普通成员"), ("2", "上级")]);
    let columns = vec![
        Column::new("username", "登录账号", Kind::Code)
            .required()
            .aliases(&["账号", "用户名", "用户账号", "登录名", "帐号", "登录帐号"])
            .hint("字母或数字，不分大小写；已有这个账号则更新该用户"),
        Column::new("realname", "真实姓名", Kind::Text).required_when_adding().aliases(&[
            "姓名",
            "用户姓名",
            "员工姓名",
        ]),
        Column::new("avatar", "头像", Kind::Text).hint("不必填写，导入不会改动头像"),
        Column::new("birthday", "生日", Kind::Date).aliases(&["出生日期", "出生年月日"]),
        Column::new("sex", "性别", coded("sex").await?),
        Column::new("email", "电子邮件", Kind::Code).aliases(&["邮箱", "电子邮箱", "邮件"]),
        Column::new("phone", "电话", Kind::Code)
            .aliases(&["手机", "手机号", "手机号码", "移动电话"])
            .hint("11 位手机号码"),
        Column::new("status", "状态", coded("user_status").await?).aliases(&["账号状态"]),
        Column::new("delFlag", "删除状态", coded("del_flag").await?).hint("一般留空，导入不会删除账号"),
        Column::new("workNo", "工号", Kind::Code).aliases(&["员工编号", "员工号"]),
        Column::new("post", "职务", Kind::MultiChoice(positions)).aliases(&["职位"]),
        Column::new("telephone", "座机号", Kind::Code).aliases(&["座机", "办公电话", "固定电话"]),
        Column::new("userIdentity", "（1普通成员 2上级）", Kind::Choice(identities)).aliases(&["身份"]),
        department("departIds", "负责部门"),
        department("selecteddeparts", "部门").aliases(&["所属部门", "所在部门", "部门名称"]),
        Column::new("selectedroles", "角色", Kind::MultiChoice(Choices::new(roles)))
            .aliases(&["角色名", "角色名称"]),
        Column::new("idCard", "身份证号", Kind::Code)
            .aliases(&["身份证", "身份证号码", "证件号码"])
            .hint("18 位；请先把这一列设为文本格式，否则 Excel 会改掉末三位"),
        Column::new(REVISION, "版本", Kind::Integer),
    ];
    Ok(Layout::new("用户", columns))
}
