//! What depends on a form, and what forms depend on.

use platform::entity::depart;
use platform::prelude::*;
use platform::text::{comma_parts, some_names};
use platform::usage::{Subject, Usage};

use super::{FieldKind, FormField, Version};
use crate::definitions;
use crate::entity::{definition, form, form_version, record, record_value};

async fn flows_of(db: &Db, form: &form::Model) -> Result<Vec<definition::Model>> {
    Ok(definition::Entity::find().filter(definition::Column::FormCode.eq(&form.code)).all(db).await?)
}

pub async fn require_unused(db: &Db, form: &form::Model) -> Result<()> {
    let records = record::Entity::find().filter(record::Column::FormCode.eq(&form.code)).count(db).await?;
    let flows = some_names(flows_of(db, form).await?.into_iter().map(|flow| flow.process_name));
    let reason = match records {
        0 if flows.is_empty() => return Ok(()),
        0 => format!("正被流程「{flows}」使用"),
        _ => format!("已有 {records} 条记录"),
    };
    Err(Error::refused(format!("「{}」{reason}，不能删除；不再使用时可以停用", form.name)))
}

/// Refuses to drop, or to change the type of, a field that a deployed flow reads.
pub async fn keep_flows_whole(
    tx: &Tx,
    form: &form::Model,
    old: &[FormField],
    new: &[FormField],
) -> Result<()> {
    // What a flow can tell apart: a select may become a radio, but a person may not become a text.
    let shape = |field: &FormField| {
        let is_special = field.kind.is_moment() || field.kind == FieldKind::Grid;
        (field.condition_type(), field.table(), is_special.then_some(field.kind))
    };
    for flow in flows_of(tx.db(), form).await? {
        let Some(version_id) = &flow.version_id else { continue };
        let read = definitions::load_version(tx.app(), tx.db(), version_id).await?.graph().field_keys();
        for field in old.iter().filter(|field| read.contains(&field.key)) {
            let (path, change) = match new.iter().position(|other| other.key == field.key) {
                None => ("fields".to_owned(), "删除它或修改它的标识"),
                Some(at) if shape(&new[at]) != shape(field) => (format!("fields.{at}"), "改变它的类型"),
                Some(_) => continue,
            };
            let (label, name) = (&field.label, &flow.process_name);
            let message =
                format!("已发布的流程「{name}」用到了「{label}」，不能{change}；请先修改并重新发布流程");
            return Err(Error::field(&path, message));
        }
    }
    Ok(())
}

/// Keeps a dictionary, role or department from being deleted while a form names it, and a
/// department while records do.
pub struct InForms;

#[async_trait::async_trait]
impl Usage for InForms {
    async fn uses(&self, db: &Db, subject: Subject<'_>) -> Result<Vec<String>> {
        if matches!(subject, Subject::UserIds(_) | Subject::PositionIds(_)) {
            return Ok(Vec::new());
        }
        let names =
            |joined: &str, ids: &[String]| comma_parts(joined).any(|id| ids.iter().any(|one| one == id));
        let mut uses = Vec::new();
        for form in form::Entity::find().all(db).await? {
            let is_using = match subject {
                Subject::RoleIds(ids) => names(&form.role_ids, ids),
                Subject::DepartIds(ids) => names(&form.depart_ids, ids),
                Subject::DictCodes(codes) => (Version::in_use(db, &form).await?.iter())
                    .flat_map(|version| &version.fields)
                    .flat_map(|field| field.columns.iter().chain([field]))
                    .any(|field| field.dict_code.as_ref().is_some_and(|code| codes.contains(code))),
                _ => false,
            };
            uses.extend(is_using.then(|| format!("表单「{}」", form.name)));
        }
        if let Subject::DepartIds(ids) = subject {
            let count = records_naming(db, ids).await?;
            uses.extend((count > 0).then(|| format!(" {count} 条已填写的记录")));
        }
        Ok(uses)
    }
}

/// How many records were made under these departments, which gives them their data scope, or have one in a field.
async fn records_naming(db: &Db, depart_ids: &[String]) -> Result<u64> {
    use record_value::Column::{FieldKey, FormCode, RecordId, TextValue};
    let departs = depart::Entity::find().filter(db.is_in(depart::Column::Id, depart_ids)).all(db).await?;
    let spellings = Vec::from_iter(departs.iter().flat_map(|row| [&row.id, &row.org_code]));
    let mut naming = Condition::any().add(db.is_in(record::Column::DepartId, depart_ids));
    for form in form::Entity::find().all(db).await? {
        let fields = Version::in_use(db, &form).await?;
        let fields = fields.iter().flat_map(|version| &version.fields);
        let keys =
            Vec::from_iter(fields.filter(|field| field.kind == FieldKind::Depart).map(|field| &field.key));
        if !keys.is_empty() {
            let values = (record_value::Entity::find().filter(FormCode.eq(&form.code)))
                .filter(db.is_in(FieldKey, keys))
                .filter(db.is_in(TextValue, &spellings));
            naming = naming
                .add(record::Column::Id.in_subquery(values.select_only().column(RecordId).into_query()));
        }
    }
    Ok(record::Entity::find().select_only().column(record::Column::Id).filter(naming).count(db).await?)
}

impl Version {
    /// The latest version of a form, then the older ones that have records, newest first.
    pub async fn in_use(db: &Db, form: &form::Model) -> Result<Vec<Self>> {
        use form_version::Column::{FormCode, Id};
        let is_under =
            sea_orm::ExprTrait::equals(record::Column::FormVersionId.into_expr(), Id.as_column_ref());
        let has_records = Expr::exists(record::Entity::find().filter(is_under).into_query());
        let rows = (form_version::Entity::find().filter(FormCode.eq(&form.code)))
            .filter(Condition::any().add(Id.eq(&form.version_id)).add(has_records))
            .order_by_desc(form_version::Column::Version);
        rows.all(db).await?.into_iter().map(Self::of).collect()
    }
}
