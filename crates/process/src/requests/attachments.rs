//! Files that handlers attach to their comments. Whoever may read the record may read them.

use platform::files::Holder;
use platform::prelude::*;

use crate::entity::record;
use crate::records::access;

/// Held by the record's id.
pub const KIND: &str = "task_comment";
const MOST: usize = 20;

pub fn checked(paths: Option<Vec<String>>) -> Result<Vec<String>> {
    let mut paths = paths.unwrap_or_default();
    paths.dedup();
    if paths.len() > MOST {
        return Err(Error::field("fileIds", format!("一条意见最多可以附 {MOST} 个文件")));
    }
    Ok(paths)
}

pub struct CommentFiles;

#[async_trait::async_trait]
impl Holder for CommentFiles {
    fn kind(&self) -> &'static str {
        KIND
    }

    async fn readable(&self, ctx: &Ctx, db: &Db, record_ids: &[String]) -> Result<Vec<String>> {
        let records = record::Entity::find().filter(db.is_in(record::Column::Id, record_ids));
        let records = access::without_data(records).all(db).await?;
        Ok(access::readable(ctx, db, &records).await?.into_keys().collect())
    }
}
