use crate::condition::Incalculable;
use crate::{Button, Query};

/// Why a command changed nothing. The messages are written for the person who gave it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// Not final: add the answer to the facts and give the command again.
    #[error("尚未查询审批人")]
    Unresolved(Query),
    #[error("任务不存在")]
    UnknownTask,
    #[error("该任务不由您办理")]
    NotYours,
    #[error("您的账号已冻结或删除，不能办理")]
    Gone,
    #[error("请先签收该任务")]
    Unclaimed,
    #[error("该任务已被 {0} 签收")]
    ClaimedBy(String),
    #[error("该任务是直接指派的，不能取消签收")]
    NotPooled,
    #[error("该任务已经办理过了")]
    AlreadyHandled,
    #[error("该任务已交给其他人办理")]
    HandedOn,
    #[error("该任务已被减签或跳过，无需再办理")]
    Withdrawn,
    #[error("该任务已取消：申请已被退回、已结束，或已由其他人办理")]
    Cancelled,
    #[error("还没有轮到该任务办理")]
    NotYet,
    #[error("该申请已经结束")]
    Ended,
    #[error("退回给发起人的申请只能修改后重新提交")]
    StarterOnlyResubmits,
    #[error("该任务不能{}", .0.label())]
    NotOffered(Button),
    #[error("该节点不能由发起人自己审批")]
    NotForStarter,
    #[error("请选择人员")]
    NobodyNamed,
    #[error("不能选择自己")]
    Oneself,
    #[error("所选人员的账号已冻结或删除")]
    NamedUserGone,
    #[error("所选人员已经是该节点的审批人")]
    AlreadySigner,
    #[error("您已经是该节点的审批人，这项任务请由其他同事签收")]
    SecondVote,
    #[error("一个节点最多 {0} 位审批人")]
    TooManySigners(usize),
    #[error("只能减去同一节点中其他尚未办理的审批人；发起人和被加签的人只能减去自己加签的人")]
    NotRemovable,
    #[error("减签后同意票将不可能达到要求")]
    VoteWouldBeLost,
    #[error("请选择“{label}”的办理人")]
    ChoiceNeeded { node: String, label: String },
    #[error("“{0}”的办理人不由您指定")]
    NotYourChoice(String),
    #[error("“{0}”没有符合条件的分支，请检查填写的内容或联系管理员")]
    NoBranch(String),
    #[error("“{0}”的条件无法计算：{1}")]
    Incalculable(String, Incalculable),
    #[error("“{0}”找不到审批人，也没有可以代办的管理员")]
    NobodyFound(String),
    #[error("流程在“{0}”反复自动跳过，无法继续，请联系管理员")]
    EndlessSkipping(String),
    #[error("该申请经过的步骤已达 {0} 个，无法继续，请联系管理员关闭")]
    TooLong(usize),
    #[error("不能退回到“{0}”：只能退回到本任务之前办理过的节点")]
    NotACause(String),
    #[error("不能退回到“{0}”：退回后其他分支将无法正常汇合")]
    NotARun(String),
    #[error("不能退回到“{0}”：该节点现在没有办理人")]
    NobodyToReturnTo(String),
    #[error("不能取回：{0}")]
    CannotTakeBack(&'static str),
    #[error("不能跳转到“{0}”：{1}")]
    CannotSkip(String, &'static str),
    #[error("不能迁移：{0}")]
    CannotMigrate(String),
    #[error("“{0}”会被同时执行两次，请联系管理员修改流程")]
    Collision(String),
    #[error("审批记录与流程定义不一致（{0}）")]
    Mismatch(String),
}
