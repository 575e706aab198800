//! Stores notices and brings their projects up to date.

use std::collections::{BTreeSet, HashMap};
use std::io::{Read, Write};

use extract::{Hints, Notice, NoticeFields, PageError, comparable, undertaking};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use platform::prelude::*;

use super::grouping::Kindred;
use super::{regrouping, rows};
use crate::entity::{notice, project, snapshot};
use crate::search;

pub enum Stored {
    Added,
    Updated,
    Unchanged,
    /// The page now states nothing, as a site's error page does, so the stored notice stays.
    Spared {
        url: String,
    },
}

/// A fetched page, read and packed before any transaction begins.
pub struct Download {
    pub notice: Notice,
    pub packed: Vec<u8>,
    pub content_type: Option<String>,
    pub etag: Option<String>,
    pub last_modified: Option<String>,
}

impl Download {
    /// Takes a while, so call it on a blocking thread.
    pub fn read(content: &[u8], content_type: Option<String>, hints: &Hints) -> Result<Self, PageError> {
        let notice = extract::read_notice(&extract::decode(content, content_type.as_deref()), hints)?;
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        let packed =
            packer.write_all(content).and_then(|()| packer.finish()).expect("memory takes every write");
        Ok(Self { notice, packed, content_type, etag: None, last_modified: None })
    }
}

/// A stored page as text.
pub fn unpack(snapshot: &snapshot::Model) -> Result<String> {
    let mut content = Vec::new();
    GzDecoder::new(&snapshot.packed[..]).read_to_end(&mut content)?;
    Ok(extract::decode(&content, snapshot.content_type.as_deref()))
}

pub struct Arrival {
    pub url: String,
    /// The list row's, as JSON.
    pub hints: String,
    pub download: Download,
}

/// Every statement here looks rows up by key, but in a first crawl the tables outgrow PostgreSQL's statistics
/// within seconds, and it would go on scanning them.
const PREFER_INDEXES: &str = "SET LOCAL enable_seqscan = off; SET LOCAL jit = off";

/// Stores notices with different addresses. The new ones take the same few statements however many they are.
pub async fn store_all(tx: &mut Tx, source_id: &str, arrivals: Vec<Arrival>) -> Result<Vec<Stored>> {
    if arrivals.is_empty() {
        return Ok(Vec::new());
    }
    // Two runs could otherwise each found a project for the same undertaking.
    tx.lock(search::LOCK).await?;
    if tx.db().is_postgres() {
        tx.db().execute_unprepared(PREFER_INDEXES).await?;
    }
    let urls = tx.db().is_in(notice::Column::Url, arrivals.iter().map(|arrival| &arrival.url));
    let known = notice::Entity::find().filter(urls).all(tx.db()).await?;
    let mut known: HashMap<_, _> = known.into_iter().map(|row| (row.url.clone(), row)).collect();
    let (mut outcomes, mut added, mut snapshots) = (Vec::new(), Vec::new(), Vec::new());
    for Arrival { url, hints, download } in arrivals {
        let Download { notice: read, packed, content_type, etag, last_modified } = download;
        let old = known.remove(&url);
        if let Some(old) = &old
            && states_nothing(&read.fields)
            && !states_nothing(&serde_json::from_str(&old.fields)?)
        {
            outcomes.push(Stored::Spared { url });
            continue;
        }
        let mut row = (old.clone()).unwrap_or_else(|| notice::Model {
            id: new_id(),
            url,
            create_time: tx.now(),
            ..Default::default()
        });
        row.source_id.get_or_insert_with(|| source_id.into());
        (row.etag, row.last_modified, row.fetch_time, row.hints) = (etag, last_modified, tx.now(), hints);
        let notice_id = row.id.clone();
        let outcome = match old {
            Some(old) if record(tx, &old, row.clone(), &read).await? => Stored::Updated,
            Some(_) => Stored::Unchanged,
            None => {
                added.push(filled(row, &read)?);
                Stored::Added
            }
        };
        if !matches!(outcome, Stored::Unchanged) {
            snapshots.push(snapshot::Model {
                id: new_id(),
                notice_id,
                fetch_time: tx.now(),
                content_type,
                packed,
            });
        }
        outcomes.push(outcome);
    }
    if !added.is_empty() {
        add_all(tx, added).await?;
    }
    tx.db().insert_all(snapshots).await?;
    Ok(outcomes)
}

async fn add_all(tx: &mut Tx, mut notices: Vec<notice::Model>) -> Result<()> {
    let mut kindred = Kindred::of(tx.db(), &notices).await?;
    let (mut number, mut projects, mut joined) =
        (rows::next_number(tx.db()).await?, Vec::new(), BTreeSet::new());
    for new in &mut notices {
        if let Some(id) = kindred.project_of(new) {
            new.project_id.clone_from(&id);
            joined.insert(id);
        } else {
            let project = rows::blank(tx, number);
            new.project_id.clone_from(&project.id);
            projects.push(project);
            number += 1;
        }
        kindred.add(new);
    }
    let mut fields: HashMap<String, Vec<String>> = HashMap::new();
    if !joined.is_empty() {
        let db = tx.db();
        projects
            .extend(project::Entity::find().filter(db.is_in(project::Column::Id, &joined)).all(db).await?);
        fields = rows::stored_fields(db, &joined).await?;
    }
    for new in &notices {
        fields.entry(new.project_id.clone()).or_default().push(new.fields.clone());
    }
    let numbers: HashMap<_, _> =
        projects.iter().map(|project| (project.id.clone(), project.number)).collect();
    let derive = |project: project::Model| {
        let stated = fields.remove(&project.id).unwrap_or_default();
        rows::derived(project, &stated, tx.now())
    };
    let projects = projects.into_iter().map(derive).collect::<Result<Vec<_>>>()?;
    tx.db().save_all(projects).await?;
    let texts = notices.iter().map(|new| search::text_of(new, numbers[&new.project_id])).collect();
    search::put(tx, texts).await?;
    Ok(tx.db().insert_all(notices).await?)
}

/// `row` with what was read from its page.
fn filled(row: notice::Model, read: &Notice) -> Result<notice::Model> {
    let title = read.fields.title.clone().unwrap_or_default();
    Ok(notice::Model {
        code_key: read.fields.project_code.as_deref().map(comparable),
        name_key: comparable(&undertaking(&title)),
        purchaser_key: read.fields.purchaser.as_deref().map(comparable),
        title,
        fields: serde_json::to_string(&read.fields)?,
        passages: serde_json::to_string(&read.passages)?,
        body: read.text.clone(),
        ..row
    })
}

/// Rewrites a stored notice as `row` with what was read, under [`search::LOCK`]. Says whether it differs from `old`.
pub async fn record(tx: &mut Tx, old: &notice::Model, row: notice::Model, read: &Notice) -> Result<bool> {
    let mut new = filled(row, read)?;
    if (&old.fields, &old.body) == (&new.fields, &new.body) {
        tx.db().update(&new).await?;
        return Ok(false);
    }
    new.project_id = project_for(tx.db(), &new, old).await?;
    let mut project = rows::load(tx.db(), &new.project_id).await?;
    tx.db().update(&new).await?;
    if (&old.title, &old.body, &old.project_id) != (&new.title, &new.body, &new.project_id) {
        search::forget(tx, &new.id).await?;
        search::put(tx, vec![search::text_of(&new, project.number)]).await?;
    }
    if old.project_id != new.project_id {
        match rows::load(tx.db(), &old.project_id).await? {
            left if left.notice_count > 1 => drop(rows::refresh(tx, left).await?),
            emptied => regrouping::absorb(tx, &mut project, emptied).await?,
        }
    }
    rows::refresh(tx, project).await.map(|_| true)
}

/// A changed notice moves only when it now belongs with others, so a project's address lasts.
async fn project_for(db: &Db, new: &notice::Model, old: &notice::Model) -> Result<String> {
    let keys = |row: &notice::Model| (row.code_key.clone(), row.name_key.clone(), row.purchaser_key.clone());
    if old.pinned || keys(old) == keys(new) {
        return Ok(old.project_id.clone());
    }
    let kindred = Kindred::of(db, std::slice::from_ref(new)).await?;
    let Some(other_id) = kindred.project_of(new) else { return Ok(old.project_id.clone()) };
    let (own, other) = (rows::load(db, &old.project_id).await?, rows::load(db, &other_id).await?);
    let would_lose_a_lead = own.notice_count == 1 && regrouping::are_rival_leads(&own, &other);
    Ok(if would_lose_a_lead { own.id } else { other.id })
}

/// The title, date and region do not count, since the list row supplies them.
pub fn states_nothing(fields: &NoticeFields) -> bool {
    [&fields.project_code, &fields.purchaser, &fields.agency, &fields.deadline]
        .iter()
        .all(|text| text.is_none())
        && fields.winners.is_empty()
        && fields.budget_yuan.or(fields.award_yuan).is_none()
}
