//! What this node has done and how it is doing. Every label comes from a fixed set. See docs/monitoring.md.

pub mod host;
mod scrape;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
pub(crate) use scrape::register;

use crate::error::{Error, Result};
use crate::time::Timestamp;

const SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0];

type Labels<const N: usize> = [(&'static str, String); N];

fn labels<const N: usize>(pairs: [(&'static str, &str); N]) -> Labels<N> {
    pairs.map(|(name, value)| (name, value.to_owned()))
}

pub struct Metrics {
    pub start_time: Timestamp,
    requests: Family<Labels<3>, Counter>,
    durations: Family<Labels<1>, Histogram>,
    statements: Family<Labels<1>, Counter>,
    attempts: Family<Labels<2>, Counter>,
    sockets: Family<Labels<1>, Gauge>,
    calls: AtomicU64,
    faults: AtomicU64,
}

impl Default for Metrics {
    fn default() -> Self {
        let histogram: fn() -> Histogram = || Histogram::new(SECONDS);
        Self {
            start_time: Timestamp::now(),
            requests: Family::default(),
            durations: Family::new_with_constructor(histogram),
            statements: Family::default(),
            attempts: Family::default(),
            sockets: Family::default(),
            calls: AtomicU64::default(),
            faults: AtomicU64::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SocketKind {
    Bell,
    Grid,
}

/// Counts as one open socket until it is dropped.
pub struct OpenSocket(Gauge);

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    /// `route` is the declared path, with its parameters unfilled.
    pub(crate) fn count_call<T>(&self, method: &str, route: &str, result: &Result<T>, took: Duration) {
        let outcome = result.as_ref().map_or_else(outcome_of, |_| "ok");
        self.requests
            .get_or_create(&labels([("method", method), ("route", route), ("outcome", outcome)]))
            .inc();
        self.durations.get_or_create(&labels([("route", route)])).observe(took.as_secs_f64());
        self.calls.fetch_add(1, Ordering::Relaxed);
        if matches!(result, Err(Error::Internal(_))) {
            self.faults.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub(crate) fn count_statements(&self, route: &str, count: u64) {
        self.statements.get_or_create(&labels([("route", route)])).inc_by(count);
    }

    /// What all calls of a route have sent to the database so far.
    pub fn statements_of(&self, route: &str) -> u64 {
        self.statements.get(&labels([("route", route)])).map_or(0, |counter| counter.get())
    }

    pub(crate) fn count_attempt(&self, kind: &str, outcome: &str) {
        self.attempts.get_or_create(&labels([("kind", kind), ("outcome", outcome)])).inc();
    }

    pub fn open_socket(&self, kind: SocketKind) -> OpenSocket {
        let gauge = self.sockets_of(kind);
        gauge.inc();
        OpenSocket(gauge)
    }

    pub fn open_sockets(&self) -> i64 {
        self.sockets_of(SocketKind::Bell).get() + self.sockets_of(SocketKind::Grid).get()
    }

    /// Since the start.
    pub fn calls(&self) -> u64 {
        self.calls.load(Ordering::Relaxed)
    }

    /// The calls that failed through no fault of the caller's.
    pub fn faults(&self) -> u64 {
        self.faults.load(Ordering::Relaxed)
    }

    fn sockets_of(&self, kind: SocketKind) -> Gauge {
        let kind = match kind {
            SocketKind::Bell => "bell",
            SocketKind::Grid => "grid",
        };
        self.sockets.get_or_create_owned(&labels([("kind", kind)]))
    }
}

/// The HTTP status would mislead: a refusal travels as 200, and an expired token as 500.
fn outcome_of(error: &Error) -> &'static str {
    match error {
        Error::Refused(_) | Error::NotFound => "refused",
        Error::NoToken | Error::TokenExpired => "signed_out",
        Error::Forbidden(_) => "forbidden",
        Error::TooLarge(_) | Error::TooOften(_) => "limited",
        Error::Internal(_) if error.outage().is_some() => "unavailable",
        Error::Internal(_) => "fault",
    }
}
