//! The security administrator's pages: the policy, and the self-check.

mod accounts;
mod finding;
mod input;
mod installation;
mod keeping;
mod policy;
mod policy_checks;
mod self_check;

use platform::access::roles::{AUDIT_ADMIN, SECURITY_ADMIN};
use platform::prelude::*;
pub use policy::allow_address;

use crate::SYSTEM;

const POLICY: &str = "security:policy";
const CHECK: &str = "security:check";
const POLICY_PAGE: &str = "/isystem/security";

pub(crate) fn register(registry: &mut Registry) {
    let page = Menu::page(POLICY_PAGE, "安全策略", "system/SecurityPolicy", "safety", 13);
    registry.menu(page.under(SYSTEM).code(POLICY).roles(&[SECURITY_ADMIN]));
    let page = Menu::page("/isystem/selfCheck", "安全自查", "system/SelfCheck", "audit", 14);
    registry.menu(page.under(SYSTEM).code(CHECK).roles(&[SECURITY_ADMIN, AUDIT_ADMIN]));
    registry.get(
        "/sys/security/policy",
        Needs(POLICY),
        "The security policy, as set and in force",
        policy::show,
    );
    registry.put("/sys/security/policy", Needs(POLICY), "Changes the security policy", policy::edit);
    registry.get("/sys/security/check", Needs(CHECK), "The present state of each control", self_check::run);
}
