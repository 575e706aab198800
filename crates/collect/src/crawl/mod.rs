//! A run: first the list pages, then the notices that they name.
//!
//! What is read commits together with the run's progress, and only while the run is active and this worker's.
//! So a run that is interrupted anywhere resumes there, and nothing is counted twice.

mod cpu;
mod fetching;
mod giving_way;
mod held;
mod listing;
mod miss;
mod pace;
mod reading;
mod reply;
mod site;
mod storing;
mod sweep;
mod trouble;

use std::time::Duration;

use platform::jobs::{Attempt, Failure, Job};
use platform::prelude::*;
use url::Url;

pub use self::cpu::parse;
pub use self::giving_way::note_search;
pub use self::held::Held;
pub use self::miss::Miss;
pub use self::pace::host_key;
pub use self::reading::{Listed, Read, Reading, Row, Validators, check as check_rules};
pub use self::reply::header_of;
pub use self::site::Site;
pub use self::sweep::Sweep;
use crate::entity::run::{self, Status};
use crate::entity::source::Trouble;

/// In bytes; PostgreSQL cannot index much more.
pub const LONGEST_URL: usize = 2000;
const CANCEL_CHECK: Duration = Duration::from_millis(500);
const SERVER_FAULT: &str = "服务器内部错误，请联系管理员查看日志";

#[derive(Serialize, Deserialize)]
pub struct Crawl {
    pub run_id: String,
}

/// Has a node take up the run at `time`.
pub async fn wake(tx: &mut Tx, run_id: &str, time: Timestamp) -> Result<()> {
    tx.schedule(vec![(run_id.to_owned(), Crawl { run_id: run_id.into() }, time)]).await
}

impl Job for Crawl {
    const KIND: &'static str = "crawl";
    const NAME: &'static str = "同步采集源";
    const MAX_ATTEMPTS: i64 = 8;
    const CONCURRENCY: usize = 8;

    async fn run(self, app: App, _: Attempt) -> Result<()> {
        self.resume(&app).await
    }

    async fn give_up(self, app: App, reason: String) -> Result<Failure> {
        if let Some(mut held) = Held::lock(app.begin().await?, &self.run_id).await? {
            held.run.message = Some(reason);
            held.finish(Status::Failed).await?;
        }
        Ok(Failure::ShownElsewhere)
    }
}

impl Crawl {
    /// Carries the run on from wherever it stands, to its end.
    pub async fn resume(&self, app: &App) -> Result<()> {
        let Some(mut held) = Held::lock(app.begin().await?, &self.run_id).await? else { return Ok(()) };
        if !held.claim().await? {
            return held.save().await;
        }
        let reading = match Reading::of(app, &held.source) {
            Err(Error::Refused(refusal)) => {
                held.run.message = Some(refusal.message);
                return held.finish(Status::Failed).await;
            }
            reading => reading?,
        };
        let Held { source, run, .. } = &held;
        let delay = Duration::from_millis(source.delay_ms.unsigned_abs());
        let crawler = Crawler {
            site: Site::new(app, &address(&source.list_url)?, &source.other_hosts(), delay),
            reading,
            app: app.clone(),
            run_id: run.id.clone(),
            worker: run.worker.clone(),
            list_url: source.list_url.clone(),
            start_time: held.tx.now(),
            is_mending: source.trouble == Some(Trouble::Unmatched),
        };
        held.save().await?;
        // Wrapper rows add items, so the notices may take a second round.
        while let Some(run) = crawler.current().await? {
            if !run.listed {
                crawler.read_list_page(&run).await?;
            } else if !crawler.read_notices().await? {
                crawler.conclude().await?;
            }
        }
        Ok(())
    }
}

struct Crawler {
    app: App,
    run_id: String,
    worker: Option<String>,
    list_url: String,
    reading: Reading,
    site: Site,
    start_time: Timestamp,
    /// What was stored while the rules were broken may be blank, so every listed notice is read afresh.
    is_mending: bool,
}

impl Crawler {
    /// None once the run has ended or is another worker's.
    async fn current(&self) -> Result<Option<run::Model>> {
        let run = run::Entity::find_by_id(&self.run_id).one(self.app.db()).await?;
        Ok(run.filter(|run| run.status.is_active() && run.worker == self.worker))
    }

    /// As [`Crawler::current`], to change it.
    async fn hold(&self) -> Result<Option<Held>> {
        if self.gives_way() {
            tokio::time::sleep(giving_way::REST).await;
        }
        let held = Held::lock(self.app.begin().await?, &self.run_id).await?;
        Ok(held.filter(|held| held.run.worker == self.worker))
    }

    /// Gives up a wait or a slow page as soon as the run is cancelled, on whichever node.
    async fn unless_ended<T>(&self, work: impl Future<Output = T>) -> Result<Option<T>> {
        let mut work = std::pin::pin!(work);
        loop {
            if let Ok(outcome) = tokio::time::timeout(CANCEL_CHECK, &mut work).await {
                return Ok(Some(outcome));
            }
            if self.current().await?.is_none() {
                return Ok(None);
            }
        }
    }

    /// False if none was pending.
    async fn read_notices(&self) -> Result<bool> {
        let (sender, receiver) = tokio::sync::mpsc::unbounded_channel();
        let (fetched, stored) = tokio::join!(self.fetch_pending(sender), self.store_outcomes(receiver));
        stored.and(fetched)
    }

    async fn conclude(&self) -> Result<()> {
        let Some(mut held) = self.hold().await? else { return Ok(()) };
        let misses_news = trouble::misses_new_notices(held.tx.db(), &held.run).await?;
        let run = &mut held.run;
        let status = match (run.failed, run.added + run.updated + run.unchanged) {
            (0, _) => Status::Succeeded,
            (_, 0) => {
                run.message = Some("列表中的公告都没能读取，原因见同步详情".into());
                Status::Failed
            }
            _ if misses_news => {
                run.message = Some("新出现的公告都没能读取，原因见同步详情".into());
                Status::Failed
            }
            _ => Status::Partial,
        };
        held.finish(status).await
    }
}

pub fn address(stored: &str) -> Result<Url> {
    Url::parse(stored).map_err(Error::internal)
}
