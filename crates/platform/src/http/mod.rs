//! The API: typed handlers with a declared policy, from which both the router and the OpenAPI file are made.

mod body;
pub mod context;
mod dispatch;
pub(crate) mod health;
pub mod input;
pub mod openapi;
pub mod output;
pub mod policy;
pub mod proxy;
pub mod route;
pub mod socket;

pub use axum::http::Method;
pub use dispatch::router;

use self::context::Visitor;
use self::output::Bare;
use self::policy::Anonymous;
use crate::error::Result;
use crate::registry::Registry;

pub const BASE: &str = "/platform";

pub(crate) fn register(registry: &mut Registry) {
    health::register(registry);
    registry.get("/openapi.json", Anonymous, "This description of the API", describe);
}

async fn describe(visitor: Visitor, (): ()) -> Result<Bare<&'static serde_json::Value>> {
    static DOCUMENT: std::sync::OnceLock<serde_json::Value> = std::sync::OnceLock::new();
    Ok(Bare(DOCUMENT.get_or_init(|| openapi::document(visitor.app.registry()))))
}
