//! Start-up settings: a TOML file, then `ZHONGSHU_*` variables, then flags. See docs/settings.md.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use url::Url;

use crate::http::proxy::Network;
use crate::lenient;

const DEFAULT_FILE: &str = "zhongshu.toml";

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub database_url: Option<String>,
    pub database_connections: NonZeroU32,
    pub files_dir: Option<PathBuf>,
    pub backup_dir: Option<PathBuf>,
    pub s3_endpoint: Option<Url>,
    pub s3_bucket: Option<String>,
    pub s3_access_key: Option<String>,
    pub s3_secret_key: Option<String>,
    pub s3_region: String,
    pub s3_prefix: String,
    pub s3_virtual_hosted: bool,
    pub tls_cert: Option<PathBuf>,
    pub tls_key: Option<PathBuf>,
    pub demo: bool,
    pub time_zone: Tz,
    pub log: String,
    pub log_format: LogFormat,
    pub metrics_token: Option<String>,
    pub drain_seconds: u32,
    pub secret_key: Option<String>,
    /// The fingerprint of a key that is gone for good, which lets the database take the present one.
    pub lost_key: Option<String>,
    pub admin_password: Option<String>,
    pub outbound_allow: Vec<String>,
    pub crawl_proxy: Option<String>,
    pub trusted_proxies: Vec<Network>,
    pub audit_retention_days: u32,
    pub message_retention_days: NonZeroU32,
    pub syslog_url: Option<Url>,

    /// The address that browsers use, for links and for returns from other sites.
    pub public_url: Option<Url>,
    pub smtp_url: Option<String>,
    pub smtp_from: Option<String>,
    pub sms_url: Option<String>,
    pub sms_body: String,
    pub sms_authorization: Option<String>,
    pub sms_success_text: Option<String>,

    pub captcha: CaptchaMode,
    pub registration: bool,
    pub max_sign_in_calls_per_minute: NonZeroU32,
    pub max_codes_per_hour: NonZeroU32,
    pub cas_url: Option<Url>,
    pub cas_version: u8,
    pub cas_name: String,
    pub cas_trust_usernames: bool,
    /// Not a `Url`, which would add a slash: an issuer is compared letter by letter.
    pub oidc_issuer: Option<String>,
    pub oidc_client_id: Option<String>,
    pub oidc_client_secret: Option<String>,
    pub oidc_name: String,

    pub max_json_mb: NonZeroU32,
    pub max_json_depth: NonZeroU32,
    pub max_upload_mb: NonZeroU32,
    pub max_connection_idle_seconds: NonZeroU32,
    pub max_import_rows: NonZeroU32,
    pub max_import_unpacked_mb: NonZeroU32,
    pub max_page_size: NonZeroU32,
    pub max_grid_rows: NonZeroU32,
    pub max_flow_nodes: NonZeroU32,
    pub max_bpmn_mb: NonZeroU32,
    pub max_fetch_mb: NonZeroU32,
    pub max_fetch_seconds: NonZeroU32,
    pub max_fetch_redirects: u32,
    pub max_host_connections: NonZeroU32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    Text,
    Json,
}

/// When a password must come with a captcha.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaptchaMode {
    Always,
    AfterFailures,
    Never,
}

impl Default for Settings {
    fn default() -> Self {
        let limit = |value| NonZeroU32::new(value).expect("a default limit is positive");
        Self {
            listen: SocketAddr::from(([127, 0, 0, 1], 8080)),
            data_dir: "data".into(),
            database_url: None,
            database_connections: limit(20),
            files_dir: None,
            backup_dir: None,
            s3_endpoint: None,
            s3_bucket: None,
            s3_access_key: None,
            s3_secret_key: None,
            s3_region: "us-east-1".into(),
            s3_prefix: String::new(),
            s3_virtual_hosted: false,
            tls_cert: None,
            tls_key: None,
            demo: false,
            time_zone: chrono_tz::Asia::Shanghai,
            log: "info".into(),
            log_format: LogFormat::Text,
            metrics_token: None,
            drain_seconds: 0,
            secret_key: None,
            lost_key: None,
            admin_password: None,
            outbound_allow: Vec::new(),
            crawl_proxy: None,
            trusted_proxies: Vec::new(),
            audit_retention_days: 365,
            message_retention_days: limit(365),
            syslog_url: None,
            public_url: None,
            smtp_url: None,
            smtp_from: None,
            sms_url: None,
            sms_body: r#"{"phone":"{phone}","code":"{code}","text":"{text}"}"#.into(),
            sms_authorization: None,
            sms_success_text: None,
            captcha: CaptchaMode::AfterFailures,
            registration: true,
            max_sign_in_calls_per_minute: limit(600),
            max_codes_per_hour: limit(100),
            cas_url: None,
            cas_version: 3,
            cas_name: "统一身份认证".into(),
            cas_trust_usernames: false,
            oidc_issuer: None,
            oidc_client_id: None,
            oidc_client_secret: None,
            oidc_name: "单点登录".into(),
            max_json_mb: limit(16),
            max_json_depth: limit(64),
            max_upload_mb: limit(100),
            max_connection_idle_seconds: limit(60),
            max_import_rows: limit(200_000),
            max_import_unpacked_mb: limit(500),
            max_page_size: limit(1000),
            max_grid_rows: limit(10_000),
            max_flow_nodes: limit(1000),
            max_bpmn_mb: limit(5),
            max_fetch_mb: limit(10),
            max_fetch_seconds: limit(30),
            max_fetch_redirects: 5,
            max_host_connections: limit(4),
        }
    }
}

/// A `_mb` setting in bytes.
pub fn megabytes(limit: NonZeroU32) -> u64 {
    u64::from(limit.get()) << 20
}

impl Settings {
    /// `flags` pairs a setting's name with its value from the command line.
    pub fn load(file: Option<&Path>, flags: &[(&str, Option<String>)]) -> Result<Self> {
        let file = file.or(Some(Path::new(DEFAULT_FILE)).filter(|file| file.exists()));
        let mut values = file.map(read_file).transpose()?.unwrap_or_default();
        if let Value::Object(defaults) = serde_json::to_value(Self::default())? {
            for name in defaults.keys() {
                let variable = std::env::var(variable_name(name)).ok().filter(|value| !value.is_empty());
                values.extend(variable.map(|value| (name.clone(), value.into())));
            }
        }
        values
            .extend(flags.iter().filter_map(|(name, value)| Some((name.to_string(), value.clone()?.into()))));
        let settings: Self = lenient::read(Value::Object(values))
            .map_err(|bad| anyhow!("设置 {}（{}）{}", bad.path, variable_name(&bad.path), bad.problem))?;
        settings.check()?;
        Ok(settings)
    }

    pub fn sqlite_file(&self) -> PathBuf {
        self.data_dir.join("zhongshu.db")
    }

    pub fn serves_tls(&self) -> bool {
        self.tls_cert.is_some()
    }

    /// Whether browsers come over HTTPS, to this program or to a proxy in front of it.
    pub fn is_https(&self) -> bool {
        self.serves_tls() || self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }

    /// Creates it, private to this user, and proves that it can be written.
    pub fn prepare_data_dir(&self) -> Result<()> {
        let mut builder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let created = builder.recursive(true).create(self.temporary_dir());
        let written = created.and_then(|()| tempfile::tempfile_in(&self.data_dir));
        written.map(drop).with_context(|| format!("数据目录 {} 不可写", self.data_dir.display()))
    }

    pub fn temporary_dir(&self) -> PathBuf {
        self.data_dir.join("tmp")
    }

    fn check(&self) -> Result<()> {
        if self.audit_retention_days < 180 {
            bail!("设置 audit_retention_days 不能少于 180 天");
        }
        if self.metrics_token.as_ref().is_some_and(|token| token.len() < 16) {
            bail!("设置 metrics_token 至少需要 16 个字符");
        }
        let is_syslog = |url: &Url| ["tcp", "udp"].contains(&url.scheme()) && url.has_host();
        if !self.syslog_url.as_ref().is_none_or(is_syslog) {
            bail!("设置 syslog_url 应为 tcp://主机:端口 或 udp://主机:端口");
        }
        // serde_json stops at 128 levels.
        if self.max_json_depth.get() > 120 {
            bail!("设置 max_json_depth 不能大于 120");
        }
        if self.secret_key.as_ref().is_some_and(|key| key.len() < 32) {
            bail!("设置 secret_key（ZHONGSHU_SECRET_KEY）至少需要 32 个字符");
        }
        let is_postgres = |url: &str| url.starts_with("postgres://") || url.starts_with("postgresql://");
        if self.database_url.as_deref().is_some_and(|url| !is_postgres(url)) {
            bail!("设置 database_url 应以 postgres:// 开头；使用内置 SQLite 时不要设置此项");
        }
        self.check_endpoints()
    }

    fn check_endpoints(&self) -> Result<()> {
        for (name, address) in [
            ("public_url", self.public_url.as_ref().map(Url::as_str)),
            ("cas_url", self.cas_url.as_ref().map(Url::as_str)),
            ("oidc_issuer", self.oidc_issuer.as_deref()),
            ("sms_url", self.sms_url.as_deref()),
            ("s3_endpoint", self.s3_endpoint.as_ref().map(Url::as_str)),
        ] {
            let is_web = |text| Url::parse(text).is_ok_and(|url| ["http", "https"].contains(&url.scheme()));
            if !address.is_none_or(is_web) {
                bail!("设置 {name} 应为以 http:// 或 https:// 开头的地址");
            }
        }
        if self.public_url.as_ref().is_some_and(|url| url.path() != "/") {
            bail!("设置 public_url 不能带路径，例如 https://oa.example.com");
        }
        if (self.cas_url.is_some() || self.oidc_issuer.is_some()) && self.public_url.is_none() {
            bail!("使用 CAS 或 OpenID Connect 时必须设置 public_url，即浏览器访问本系统的地址");
        }
        if self.oidc_issuer.is_some() != self.oidc_client_id.is_some() {
            bail!("设置 oidc_issuer 和 oidc_client_id 必须同时给出");
        }
        if self.tls_cert.is_some() != self.tls_key.is_some() {
            bail!("设置 tls_cert 和 tls_key 必须同时给出");
        }
        let s3 = [&self.s3_bucket, &self.s3_access_key, &self.s3_secret_key];
        if s3.iter().any(|setting| setting.is_some() != self.s3_endpoint.is_some()) {
            bail!("设置 s3_endpoint、s3_bucket、s3_access_key 和 s3_secret_key 必须同时给出");
        }
        if self.s3_endpoint.is_some() && self.files_dir.is_some() {
            bail!("设置 files_dir 和 s3_endpoint 只能选用一个");
        }
        if ![2, 3].contains(&self.cas_version) {
            bail!("设置 cas_version 只能是 2 或 3");
        }
        crate::mail::Mailer::new(self).map(drop)
    }
}

fn variable_name(setting: &str) -> String {
    format!("ZHONGSHU_{}", setting.to_uppercase())
}

fn read_file(file: &Path) -> Result<Map<String, Value>> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("无法读取配置文件 {}", file.display()))?;
    let text = text.trim_start_matches('\u{feff}');
    toml::from_str(text).map_err(|error| {
        let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
        anyhow!("配置文件 {} 第 {line} 行有误：{}", file.display(), error.message())
    })
}
