//! Sources: the list addresses to collect from.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use extract::ListRules;
use platform::access::roles::COLLECT_ADMIN;
use platform::prelude::*;
use platform::schedule::Schedule;
use platform::text::some_names;
use url::{Host, Url};

use crate::crawl::{self, LONGEST_URL};
use crate::entity::run;
use crate::entity::source::{self, Column, Trouble};
use crate::headers;
use crate::runs::{self, CollectRun};
use crate::schedule;

const NAME: TextRule = TextRule("name", "名称", 100);
const LIST_URL: TextRule = TextRule("listUrl", "列表页网址", LONGEST_URL);
const NAME_TAKEN: [(&str, &str, &str); 1] = [("name", "name", "已有同名的采集源")];
const DEFAULT_DELAY_MS: i64 = 1000;
const DEFAULT_MAX_PAGES: i64 = 10;
const MAX_OTHER_HOSTS: usize = 10;
const LONGEST_HOST: usize = 253;

pub static FIELDS: LazyLock<Fields> = LazyLock::new(|| {
    Fields::new(Column::Id)
        .with([
            Field::text("name", "名称", Column::Name),
            Field::text("listUrl", "列表页网址", Column::ListUrl),
            Field::flag("enabled", "启用", Column::Enabled),
            Field::key("trouble", "异常", Column::Trouble),
            Field::time("nextRunTime", "下次同步", Column::NextRunTime),
        ])
        .with(stamp_fields!(source))
        .owned_by(Column::OwnerId, Column::DepartId)
});

pub fn register(registry: &mut Registry) {
    registry.menu(
        Menu::page("/collect/source", "采集源", "collect/SourceList", "global", 2)
            .under(crate::GROUP)
            .code("source:list")
            .roles(&[COLLECT_ADMIN])
            .button("source:add", "新增")
            .button("source:edit", "编辑")
            .button("source:delete", "删除")
            .button("source:sync", "同步"),
    );
    registry.data_rules("source:list", &FIELDS);
    registry.get("/reptile/source/list", Needs("source:list"), "Sources, each with its latest run", list);
    registry.post("/reptile/source/add", Needs("source:add"), "Add a source", add);
    registry.put("/reptile/source/edit", Needs("source:edit"), "Edit a source", edit);
    registry
        .delete(
            "/reptile/source/delete",
            Needs("source:delete"),
            "Delete sources and their runs; notices stay",
            delete,
        )
        .alias(platform::http::Method::DELETE, "/reptile/source/deleteBatch");
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct CollectSource {
    id: String,
    name: String,
    list_url: String,
    rules: ListRules,
    has_secret_headers: bool,
    enabled: bool,
    delay_ms: i64,
    max_pages: i64,
    other_hosts: Vec<String>,
    cron: Option<String>,
    next_run_time: Option<Timestamp>,
    trouble: Option<Trouble>,
    last_run: Option<CollectRun>,
    #[serde(flatten)]
    stamps: Stamps,
}

/// To add a source, give at least `name` and `listUrl`. To edit one, give `id` and what changes.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct CollectSourceInput {
    id: Option<String>,
    revision: Option<i64>,
    name: Option<String>,
    list_url: Option<String>,
    rules: Option<ListRules>,
    /// Each as `Name: value`. They are stored sealed and never shown again; an empty list clears them.
    secret_headers: Option<Vec<String>>,
    enabled: Option<bool>,
    /// The least time between two requests; 1000 unless given.
    delay_ms: Option<i64>,
    /// The most list pages that one run reads; 10 unless given.
    max_pages: Option<i64>,
    /// Further host names of the same site, which its links may lead to.
    other_hosts: Option<Vec<String>>,
    /// When it runs by itself, in the server's zone. Empty for never.
    cron: Option<String>,
}

impl CollectSourceInput {
    fn apply(self, app: &App, source: &mut source::Model) -> Result<()> {
        let earlier_url = source.list_url.clone();
        source.name = NAME.required(self.name.as_deref().or(Some(&source.name)))?;
        source.list_url = list_url(self.list_url.as_deref().or(Some(&source.list_url)))?.into();
        if let Some(rules) = self.rules {
            crawl::check_rules(&rules)?;
            source.rules = serde_json::to_string(&rules)?;
        }
        if let Some(lines) = self.secret_headers {
            source.secret_headers = headers::seal(app, source, &lines)?;
        } else if source.list_url != earlier_url {
            headers::unseal(app, source)?;
        }
        source.enabled = self.enabled.unwrap_or(source.enabled);
        source.delay_ms =
            within("delayMs", "请求间隔", self.delay_ms.unwrap_or(source.delay_ms), 0..=60_000)?;
        source.max_pages =
            within("maxPages", "翻页数", self.max_pages.unwrap_or(source.max_pages), 1..=1000)?;
        if let Some(hosts) = self.other_hosts {
            source.other_hosts = other_hosts(&hosts)?.join(" ");
        }
        if let Some(cron) = self.cron {
            source.cron = Some(cron.trim().to_owned()).filter(|cron| !cron.is_empty());
            source.cron.as_deref().map(Schedule::parse).transpose()?;
        }
        Ok(())
    }
}

fn within(field: &str, label: &str, value: i64, range: RangeInclusive<i64>) -> Result<i64> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error::field(field, format!("{label}应在 {} 到 {} 之间", range.start(), range.end())))
}

pub fn list_url(text: Option<&str>) -> Result<Url> {
    let url =
        Url::parse(&LIST_URL.required(text)?).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url =
        url.ok_or_else(|| Error::field("listUrl", "请输入以 http:// 或 https:// 开头的完整网址"))?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(Error::field("listUrl", "网址中不能带用户名或密码"));
    }
    url.set_fragment(None);
    // Percent-encoding has made it longer.
    LIST_URL.required(Some(url.as_str()))?;
    Ok(url)
}

/// Each as an address spells its host. A pasted address counts as its host.
pub fn other_hosts(typed: &[String]) -> Result<Vec<String>> {
    if typed.len() > MAX_OTHER_HOSTS {
        return Err(Error::field("otherHosts", format!("其他域名最多 {MAX_OTHER_HOSTS} 个")));
    }
    let read = |text: &String| {
        let host = Host::parse(text.trim()).ok().or_else(|| Some(Url::parse(text).ok()?.host()?.to_owned()));
        (host
            .map(|host| host.to_string())
            .filter(|host| host.len() <= LONGEST_HOST && !host.contains(['*', ','])))
        .ok_or_else(|| Error::field("otherHosts", "其他域名应为完整的域名，例如 file.example.gov.cn"))
    };
    typed.iter().map(read).collect()
}

/// The sources with these ids, locked. Refuses all if the caller cannot reach one through `code`.
pub async fn lock_all(ctx: &Ctx, tx: &Tx, code: &str, ids: &[String]) -> Result<Vec<source::Model>> {
    let wanted =
        source::Entity::find().filter(tx.db().is_in(Column::Id, ids)).filter(FIELDS.visible(ctx, code));
    let sources = wanted.order_by_asc(Column::Id).lock_exclusive().all(tx.db()).await?;
    if sources.len() == ids.len() { Ok(sources) } else { Err(Error::missing("采集源")) }
}

async fn list(ctx: Ctx, query: ListQuery) -> Result<Page<CollectSource>> {
    let visible = source::Entity::find().filter(FIELDS.visible(&ctx, "source:list"));
    let page = query.list.page(ctx.db(), &FIELDS, visible).await?;
    let run_ids = page.records.iter().filter_map(|source| source.last_run_id.as_ref());
    let last_runs =
        run::Entity::find().filter(ctx.db().is_in(run::Column::Id, run_ids)).all(ctx.db()).await?;
    let mut last_runs: HashMap<_, _> = runs::describe(ctx.db(), last_runs)
        .await?
        .into_iter()
        .map(|run| (run.source_id.clone(), run))
        .collect();
    let records = page.records.iter().map(|source| {
        Ok(CollectSource {
            id: source.id.clone(),
            name: source.name.clone(),
            list_url: source.list_url.clone(),
            rules: serde_json::from_str(&source.rules)?,
            has_secret_headers: source.secret_headers.is_some(),
            enabled: source.enabled,
            delay_ms: source.delay_ms,
            max_pages: source.max_pages,
            other_hosts: source.other_hosts(),
            cron: source.cron.clone(),
            next_run_time: source.next_run_time,
            trouble: source.trouble,
            last_run: last_runs.remove(&source.id),
            stamps: stamps!(source),
        })
    });
    Ok(page.with(records.collect::<Result<_>>()?))
}

/// A source with the default settings, still without a name or an address.
pub fn blank(tx: &Tx) -> source::Model {
    source::Model {
        id: new_id(),
        rules: "{}".into(),
        enabled: true,
        delay_ms: DEFAULT_DELAY_MS,
        max_pages: DEFAULT_MAX_PAGES,
        revision: 1,
        create_by: tx.author(),
        create_time: tx.now(),
        ..Default::default()
    }
}

async fn add(ctx: Ctx, input: CollectSourceInput) -> Result<Reply<Created>> {
    let mut tx = ctx.begin().await?;
    let (owner_id, depart_id) = (Some(ctx.user.id.clone()), ctx.user.depart_id.clone());
    let mut source = source::Model { owner_id, depart_id, ..blank(&tx) };
    input.apply(&ctx.app, &mut source)?;
    schedule::plan(&mut tx, &mut source).await?;
    tx.db().insert(&source).await.on_duplicate(&NAME_TAKEN)?;
    tx.commit(Audit::added(format!("添加采集源：{}", source.name)).target(&source.id).after(&source)).await?;
    created(source.id)
}

async fn edit(ctx: Ctx, input: CollectSourceInput) -> Result<Reply> {
    let id = input.id.clone().ok_or_else(|| Error::field("id", "缺少参数 id"))?;
    let mut tx = ctx.begin().await?;
    let before = lock_all(&ctx, &tx, "source:edit", &[id]).await?.pop().or_missing("采集源")?;
    check_revision(before.revision, input.revision)?;
    let mut source = before.clone();
    input.apply(&ctx.app, &mut source)?;
    if (&source.cron, source.enabled) != (&before.cron, before.enabled) {
        schedule::plan(&mut tx, &mut source).await?;
    }
    touch!(source, tx);
    tx.db().update(&source).await.on_duplicate(&NAME_TAKEN)?;
    let audit = Audit::changed(format!("修改采集源：{}", source.name)).target(&source.id);
    let audit = audit.before(&before).after(&source);
    tx.commit(audit.field("secretHeaders", &before.secret_headers, &source.secret_headers)).await?;
    done("修改成功")
}

async fn delete(ctx: Ctx, input: ByIds) -> Result<Reply> {
    let ids = input.ids()?;
    let tx = ctx.begin().await?;
    let sources = lock_all(&ctx, &tx, "source:delete", &ids).await?;
    source::Entity::delete_many().filter(tx.db().is_in(Column::Id, &ids)).exec(tx.db()).await?;
    schedule::forget(&tx, &ids).await?;
    let names = some_names(sources.iter().map(|source| &source.name));
    tx.commit(Audit::deleted(format!("删除采集源：{names}"))).await?;
    done("删除成功")
}
