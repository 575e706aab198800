//! Findings about how the server was set up, and about what only a person can judge.

use platform::prelude::*;
use platform::secret::SecretKey;
use platform::settings::Settings;
use platform::text::some_names;

use super::finding::{Finding, Topic};

pub fn findings(ctx: &Ctx) -> Vec<Finding> {
    let (app, settings) = (&ctx.app, ctx.app.settings());
    let days = settings.audit_retention_days;
    let registration = if settings.registration {
        "访客可以提交注册申请，经管理员审核后才能登录"
    } else {
        "已关闭"
    };
    vec![
        (Topic::Intrusion.judged("自助注册", !settings.registration, registration))
            .advise("在服务器的设置文件中写 registration = false"),
        proxy(ctx),
        Topic::Audit.judged(
            "日志保存期限",
            days >= 180,
            format!("保存 {days} 天，任何人都不能在系统中修改或删除"),
        ),
        transport(settings),
        key(app),
        (Topic::Intrusion.manual("主机与补丁", "本系统看不到操作系统、数据库和防火墙的配置"))
            .advise("核查主机加固、恶意代码防范、漏洞扫描和补丁记录"),
        (Topic::Confidentiality.manual("数据的存储加密", "业务数据、附件和备份本身不加密；未使用国密算法"))
            .advise("核查磁盘或数据库是否加密，以及是否需要通过商用密码应用安全性评估"),
    ]
}

fn transport(settings: &Settings) -> Finding {
    const CONTROL: &str = "传输加密";
    if settings.serves_tls() {
        return Topic::Confidentiality.judged(
            CONTROL,
            true,
            "本系统直接提供 HTTPS，并发送 HSTS 等安全响应头",
        );
    }
    if settings.is_https() {
        let finding = Topic::Confidentiality.manual(CONTROL, "public_url 是 HTTPS 地址，由反向代理负责加密");
        return finding.advise("确认代理只接受 TLS 1.2 及以上，且本系统的端口不能被直接访问");
    }
    (Topic::Confidentiality.judged(CONTROL, false, "没有配置 HTTPS，密码和数据可能以明文传输"))
        .advise("设置 tls_cert 和 tls_key；如果已由反向代理加密，请把 public_url 设为它的 HTTPS 地址")
}

/// Judged by this very request: an unlisted proxy makes everyone seem to come from its own address.
fn proxy(ctx: &Ctx) -> Finding {
    let trusted = &ctx.app.settings().trusted_proxies;
    let listed = some_names(trusted.iter().cloned().map(String::from));
    let (is_met, found) = match trusted.is_empty() {
        true if ctx.headers.contains_key("x-forwarded-for") => {
            (false, format!("请求经过了未受信任的代理，日志和地址限制看到的都是 {}", ctx.ip))
        }
        true => (true, format!("不采信代理头，您的地址是 {}", ctx.ip)),
        false if trusted.iter().any(|range| range.is_everywhere()) => {
            (false, "任何来源的代理头都被采信，客户端可以冒充任意地址".into())
        }
        false => (true, format!("只采信 {listed} 的代理头，您的地址是 {}", ctx.ip)),
    };
    Topic::Audit.judged("客户端地址", is_met, found).advise("在 trusted_proxies 中只列出反向代理的地址")
}

fn key(app: &App) -> Finding {
    const CONTROL: &str = "凭据加密与密钥";
    let settings = app.settings();
    let found = |place: &str| format!("密钥（指纹 {}）{place}", app.secret().fingerprint());
    let finding = match &settings.secret_key {
        Some(_) => {
            Topic::Confidentiality.judged(CONTROL, true, found("由 secret_key 设置提供，不在数据库和备份中"))
        }
        None if is_readable_by_others(&SecretKey::file(settings)) => Topic::Confidentiality.judged(
            CONTROL,
            false,
            found("所在的 secret.key 可以被主机上的其他用户读取"),
        ),
        None => {
            Topic::Confidentiality.manual(CONTROL, found("在数据目录的 secret.key 中，不在数据库和备份中"))
        }
    };
    finding.advise("确认 secret.key 的权限为 600，并在备份之外另存一份")
}

#[cfg(unix)]
fn is_readable_by_others(file: &std::path::Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|about| about.permissions().mode() & 0o044 != 0)
}

#[cfg(not(unix))]
fn is_readable_by_others(_: &std::path::Path) -> bool {
    false
}
