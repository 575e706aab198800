//! Accounts, as administrators manage them and as colleagues look them up.

pub mod account;
mod applications;
mod edit;
pub mod fields;
pub mod input;
mod lifecycle;
pub mod list;
mod lookups;
mod online;
mod recycle_bin;
mod roster;
pub mod rows;
pub mod store;
mod totp;

use platform::access::roles::{SECURITY_ADMIN, SYSTEM_ADMIN};
use platform::prelude::*;

pub const MENU: &str = "user:list";

pub fn register(registry: &mut Registry) {
    registry.menu(
        Menu::page("/isystem/user", "用户管理", "system/UserList", "user", 1)
            .under(crate::SYSTEM)
            .code(MENU)
            .roles(&[SYSTEM_ADMIN, SECURITY_ADMIN])
            .button_for("user:add", "新增用户", &[SYSTEM_ADMIN])
            .button("user:edit", "编辑用户")
            .button_for("user:delete", "删除用户", &[SYSTEM_ADMIN])
            .button("user:freeze", "冻结与解冻")
            .button("user:unlock", "解锁")
            .button_for("user:password", "重置密码", &[SYSTEM_ADMIN])
            .button("user:totp", "重置动态口令")
            .button_for("user:review", "审核注册与注销", &[SYSTEM_ADMIN])
            .button("user:online", "在线用户与强制退出")
            .button_for("user:recycle", "用户回收站", &[SYSTEM_ADMIN])
            .button_for("user:import", "导入用户", &[SYSTEM_ADMIN])
            .button_for("user:export", "导出用户", &[SYSTEM_ADMIN]),
    );
    registry.data_rules(MENU, &fields::MANAGED);
    registry.provide(roster::RosterCache::default());
    list::register(registry);
    lookups::register(registry);
    edit::register(registry);
    totp::register(registry);
    lifecycle::register(registry);
    applications::register(registry);
    recycle_bin::register(registry);
    online::register(registry);
}
