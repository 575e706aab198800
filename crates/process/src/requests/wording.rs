//! A request's and a task's state in words.

use crate::entity::instance;
use crate::entity::task::{self, Status};

pub const SYSTEM: &str = "系统";

/// Why a request in this state cannot be acted on.
pub fn standing(status: instance::Status) -> &'static str {
    match status {
        instance::Status::Running => "这份申请正在审批",
        instance::Status::Suspended => "这份申请已被管理员挂起，恢复后才能办理",
        instance::Status::Approved => "这份申请已经审批通过",
        instance::Status::Refused => "这份申请已被拒绝",
        instance::Status::Recalled => "这份申请已被发起人撤回",
        instance::Status::Void => "这份申请已作废",
        instance::Status::Closed => "这份申请已被管理员关闭",
    }
}

/// What a line of history says that its handler did.
pub fn action(row: &task::Model) -> String {
    let target = row.target_name.as_deref().unwrap_or_default();
    match row.status {
        Status::Open if row.assignee_id.is_none() => "待签收".into(),
        Status::Open if row.kind == task::Kind::Submission => "待修改".into(),
        Status::Open if row.kind == task::Kind::FillIn => "待填写".into(),
        Status::Open => "待审批".into(),
        Status::Submitted if row.engine_task.is_some() => "重新提交".into(),
        Status::Submitted => "提交".into(),
        Status::Approved => "同意".into(),
        Status::Refused => "拒绝".into(),
        Status::Returned => format!("退回到“{target}”"),
        Status::Cancelled => "已取消".into(),
        Status::Copied => "收到抄送".into(),
        Status::Filled => "已填写".into(),
        Status::Skipped => "自动通过".into(),
        Status::Lapsed => "自动拒绝".into(),
        Status::PassedOver => "已跳过".into(),
        Status::Transferred => format!("转办给{target}"),
        Status::Delegated => format!("委派给{target}"),
        Status::Reassigned => format!("改派给{target}"),
        Status::Resolved => "完成委派".into(),
        Status::Waiting => format!("请{target}先审批"),
        Status::SignerAdded => format!("加签{target}"),
        Status::SignerRemoved => format!("减签{target}"),
        Status::TakenBack => "取回".into(),
        Status::Urged => format!("催办{target}"),
        Status::Suspended => "挂起".into(),
        Status::Resumed => "恢复".into(),
        Status::Closed => "关闭".into(),
        Status::Voided => "作废".into(),
        Status::RecallAsked => "申请撤回".into(),
        Status::RecallDeclined => "不同意撤回".into(),
        Status::Recalled if row.target_name.is_some() => format!("同意{target}撤回"),
        Status::Recalled => "撤回".into(),
        Status::Migrated => format!("迁移到{target}"),
        Status::Jumped => format!("跳转到“{target}”"),
    }
}

/// Why the caller has nothing to do with a task.
pub fn nothing_to_do(row: &task::Model, request: &instance::Model, caller_id: &str) -> String {
    let who = if row.is_assigned_to(caller_id) { "您" } else { &row.handler_name };
    match row.status {
        Status::Open if row.paused => standing(instance::Status::Suspended).into(),
        Status::Open if row.assignee_id.is_none() => format!("该任务正等待{who}签收"),
        Status::Open if row.pool.is_some() => format!("该任务已被{who}签收"),
        Status::Open => format!("该任务正由{who}办理"),
        Status::Approved if row.undone => format!("{who}曾同意这份申请，该意见已因退回或取回而失效"),
        Status::Submitted => format!("{who}已提交这份申请"),
        Status::Approved => format!("{who}已同意这份申请"),
        Status::Refused => format!("{who}已拒绝这份申请"),
        Status::Returned => format!("{who}已退回这份申请"),
        Status::Filled => format!("{who}已填写并提交"),
        Status::Cancelled if row.end_time == request.end_time => {
            format!("{}，该任务已取消", standing(request.status))
        }
        Status::Cancelled => "该任务已取消：申请已被退回、取回或因超时转走，或已由其他人办理".into(),
        Status::Skipped => "该任务已自动通过，无需办理".into(),
        Status::Lapsed => "该任务超过办理期限，已自动拒绝".into(),
        Status::PassedOver => "该任务已被跳过，无需办理".into(),
        Status::Copied => format!("这份申请抄送给{who}，无需办理"),
        Status::Reassigned => format!("该任务已{}", action(row)),
        _ => format!("{who}已{}", action(row)),
    }
}
