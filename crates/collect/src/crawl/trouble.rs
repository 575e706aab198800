//! Flags a source that has stopped working, and tells its owner once.

use platform::access::roles::{ADMIN, COLLECT_ADMIN};
use platform::directory::Group;
use platform::entity::{role, user};
use platform::notify::Message;
use platform::prelude::*;

use super::Held;
use crate::entity::notice;
use crate::entity::run::{self, Column, Status};
use crate::entity::source::{self, Trouble};

/// A site that is down for one morning is not worth a message.
const FAILURES_IN_A_ROW: u64 = 3;
/// Fewer notices may all state nothing by chance.
const TELLING_BLANKS: i64 = 3;

/// Whether the rows still match, but their pages no longer hold notices.
pub async fn has_lost_details(db: &Db, run: &run::Model) -> Result<bool> {
    if run.blank == 0 || run.blank < run.fetched {
        return Ok(false);
    }
    if run.failed >= run.blank && run.added + run.updated == 0 {
        return Ok(true);
    }
    // They have text, such as the site's menus. Some sites never state more.
    let stated = Condition::any()
        .add(notice::Column::CodeKey.is_not_null())
        .add(notice::Column::PurchaserKey.is_not_null());
    let earlier = notice::Entity::find().filter(notice::Column::SourceId.eq(&run.source_id)).filter(stated);
    let earlier = earlier.select_only().column(notice::Column::Id).into_tuple::<String>();
    Ok(run.blank >= TELLING_BLANKS && earlier.one(db).await?.is_some())
}

/// Whether new rows keep failing while the old ones stay listed. Links that always fail, such as one pinned to the
/// top, do not grow in number.
pub async fn misses_new_notices(db: &Db, run: &run::Model) -> Result<bool> {
    if run.added > 0 || run.failed < TELLING_BLANKS {
        return Ok(false);
    }
    let fruitful =
        run::Entity::find().filter(Column::SourceId.eq(&run.source_id)).filter(Column::Added.gt(0));
    let fruitful = fruitful.order_by_desc(Column::Id).one(db).await?;
    Ok(fruitful.is_some_and(|earlier| run.failed >= earlier.failed + TELLING_BLANKS))
}

/// For a run that met new rows up to its last page. The next would stop before it came to the rest.
pub async fn report_gap(held: &mut Held) -> Result<()> {
    let text = "新公告多于每次的翻页上限，较早的一部分没有读到。调大翻页上限后再同步，即可补齐。".to_owned();
    tell_keepers(&mut held.tx, &held.source, "可能漏读了公告", text).await
}

/// For a run that is ending.
pub async fn review(held: &mut Held) -> Result<()> {
    let Held { tx, source, run } = held;
    let trouble = match run.status {
        _ if run.rules_unmatched => Some(Trouble::Unmatched),
        // The old pages still read well, and the new ones still do not.
        _ if source.trouble == Some(Trouble::Unmatched)
            && run.failed > 0
            && run.blank > 0
            && run.added + run.updated == 0 =>
        {
            return Ok(());
        }
        Status::Succeeded | Status::Partial => None,
        // Whoever starts a run by hand sees how it ends.
        _ if !run.scheduled || source.trouble.is_some() => return Ok(()),
        Status::Blocked => Some(Trouble::Blocked),
        Status::Failed if keeps_failing(tx.db(), run).await? => Some(Trouble::Failing),
        _ => return Ok(()),
    };
    if source.trouble == trouble {
        return Ok(());
    }
    source.trouble = trouble;
    tx.db().update(&*source).await?;
    let what = match trouble {
        None => return tx.settle_messages(std::slice::from_ref(&source.id)).await,
        Some(Trouble::Unmatched) => "的规则已失效".into(),
        Some(Trouble::Blocked) => "被网站拦截".into(),
        Some(Trouble::Failing) => format!("连续 {FAILURES_IN_A_ROW} 次同步失败"),
    };
    tell_keepers(tx, source, &what, run.message.clone().unwrap_or_default()).await
}

async fn tell_keepers(tx: &mut Tx, source: &source::Model, what: &str, text: String) -> Result<()> {
    let name: String = url::form_urlencoded::byte_serialize(source.name.as_bytes()).collect();
    let message = Message {
        title: format!("采集源“{}”{what}", source.name),
        text,
        link: Some(format!("/collect/source?name={name}")),
        subject: Some(("source", source.id.clone())),
    };
    let keepers = keepers(tx, source.owner_id.as_deref()).await?;
    tx.notify(&keepers, message).await
}

async fn keeps_failing(db: &Db, run: &run::Model) -> Result<bool> {
    let earlier = (run::Entity::find().filter(Column::SourceId.eq(&run.source_id)))
        .filter(Column::Id.ne(&run.id))
        .filter(Column::Status.ne(Status::Cancelled))
        .order_by_desc(Column::Id);
    let earlier = earlier.limit(FAILURES_IN_A_ROW - 1).all(db).await?;
    Ok(earlier.iter().filter(|run| run.status == Status::Failed).count() as u64 == FAILURES_IN_A_ROW - 1)
}

/// The owner, or the collection administrators once the owner has left or changed jobs.
async fn keepers(tx: &Tx, owner_id: Option<&str>) -> Result<Vec<String>> {
    let db = tx.db();
    if let Some(owner) =
        user::active().filter(user::Column::Id.eq(owner_id.unwrap_or_default())).one(db).await?
        && tx.app().rights_of(&owner.id).await?.can("source:list")
    {
        return Ok(vec![owner.id]);
    }
    let roles =
        role::Entity::find().filter(role::Column::RoleCode.is_in([COLLECT_ADMIN, ADMIN])).all(db).await?;
    let roles: Vec<_> = roles.into_iter().map(|role| role.id).collect();
    Ok(Group::Roles(&roles).active_users(db).await?.into_iter().map(|user| user.id).collect())
}
