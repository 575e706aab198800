//! Stored files. A file is read by whoever uploaded it, and by whoever may read a record that holds it.

mod bucket;
mod calls;
mod disk;
mod expiry;
mod holding;
mod store;

use std::collections::HashMap;
use std::io::Read;

pub use disk::sync_folder;
pub use expiry::{ExpireFiles, KEPT_UNATTACHED};
pub use holding::{AVATAR, Holder, LOGO, attach, hold, hold_image, release, set_avatar};
use schemars::JsonSchema;
use sea_orm::{EntityTrait, QueryFilter};
use serde::Serialize;
pub use store::{Content, Store, check_writable, folder, key};
use tempfile::NamedTempFile;

use crate::app::App;
use crate::db::Db;
use crate::entity::file;
use crate::error::Result;
use crate::registry::Registry;
use crate::time::{HOUR, Timestamp};

/// A stored path is served under this, below the base path.
pub const ADDRESS: &str = "/sys/common/static/";

const PDF: &str = "application/pdf";
const OPAQUE: &str = "application/octet-stream";
/// What browsers show and cannot run as a page. SVG can hold script, so it is not here.
const INLINE: [&str; 7] =
    ["image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp", "image/avif", PDF];

pub(crate) fn register(registry: &mut Registry) {
    calls::register(registry);
    registry.recurring_job::<ExpireFiles>(HOUR);
    registry.job::<expiry::RemoveBytes>();
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StoredFile {
    /// What a record keeps. The bytes are at `/sys/common/static/{path}`.
    pub path: String,
    pub name: String,
    pub size: i64,
    /// An image's type, `application/pdf`, or else `application/octet-stream`.
    pub media_type: String,
}

impl From<file::Model> for StoredFile {
    fn from(row: file::Model) -> Self {
        Self { path: row.path, name: row.name, size: row.size, media_type: row.media_type }
    }
}

/// By path, whoever asks: for the files of a record that the caller was found to be allowed to read.
pub async fn describe<S: AsRef<str>>(
    db: &Db,
    paths: impl IntoIterator<Item = S>,
) -> Result<HashMap<String, StoredFile>> {
    let query = file::Entity::find().filter(db.is_in(file::Column::Path, paths));
    Ok(query.all(db).await?.into_iter().map(|row| (row.path.clone(), row.into())).collect())
}

/// Takes over a file from `App::temporary_file`, and returns once it is durable. Call it outside any transaction.
pub async fn store(app: &App, user_id: &str, name: &str, content: NamedTempFile) -> Result<StoredFile> {
    let reader = content.reopen()?;
    let (size, media_type) = tokio::task::spawn_blocking(|| inspect(reader)).await??;
    let (name, now) = (if name.trim().is_empty() { "未命名文件" } else { name.trim() }, Timestamp::now());
    let row = file::Model {
        path: new_path(name),
        name: name.into(),
        size,
        media_type: media_type.into(),
        uploader_id: user_id.into(),
        create_time: now,
        expire_time: Some(now.plus(KEPT_UNATTACHED)),
    };
    // The row goes first: a crash then leaves a row that nobody was told of and that expires, never stray bytes.
    let tx = app.begin().await?;
    tx.db().insert(&row).await?;
    tx.commit_unaudited().await?;
    app.file_store().await?.put(&key(&row.path), content).await?;
    Ok(row.into())
}

fn inspect(content: std::fs::File) -> std::io::Result<(i64, &'static str)> {
    let (size, mut head) = (content.metadata()?.len() as i64, Vec::new());
    content.take(512).read_to_end(&mut head)?;
    let found = infer::get(&head).map(|kind| kind.mime_type());
    Ok((size, found.filter(|kind| INLINE.contains(kind)).unwrap_or(OPAQUE)))
}

/// The extension stays because JeecgBoot clients tell an image by it.
fn new_path(name: &str) -> String {
    let id = hex::encode(rand::random::<[u8; 16]>());
    let is_plain =
        |text: &str| (1..=8).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric());
    match name.rsplit_once('.') {
        Some((_, extension)) if is_plain(extension) => format!("{id}.{}", extension.to_ascii_lowercase()),
        _ => id,
    }
}
