//! A handler's second argument. Path parameters, the query string and a JSON body fill one typed struct.

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::Method;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::body::{Limits, declared_length, parse_json, read_body, refuse_nul};
use super::policy::Pass;
use crate::app::App;
use crate::error::{Error, Result};
use crate::lenient;
use crate::settings::megabytes;

#[derive(Deserialize, JsonSchema)]
pub struct ById {
    pub id: String,
}

/// Serves both `delete?id` and `deleteBatch?ids`.
#[derive(Deserialize, JsonSchema)]
pub struct ByIds {
    id: Option<String>,
    #[serde(default)]
    ids: Vec<String>,
}

impl ByIds {
    /// Distinct, and at least one.
    pub fn ids(self) -> Result<Vec<String>> {
        let ids: std::collections::BTreeSet<String> = self.ids.into_iter().chain(self.id).collect();
        if ids.is_empty() {
            Err(Error::refused("请至少选择一条记录"))
        } else {
            Ok(ids.into_iter().collect())
        }
    }
}

pub struct Incoming {
    pub(crate) app: App,
    pub(crate) pass: Pass,
    pub(crate) request: Request,
    pub(crate) path: Vec<(String, String)>,
}

pub enum InputShape {
    Fields(Schema),
    List(Schema),
    Upload(Schema),
}

pub trait Input: Sized + Send + 'static {
    fn read(incoming: Incoming) -> impl Future<Output = Result<Self>> + Send;

    fn shape(schemas: &mut SchemaGenerator) -> InputShape;
}

impl<T: DeserializeOwned + JsonSchema + Send + 'static> Input for T {
    async fn read(incoming: Incoming) -> Result<Self> {
        typed(incoming.values().await?)
    }

    fn shape(schemas: &mut SchemaGenerator) -> InputShape {
        InputShape::Fields(schemas.subschema_for::<T>())
    }
}

/// An input whose body may also be just the array that is its `ids`.
pub struct OrBareIds<T>(pub T);

impl<T: DeserializeOwned + JsonSchema + Send + 'static> Input for OrBareIds<T> {
    async fn read(incoming: Incoming) -> Result<Self> {
        typed(incoming.values_naming_array(Some("ids")).await?).map(Self)
    }

    fn shape(schemas: &mut SchemaGenerator) -> InputShape {
        T::shape(schemas)
    }
}

/// Reads JSON as calls read their input: leniently, and naming the field that is wrong.
pub fn typed<T: DeserializeOwned>(values: Map<String, Value>) -> Result<T> {
    lenient::read(Value::Object(values))
        .map_err(|bad| Error::field(&bad.path, format!("参数 {} {}", bad.path, bad.problem)))
}

impl Incoming {
    /// An empty parameter is absent, and a repeated one is a comma list.
    pub(super) fn address_values(&self) -> Result<Map<String, Value>> {
        let mut values = Map::new();
        let query = form_urlencoded::parse(self.request.uri().query().unwrap_or_default().as_bytes());
        for (name, value) in query.filter(|(_, value)| !value.is_empty()) {
            match values.get_mut(name.as_ref()) {
                Some(Value::String(earlier)) => earlier.extend([",", &value]),
                _ => drop(values.insert(name.into_owned(), value.into())),
            }
        }
        values.extend(self.path.iter().map(|(name, value)| (name.clone(), value.as_str().into())));
        refuse_nul(&values)?;
        Ok(values)
    }

    pub(crate) async fn values(self) -> Result<Map<String, Value>> {
        self.values_naming_array(None).await
    }

    async fn values_naming_array(self, array_name: Option<&str>) -> Result<Map<String, Value>> {
        let mut values = self.address_values()?;
        if matches!(*self.request.method(), Method::POST | Method::PUT) {
            let (limits, path) = (Limits::of(self.app.settings(), &self.pass.access), self.path);
            let body = parse_json(&read_body(&limits, self.request).await?, &limits, array_name)?;
            self.pass.recheck_if_slow().await?;
            values.extend(body.into_iter().filter(|(name, _)| path.iter().all(|(fixed, _)| fixed != name)));
        }
        Ok(values)
    }
}

/// A multipart form with a part called `file`, and parameters from the address.
pub struct Upload<T = ()> {
    pub params: T,
    pub form: Multipart,
    app: App,
    pass: Pass,
}

/// A received file, deleted when dropped.
pub struct Received {
    pub file: tempfile::NamedTempFile,
    /// As the client gave it, less any folders.
    pub name: String,
    pub size: u64,
    /// The form's text parts.
    pub fields: Map<String, Value>,
}

impl<T> Upload<T> {
    /// Streams the part called `file` to a temporary file in the data folder, within the upload limit.
    pub async fn receive(&mut self) -> Result<Received> {
        use tokio::io::AsyncWriteExt;
        let limit = self.app.settings().max_upload_mb;
        let broken = |error: MultipartError| match error.status() {
            axum::http::StatusCode::PAYLOAD_TOO_LARGE => upload_too_large(&self.app),
            _ => Error::refused("上传的内容不完整，请重试"),
        };
        let (mut received, mut fields) = (None, Map::new());
        while let Some(mut part) = self.form.next_field().await.map_err(broken)? {
            let field = part.name().unwrap_or_default().to_owned();
            if field != "file" {
                let text = part.chunk().await.map_err(broken)?.unwrap_or_default();
                fields.insert(field, crate::text::truncate(&String::from_utf8_lossy(&text), 1000).into());
                continue;
            }
            let name = part.file_name().unwrap_or_default().rsplit(['/', '\\']).next().unwrap_or_default();
            let name = crate::text::truncate(&name.replace(char::is_control, ""), 200);
            let file = self.app.temporary_file()?;
            let (mut writer, mut size) = (tokio::fs::File::from_std(file.reopen()?), 0);
            while let Some(chunk) = part.chunk().await.map_err(broken)? {
                size += chunk.len() as u64;
                if size > megabytes(limit) {
                    return Err(upload_too_large(&self.app));
                }
                writer.write_all(&chunk).await?;
            }
            writer.flush().await?;
            received = Some((file, name, size));
        }
        self.pass.recheck_if_slow().await?;
        refuse_nul(&fields)?;
        let (file, name, size) = received.ok_or_else(|| Error::field("file", "请选择要上传的文件"))?;
        Ok(Received { file, name, size, fields })
    }
}

/// Room for the form's boundaries and text parts.
pub(crate) fn largest_upload_body(app: &App) -> u64 {
    megabytes(app.settings().max_upload_mb) + 65_536
}

fn upload_too_large(app: &App) -> Error {
    Error::TooLarge(format!("文件超过 {} MB 的上限", app.settings().max_upload_mb))
}

impl<T: DeserializeOwned + JsonSchema + Send + 'static> Input for Upload<T> {
    async fn read(incoming: Incoming) -> Result<Self> {
        if declared_length(&incoming.request) > largest_upload_body(&incoming.app) {
            return Err(upload_too_large(&incoming.app));
        }
        let params = typed(incoming.address_values()?)?;
        let form = Multipart::from_request(incoming.request, &()).await;
        let form = form.map_err(|_| Error::refused("请以 multipart/form-data 表单上传文件"))?;
        Ok(Self { params, form, app: incoming.app, pass: incoming.pass })
    }

    fn shape(schemas: &mut SchemaGenerator) -> InputShape {
        InputShape::Upload(schemas.subschema_for::<T>())
    }
}
