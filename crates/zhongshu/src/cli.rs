//! The command line.

use std::path::PathBuf;

use admin::first_start::{self, FirstStart};
use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};
use platform::App;
use platform::secret::SecretKey;
use platform::settings::Settings;

use crate::server::Server;

#[derive(Parser)]
#[command(version, about = "中枢：权限管理、审批与项目采集")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// 迁移数据库并启动服务
    Serve {
        /// 监听地址 [默认：127.0.0.1:8080]
        #[arg(long, value_name = "ADDRESS")]
        listen: Option<String>,
        /// 在空数据库中填入示例数据，并显示示例账号
        #[arg(long)]
        demo: bool,
        #[command(flatten)]
        storage: Storage,
    },
    /// 读取一份已保存的公告（HTML 或纯文本），以 JSON 输出其字段
    Extract {
        file: PathBuf,
        /// 列表页上的标题，在公告自身没有标题时使用
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
    },
    /// 把一个地址或网段加入管理员的允许地址，用于管理员都无法登录时
    AllowAddress {
        address: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// 把数据和文件备份为一个带校验的文件，服务运行时也可使用
    Backup {
        /// 要写入的文件，如 zhongshu.tar.gz
        file: PathBuf,
        #[command(flatten)]
        storage: Storage,
    },
    /// 把备份恢复到空的 SQLite 或 PostgreSQL 数据库
    Restore {
        file: PathBuf,
        /// 只校验备份和密钥，不写入任何内容
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        storage: Storage,
    },
    /// 审计日志
    #[command(subcommand)]
    Audit(AuditCommand),
    /// 解除三员分立，恢复 admin 账号并生成一次性密码
    RecoverAdmin {
        /// 原因，记入日志并通知各管理员
        #[arg(long, value_name = "TEXT", value_parser = crate::audit::reason)]
        reason: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// 为账号生成一次性密码，并解除锁定
    ResetPassword {
        user: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// 清除账号的动态口令和恢复码，用于验证器丢失且没有其他管理员时
    ResetTotp {
        user: String,
        #[command(flatten)]
        storage: Storage,
    },
}

#[derive(Subcommand)]
enum AuditCommand {
    /// 校验日志，指出第一条被改动或缺失的记录
    Verify {
        /// 改为校验一份导出的日志（xlsx 或 CSV）
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
        #[command(flatten)]
        storage: Storage,
    },
    /// 查明问题或丢失密钥之后，从最新一条日志起重新开始校验
    Restart {
        /// 原因，记入日志
        #[arg(long, value_name = "TEXT", value_parser = crate::audit::reason)]
        reason: String,
        #[command(flatten)]
        storage: Storage,
    },
}

#[derive(Args)]
struct Storage {
    /// 配置文件 [默认：zhongshu.toml，如果存在]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// 数据目录 [默认：data]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<String>,
    /// PostgreSQL 地址；不指定则使用数据目录中的 SQLite
    #[arg(long, value_name = "URL")]
    database_url: Option<String>,
}

impl Storage {
    fn settings(self, flags: &[(&str, Option<String>)]) -> Result<Settings> {
        let own = [("data_dir", self.data_dir), ("database_url", self.database_url)];
        Settings::load(self.config.as_deref(), &[flags, &own].concat())
    }
}

#[tokio::main]
pub async fn run() -> Result<()> {
    match Cli::parse().command {
        Command::Serve { listen, demo, storage } => {
            serve(storage.settings(&[("listen", listen), ("demo", demo.then(|| "true".into()))])?).await
        }
        Command::Backup { file, storage } => {
            crate::archives::back_up(storage.settings(&[])?, file, stop_signal()?).await
        }
        Command::Restore { file, check, storage } => {
            let request = backup::Restore { file, check_only: check };
            crate::archives::restore(storage.settings(&[])?, request, stop_signal()?).await
        }
        Command::Audit(AuditCommand::Verify { file, storage }) => {
            crate::audit::verify(storage.settings(&[])?, file).await
        }
        Command::Audit(AuditCommand::Restart { reason, storage }) => {
            crate::audit::restart(storage.settings(&[])?, &reason).await
        }
        Command::RecoverAdmin { reason, storage } => {
            crate::audit::recover_admin(storage.settings(&[])?, &reason).await
        }
        Command::Extract { file, title } => crate::saved_notice::print(&file, title),
        Command::AllowAddress { address, storage } => allow_address(storage.settings(&[])?, &address).await,
        Command::ResetPassword { user, storage } => reset_password(storage.settings(&[])?, &user).await,
        Command::ResetTotp { user, storage } => reset_totp(storage.settings(&[])?, &user).await,
    }
}

async fn serve(settings: Settings) -> Result<()> {
    crate::logging::start(&settings)?;
    let stop = stop_signal()?;
    let server = Server::start(settings, crate::registry()).await?;
    println!("{}", banner(&server).await?);
    stop.await;
    tracing::info!("stopping");
    server.app.drain().await;
    server.stop().await
}

async fn banner(server: &Server) -> Result<String> {
    let (app, admin) = (&server.app, first_start::ADMIN);
    let scheme = if app.settings().serves_tls() { "https" } else { "http" };
    let mut lines = vec![format!("中枢已启动：{scheme}://{}/", server.address)];
    match &server.first_start {
        FirstStart::WithOneTimePassword(password) => {
            lines.push(format!("管理员账号 {admin}，初始密码 {password} （只显示这一次，首次登录时须修改）"));
        }
        FirstStart::WithGivenPassword => {
            lines.push(format!("管理员账号 {admin}，密码为 ZHONGSHU_ADMIN_PASSWORD"))
        }
        FirstStart::No => {}
    }
    if app.settings().demo && admin::demo::is_present(app).await? {
        let given = app.settings().admin_password.as_ref().map(|_| "ZHONGSHU_ADMIN_PASSWORD".into());
        lines.push(format!("示例账号，密码均为 {}", given.unwrap_or_else(|| admin::demo::password(app))));
        let accounts = admin::demo::ACCOUNTS.iter();
        lines.extend(
            accounts.map(|account| {
                format!("  {:<10}{}（{}）", account.username, account.realname, account.purpose)
            }),
        );
    } else if app.settings().demo {
        lines.push("数据库中已有数据，未填入示例数据".into());
    }
    Ok(lines.join("\n"))
}

/// Listens from the moment it is called, so that a signal during start-up is not lost.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

/// For a command that must not create a database or a key by mistake.
pub(crate) async fn open_existing(settings: Settings) -> Result<App> {
    let exists = settings.database_url.is_some() || settings.sqlite_file().exists();
    ensure!(exists, "{} 中没有数据库，请用 --data-dir 或 --database-url 指明", settings.data_dir.display());
    let (has_key, key_file) = (SecretKey::existing(&settings)?.is_some(), SecretKey::file(&settings));
    ensure!(has_key, "没有找到密钥 {}，请用 --data-dir 指明，或设置 ZHONGSHU_SECRET_KEY", key_file.display());
    App::open(settings, crate::registry()).await
}

async fn allow_address(settings: Settings, address: &str) -> Result<()> {
    let app = open_existing(settings).await?;
    let allowed = admin::security::allow_address(&app, address).await?;
    println!("管理员现在可以从这些地址登录：{}", allowed.join("、"));
    Ok(app.stop().await?)
}

async fn reset_totp(settings: Settings, user: &str) -> Result<()> {
    let app = open_existing(settings).await?;
    admin::recovery::reset_totp(&app, user).await?;
    println!("已清除 {user} 的动态口令和恢复码，登录后请重新绑定");
    Ok(app.stop().await?)
}

async fn reset_password(settings: Settings, user: &str) -> Result<()> {
    let app = open_existing(settings).await?;
    let password = admin::recovery::reset_password(&app, user).await?;
    println!("{user} 的一次性密码 {password} （登录时须修改）");
    Ok(app.stop().await?)
}
