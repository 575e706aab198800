//! System messages, shown by the bell.

use std::collections::BTreeSet;

use sea_orm::sea_query::{Expr, Func, Query};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};
use serde::Serialize;

use crate::app::App;
use crate::db::{IntoExpr, Tx};
use crate::entity::{announcement, announcement_receipt};
use crate::error::Result;
use crate::events::Event;
use crate::id::{self, new_id};
use crate::text::{escape_html, truncate};
use crate::time::Timestamp;

const EXPIRED_AT_ONCE: u64 = 1000;

pub struct Message {
    pub title: String,
    /// Plain text.
    pub text: String,
    /// The page of the web app that the message opens.
    pub link: Option<String>,
    /// What it is about: a kind such as `task`, and an id.
    pub subject: Option<(&'static str, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame<'a> {
    cmd: &'a str,
    msg_id: &'a str,
    msg_txt: String,
}

impl Tx {
    pub async fn notify<S: AsRef<str>>(&mut self, user_ids: &[S], message: Message) -> Result<()> {
        let user_ids: BTreeSet<String> = user_ids.iter().map(|id| id.as_ref().to_owned()).collect();
        if user_ids.is_empty() {
            return Ok(());
        }
        let (bus_type, bus_id) = message.subject.unzip();
        let row = announcement::Model {
            id: new_id(),
            title: truncate(&message.title, 200),
            content: format!("<p>{}</p>", escape_html(&message.text).replace('\n', "<br>")),
            summary: Some(truncate(&message.text, 200)),
            category: announcement::SYSTEM_MESSAGE.into(),
            priority: "L".into(),
            sender: self.author(),
            send_status: announcement::PUBLISHED.into(),
            send_time: Some(self.now()),
            bus_type: bus_type.map(str::to_owned),
            bus_id,
            open_type: message.link.is_some().then(|| "url".into()),
            open_page: message.link,
            revision: 1,
            create_time: self.now(),
            ..Default::default()
        };
        let receipt = |user_id: &String| announcement_receipt::Model {
            announcement_id: row.id.clone(),
            user_id: user_id.clone(),
            read_time: None,
        };
        self.db().later().insert_all(vec![row.clone()]).await?;
        self.db().later().insert_all(user_ids.iter().map(receipt).collect()).await?;
        self.ring_bell(Some(user_ids.into_iter().collect()), &row.id, &row.title)
    }

    /// Marks the messages about these subjects as read by all who got them, whose pages then load again.
    pub async fn settle_messages(&mut self, subject_ids: &[String]) -> Result<()> {
        use announcement_receipt::{Column, Entity};
        if subject_ids.is_empty() {
            return Ok(());
        }
        let about = (announcement::Entity::find().select_only().column(announcement::Column::Id))
            .filter(announcement::Column::BusId.is_not_null())
            .filter(self.db().is_in(announcement::Column::BusId, subject_ids));
        let read_time = Func::coalesce([Column::ReadTime.expr(), Expr::value(self.now())]);
        let mut update = (Entity::update_many().col_expr(Column::ReadTime, read_time.into()))
            .filter(Column::AnnouncementId.in_subquery(about.into_query()))
            .into_query();
        update.returning(Query::returning().column(Column::UserId));
        let rows = self.db().query_all(&update).await?;
        let readers =
            rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<BTreeSet<String>, _>>()?;
        if readers.is_empty() { Ok(()) } else { self.ring_bell(Some(readers.into_iter().collect()), "", "") }
    }

    /// Makes the open pages of these users, or of everyone, load the bell's list again.
    pub fn ring_bell(
        &mut self,
        user_ids: Option<Vec<String>>,
        announcement_id: &str,
        title: &str,
    ) -> Result<()> {
        let cmd = if user_ids.is_some() { "user" } else { "topic" };
        let frame =
            serde_json::to_string(&Frame { cmd, msg_id: announcement_id, msg_txt: truncate(title, 100) })?;
        self.publish(Event::Push { user_ids, frame });
        Ok(())
    }
}

/// Deletes the messages made before `cutoff`. What an administrator wrote has an owner, and stays.
pub(crate) async fn expire(app: &App, cutoff: Timestamp) -> Result<()> {
    use announcement::{Column, Entity};
    let old = (Entity::find().filter(Column::Id.lt(id::first_at(cutoff))).filter(Column::OwnerId.is_null()))
        .filter(Column::Category.eq(announcement::SYSTEM_MESSAGE));
    let old = old.select_only().column(Column::Id).limit(EXPIRED_AT_ONCE).into_query();
    loop {
        let ids = app.db().texts(&old).await?;
        if ids.is_empty() {
            return Ok(());
        }
        let tx = app.begin().await?;
        Entity::delete_many().filter(tx.db().is_in(Column::Id, ids)).exec(tx.db()).await?;
        tx.commit_unaudited().await?;
    }
}
