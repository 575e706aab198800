//! Users, roles, menus, departments, dictionaries, announcements and logs.

mod announcements;
mod branding;
pub mod demo;
mod demo_staff;
mod departments;
mod dictionaries;
mod duplicates;
pub mod first_start;
mod grants;
mod inputs;
mod logs;
mod menus;
mod positions;
pub mod recovery;
mod roles;
pub mod security;
mod sheets;
mod socket;
mod status;
mod stock;
mod users;

pub use logs::verify_exported_log;
use platform::Registry;

/// The menu group that holds the administration pages.
const SYSTEM: &str = "/isystem";
/// The menu group that everyone has.
const WORKSPACE: &str = "/workspace";

pub fn register(registry: &mut Registry) {
    registry.migration(platform::migration!("0001_user_indexes"));
    registry.migration(platform::migration!("0002_nodes"));
    registry.migration(platform::migration!("0003_retired_org_codes"));
    menus::register(registry);
    users::register(registry);
    departments::register(registry);
    positions::register(registry);
    roles::register(registry);
    grants::register(registry);
    dictionaries::register(registry);
    duplicates::register(registry);
    status::register(registry);
    sheets::register(registry);
    stock::register(registry);
    logs::register(registry);
    branding::register(registry);
    security::register(registry);
    announcements::register(registry);
    socket::register(registry);
    registry.on_demo(demo::fill);
    registry.on_demo(demo_staff::fill);
    registry.on_demo(announcements::fill_demo);
}
