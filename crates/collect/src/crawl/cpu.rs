//! Parsing, off the async threads and never in the way of users.

use std::sync::LazyLock;
use std::time::Duration;

use extract::PageError;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use super::Miss;

const LONGEST_PARSE: Duration = Duration::from_secs(60);

/// Linux lets single threads give way to others. Elsewhere a core is left to users instead.
const SPARE_CORES: usize = if cfg!(target_os = "linux") { 0 } else { 1 };

/// Storing could not keep up with more.
const MOST_PARSERS: usize = 4;

fn parsers() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() - SPARE_CORES).clamp(1, MOST_PARSERS))
}

static PARSERS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(parsers()));

/// Only its blocking threads are used. They are apart from the server's, since a priority cannot be raised again.
/// They are few and never end, because each thread that matches a pattern leaves tens of MB of caches in them.
static THREADS: LazyLock<Runtime> = LazyLock::new(|| {
    let give_way = || {
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).ok();
    };
    let mut builder = Builder::new_current_thread();
    builder.max_blocking_threads(parsers().max(2)).thread_keep_alive(Duration::MAX);
    builder
        .thread_name("parser")
        .on_thread_start(give_way)
        .build()
        .expect("a runtime without drivers needs no resources")
});

/// Even a panic or a very slow parse costs only this page.
pub async fn parse<T: Send + 'static>(
    read: impl FnOnce() -> Result<T, PageError> + Send + 'static,
) -> Result<T, Miss> {
    let _turn = PARSERS.acquire().await;
    match tokio::time::timeout(LONGEST_PARSE, THREADS.spawn_blocking(read)).await {
        Ok(Ok(outcome)) => Ok(outcome?),
        Ok(Err(error)) => {
            tracing::error!(%error, "cannot parse a page");
            Err(Miss::Failed("解析页面时出错".into()))
        }
        Err(_) => Err(Miss::Failed(format!("页面在 {} 秒内没能解析完", LONGEST_PARSE.as_secs()))),
    }
}
