//! Takes one uploaded file through its importer, a batch at a time.
//!
//! A batch commits together with its progress, audit entries and passwords. So other writers get a turn
//! between batches, and an import that is cut short has left whole rows and an exact account of them.

use std::ops::Range;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;
use serde::Deserialize;
use sheet::{Limits, Record, Rejection, Table};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::ending::Ending;
use super::report::{ImportOutcome, ImportReport};
use super::{Import, Verdict, passwords};
use crate::audit::Audit;
use crate::entity::import;
use crate::error::{Error, Result};
use crate::http::context::Ctx;
use crate::http::input::{Upload, typed};
use crate::id::new_id;
use crate::outage::Outage;
use crate::settings::megabytes;
use crate::time::Timestamp;

/// Each holds its whole file in memory.
const IMPORTS_AT_ONCE: usize = 4;
/// So that the list fits in one field of an audit entry.
const ADDED_PER_AUDIT_ENTRY: usize = 50;

struct Turns(Arc<Semaphore>);

impl Default for Turns {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(IMPORTS_AT_ONCE)))
    }
}

#[derive(Deserialize)]
struct Options {
    #[serde(default)]
    preview: bool,
    sheet: Option<String>,
}

pub struct Run<I> {
    /// As last committed.
    pub row: import::Model,
    ctx: Ctx,
    importer: I,
    noun: String,
    table: Arc<Table>,
    report: ImportReport,
    rejections: Vec<Rejection>,
    _turn: OwnedSemaphorePermit,
}

/// A batch's verdicts, sorted by what is to be done with them.
struct Plan<C> {
    outcomes: Vec<ImportOutcome>,
    changes: Vec<C>,
    audits: Vec<Audit>,
}

impl<I: Import> Run<I> {
    /// Reads the file; one that cannot be imported at all is refused here.
    pub async fn open(ctx: Ctx, mut upload: Upload<I::Params>) -> Result<Self> {
        let received = upload.receive().await?;
        let options: Options = typed(received.fields)?;
        let importer = I::open(&ctx, upload.params).await?;
        let turn = ctx.app.state::<Turns>().0.clone().try_acquire_owned();
        let turn =
            turn.map_err(|_| Error::TooOften(format!("同时最多进行 {IMPORTS_AT_ONCE} 个导入，请稍后再试")))?;

        let (layout, settings, file) = (importer.layout(), ctx.app.settings(), received.file);
        let limits = Limits {
            rows: settings.max_import_rows.get() as usize,
            unpacked_bytes: megabytes(settings.max_import_unpacked_mb),
        };
        let keys = importer.gathered_by();
        let read = move || -> Result<_> {
            let mut table =
                sheet::read(&std::fs::read(file)?, layout.columns, options.sheet.as_deref(), limits)?;
            table.gather(&keys);
            Ok((ImportReport::new(&table), table))
        };
        let (report, table) = spawn_blocking(read).await??;

        let tx = ctx.begin().await?;
        let row = import::Model {
            id: new_id(),
            user_id: ctx.user.id.clone(),
            node: ctx.app.events().node().to_owned(),
            file_name: received.name,
            preview: options.preview,
            total: table.row_count() as i64,
            create_time: tx.now(),
            update_time: tx.now(),
            ..Default::default()
        };
        tx.db().insert(&row).await?;
        tx.commit_unaudited().await?;
        let (noun, table) = (layout.noun, Arc::new(table));
        Ok(Self { row, ctx, importer, noun, table, report, rejections: Vec::new(), _turn: turn })
    }

    /// Goes through every row and stores the result, which may be a failure.
    pub async fn complete(mut self) -> Result<(import::Model, ImportReport)> {
        let outcome = std::panic::AssertUnwindSafe(self.all_batches()).catch_unwind().await;
        let failure = outcome.unwrap_or_else(|_| Err(anyhow!("the importer panicked").into())).err();
        let cause = failure.map(|error| match (error.outage(), error) {
            (Some(Outage::DatabaseAway), _) => "与数据库的连接中断".to_owned(),
            (Some(Outage::DiskFull), _) => "服务器的磁盘空间已满".to_owned(),
            (_, Error::Internal(cause)) => {
                tracing::error!(import = self.row.id, "import failed: {cause:#}");
                format!("服务器内部错误（导入编号 {}）", self.row.id)
            }
            (_, refusal) => refusal.to_string(),
        });
        let ending =
            Ending { id: self.row.id, noun: self.noun, cause, report: serde_json::to_string(&self.report)? };
        let row = ending.store(&self.ctx, self.table, self.rejections).await?;
        Ok((row, self.report))
    }

    async fn all_batches(&mut self) -> Result<()> {
        let total = self.table.row_count();
        let mut start = 0;
        while start < total {
            if self.ctx.app.shutdown().is_cancelled() {
                return Err(Error::refused("服务正在停止"));
            }
            let mut end = total.min(start.saturating_add(I::BATCH_ROWS));
            while end < total && self.importer.continues(&self.table.record(end - 1), &self.table.record(end))
            {
                end += 1;
            }
            self.batch(start..end).await?;
            start = end;
        }
        Ok(())
    }

    async fn batch(&mut self, rows: Range<usize>) -> Result<()> {
        let table = self.table.clone();
        let mut records: Vec<Record> =
            spawn_blocking(move || rows.map(|row| table.record(row)).collect()).await?;
        let mut row = self.row.clone();
        let (tx, outcomes) = if row.preview {
            let verdicts = self.importer.check(&self.ctx, self.ctx.db(), &mut records).await?;
            let outcomes = self.plan(&records, verdicts)?.outcomes;
            (self.ctx.begin().await?, outcomes)
        } else {
            let mut tx = self.ctx.begin().await?;
            let lock_name = self.importer.lock_name();
            tx.lock(&lock_name).await?;
            let verdicts = self.importer.check(&self.ctx, tx.db(), &mut records).await?;
            let Plan { outcomes, changes, audits } = self.plan(&records, verdicts)?;
            if !changes.is_empty() {
                let issued = self.importer.save(&mut tx, changes).await?;
                passwords::keep(&tx, &mut row, &issued).await?;
                tx.audit_all(audits).await?;
            }
            (tx, outcomes)
        };
        for outcome in &outcomes {
            *match outcome {
                ImportOutcome::Added => &mut row.added,
                ImportOutcome::Updated => &mut row.updated,
                ImportOutcome::Unchanged => &mut row.unchanged,
                ImportOutcome::Rejected => &mut row.rejected,
            } += 1;
        }
        row.update_time = Timestamp::now();
        tx.db().update(&row).await?;
        tx.commit_unaudited().await?;

        self.row = row;
        for (record, outcome) in records.iter().zip(outcomes) {
            self.report.sample(&self.table, record, outcome);
            self.rejections.extend(record.is_rejected().then(|| record.into()));
        }
        Ok(())
    }

    fn plan(&self, records: &[Record], verdicts: Vec<Verdict<I::Change>>) -> Result<Plan<I::Change>> {
        if verdicts.len() != records.len() {
            return Err(anyhow!("{} verdicts for {} records", verdicts.len(), records.len()).into());
        }
        let mut plan = Plan { outcomes: Vec::new(), changes: Vec::new(), audits: Vec::new() };
        let mut added = Vec::new();
        for (record, verdict) in records.iter().zip(verdicts) {
            let above = plan.outcomes.last().copied();
            plan.outcomes.push(match verdict {
                _ if record.is_rejected() => ImportOutcome::Rejected,
                Verdict::Rejected => {
                    return Err(anyhow!("row {} is rejected without a reason", record.line()).into());
                }
                Verdict::Unchanged => ImportOutcome::Unchanged,
                Verdict::Continued => above.ok_or_else(|| anyhow!("row {} continues none", record.line()))?,
                Verdict::Add(change, name) => {
                    plan.changes.push(change);
                    added.push(name);
                    ImportOutcome::Added
                }
                Verdict::Update(change, audit) => {
                    plan.changes.push(change);
                    plan.audits.push(*audit);
                    ImportOutcome::Updated
                }
            });
        }
        plan.audits.extend(added.chunks(ADDED_PER_AUDIT_ENTRY).map(|names| {
            let content = format!("导入时添加{}：{}", self.noun, crate::text::some_names(names));
            Audit::added(content).target(&self.row.id).field("added", (), names)
        }));
        Ok(plan)
    }
}
