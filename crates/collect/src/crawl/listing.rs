//! Reading one list page: which of its rows need fetching, and whether to turn the page.

use std::collections::{HashMap, HashSet};

use platform::prelude::*;

use super::reading::{Cursor, Listed, Row};
use super::{Crawler, Held, LONGEST_URL, Miss};
use crate::entity::run::{self, Status};
use crate::entity::{notice, run_item, wrapper};

/// More rows than this on one page mean a rule that matches far too much.
const MAX_ROWS: usize = 2000;

impl Crawler {
    pub(super) async fn read_list_page(&self, run: &run::Model) -> Result<()> {
        let cursor: Option<Cursor> = run.next_page.as_deref().map(serde_json::from_str).transpose()?;
        let fetch = self.reading.list(&self.site, cursor.as_ref());
        let Some(outcome) = self.unless_ended(fetch).await? else { return Ok(()) };
        let Some(mut held) = self.hold().await? else { return Ok(()) };
        (held.run.listed, held.run.next_page) = (true, None);
        let is_first = cursor.is_none();
        let is_linked = cursor.as_ref().is_some_and(|cursor| cursor.is_linked);
        let miss = match outcome {
            Ok(page) if page.rows.len() > MAX_ROWS => {
                Miss::Failed(format!("一页的公告超过 {MAX_ROWS} 条的上限"))
            }
            Ok(page) if page.rows.is_empty() && is_first && !page.is_empty_list => {
                held.run.rules_unmatched = true;
                Miss::Failed(self.reading.unmatched_message().into())
            }
            Ok(page) if page.rows.is_empty() && is_linked && !page.is_empty_list => {
                Miss::Failed("页面上没有识别到公告".into())
            }
            Ok(page) => {
                // Sites mend a notice soon after posting it, so the first page's are looked at again.
                held.turn_page(page, is_first || self.is_mending).await?;
                return held.save().await;
            }
            // Paging by address only learns of the end by going past it.
            Err(Miss::NotFound) if !is_first && !is_linked => return held.save().await,
            // Without its list there is nothing else to try on a site.
            Err(miss) => miss.escalated(),
        };
        held.note_failure(cursor.as_ref().map_or(&self.list_url, |cursor| &cursor.url), &miss).await?;
        held.run.message = Some(if is_first {
            miss.to_string()
        } else {
            format!("列表第 {} 页：{miss}", run.pages + 1)
        });
        match miss {
            Miss::Blocked(_) => held.finish(Status::Blocked).await,
            _ if is_first => held.finish(Status::Failed).await,
            _ => held.save().await,
        }
    }
}

/// What a run made of some rows.
pub(super) struct Queued {
    has_unmet: bool,
    has_news: bool,
    /// Another source got to a row first, which says nothing of how far this one has read.
    has_foreign: bool,
}

impl Held {
    async fn turn_page(&mut self, page: Listed, again: bool) -> Result<()> {
        let Queued { has_unmet, has_news, has_foreign } = self.queue(page.rows, again).await?;
        self.run.pages += 1;
        // A page with only rows that this run has met is a pager going round in circles.
        let goes_on = has_unmet && (has_news || has_foreign || !self.run.incremental);
        match page.next.filter(|_| goes_on) {
            Some(_) if self.run.pages >= self.source.max_pages => {
                let cap = self.source.max_pages;
                self.run.message = (has_news || !self.run.incremental)
                    .then(|| format!("已达到每次 {cap} 页的翻页上限，更早的公告未读取"));
                if self.run.incremental && has_news {
                    super::trouble::report_gap(self).await?;
                }
            }
            Some(next) => {
                (self.run.listed, self.run.next_page) = (false, Some(serde_json::to_string(&next)?))
            }
            None => {}
        }
        Ok(())
    }

    /// Adds the rows that the run has not met. Those already stored are fetched only with `again`.
    pub(super) async fn queue(&mut self, rows: Vec<Row>, again: bool) -> Result<Queued> {
        let urls: Vec<String> = rows.iter().map(|row| row.url.clone()).collect();
        let met = run_item::Entity::find()
            .filter(run_item::Column::RunId.eq(&self.run.id))
            .filter(self.tx.db().is_in(run_item::Column::Url, &urls));
        let met = met.select_only().column(run_item::Column::Url).into_query();
        let mut met: HashSet<String> = self.tx.db().texts(&met).await?.into_iter().collect();
        let (known, foreign) = self.known_hints(&urls).await?;

        let (mut items, mut has_news) = (Vec::new(), false);
        for Row { url, hints, detail } in rows {
            if !met.insert(url.clone()) {
                continue;
            }
            self.run.found += 1;
            if url.len() > LONGEST_URL {
                self.note_failure(&url, &Miss::Failed(format!("网址超过 {LONGEST_URL} 个字符的上限")))
                    .await?;
                continue;
            }
            let hints = serde_json::to_string(&hints)?;
            let is_foreign = foreign.contains(&url);
            let is_news = !is_foreign && known.get(&url) != Some(&hints);
            let pending = is_news || again && !is_foreign;
            has_news |= is_news;
            let (run_id, position, detail) =
                (self.run.id.clone(), self.run.next_position, detail.filter(|_| pending));
            items.push(run_item::Model { run_id, position, url, pending, hints, detail });
            self.run.unchanged += i64::from(!pending);
            self.run.next_position += 1;
        }
        let has_unmet = !items.is_empty();
        self.tx.db().insert_all(items).await?;
        Ok(Queued { has_unmet, has_news, has_foreign: !foreign.is_empty() })
    }

    /// By address, what the rows said that were read before; and the addresses that another source keeps up to date.
    async fn known_hints(&self, urls: &[String]) -> Result<(HashMap<String, String>, HashSet<String>)> {
        let db = self.tx.db();
        let notices = notice::Entity::find().filter(db.is_in(notice::Column::Url, urls));
        let notices = notices.select_only().columns([
            notice::Column::Url,
            notice::Column::Hints,
            notice::Column::SourceId,
        ]);
        let (mut known, mut foreign) = (HashMap::new(), HashSet::new());
        for (url, hints, source_id) in
            notices.into_tuple::<(String, String, Option<String>)>().all(db).await?
        {
            if source_id.is_some_and(|id| id != self.source.id) {
                foreign.insert(url);
            } else {
                known.insert(url, hints);
            }
        }
        // After any other run, a wrapper's notices may be missing.
        if self.run.incremental {
            let wrappers = wrapper::Entity::find().filter(wrapper::Column::SourceId.eq(&self.source.id));
            let wrappers = wrappers.filter(db.is_in(wrapper::Column::Url, urls)).all(db).await?;
            known.extend(wrappers.into_iter().map(|wrapper| (wrapper.url, wrapper.hints)));
        }
        Ok((known, foreign))
    }
}
