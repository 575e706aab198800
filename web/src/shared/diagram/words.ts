import { conditionText } from './condition/words';
import { isTask } from './graph';
import type { Approver, Flow, Node, StepState, Task, Wait } from './graph';
import { labelOf } from './names';
import type { Names } from './names';

export const STATE_NAMES: Record<StepState, string> = {
  done: '已完成',
  current: '当前',
  undone: '已撤销',
  skipped: '已跳过',
  failed: '未通过',
};

export const TIME_UNITS = [
  { seconds: 86_400, name: '天' },
  { seconds: 3600, name: '小时' },
  { seconds: 60, name: '分钟' },
  { seconds: 1, name: '秒' },
] as const;

/** In at most `parts` neighbouring units, such as 1 天 2 小时. */
export function durationText(seconds: number, parts: number = TIME_UNITS.length) {
  let left = Math.round(seconds);
  const counts = TIME_UNITS.map((unit) => {
    const count = Math.floor(left / unit.seconds);
    left %= unit.seconds;
    return count > 0 ? `${count} ${unit.name}` : '';
  });
  const first = counts.findIndex(Boolean);
  return first < 0
    ? '0 秒'
    : counts
        .slice(first, first + parts)
        .filter(Boolean)
        .join(' ');
}

export const levelText = (level: number) =>
  level === 1 ? '发起人所在部门' : `上${'一两三四五六七八九'[level - 2] ?? level - 1}级部门`;

function approverText(rule: Approver, names: Names) {
  switch (rule.type) {
    case 'user':
      return names.user(rule.username);
    case 'role':
      return `角色“${names.role(rule.code)}”`;
    case 'position':
      return `职务“${names.position(rule.code)}”`;
    case 'department':
      return `${names.department(rule.id)}成员`;
    case 'administrator':
      return '流程管理员';
    case 'starter':
      return '发起人本人';
    case 'departmentHead':
      return rule.level === 1 ? '部门负责人' : `${levelText(rule.level)}负责人`;
    case 'departmentHeads':
      return `连续 ${rule.levels} 级部门负责人`;
    case 'field':
      return `表单中的“${labelOf(names, rule.key)}”`;
    case 'departmentField':
      return `“${labelOf(names, rule.key)}”的成员`;
    case 'chosenByStarter':
      return '发起人自选';
    case 'chosenByPrevious':
      return '上一步办理人指定';
  }
}

export const goesLevelByLevel = ({ approvers }: Task) =>
  approvers.some(({ type }) => type === 'departmentHeads');

const ONE_TASK: Approver['type'][] = [
  'role',
  'position',
  'department',
  'administrator',
  'starter',
  'user',
];

/** How a step is decided, where it can have more than one task. */
function votingText(task: Task) {
  const { approvers, voting } = task;
  const verb = task.type === 'fillIn' ? '办理' : '同意';
  const [first] = approvers;
  if (approvers.length === 1 && first && ONE_TASK.includes(first.type)) return '';
  if (goesLevelByLevel(task)) return '逐级办理';
  switch (voting.type) {
    case 'all':
      return `须全部${verb}`;
    case 'any':
      return `一人${verb}即可`;
    case 'inOrder':
      return `依次${verb}`;
    case 'count':
      return `${voting.count} 人${verb}即可`;
    case 'share': {
      const { numerator, denominator, strict } = voting;
      const percent = (numerator * 100) / denominator;
      const share = Number.isInteger(percent) ? `${percent}%` : `${numerator}/${denominator}`;
      return `${strict ? '超过' : '达到'} ${share} ${verb}`;
    }
  }
}

const DUE_ACTIONS = {
  remind: '提醒',
  escalate: '转给上级',
  approve: '自动同意',
  refuse: '自动拒绝',
} as const;

const waitText = (wait: Wait, names: Names) =>
  wait.type === 'duration'
    ? `${durationText(wait.seconds)}后`
    : `到“${labelOf(names, wait.key)}”时`;

const peopleText = (rules: Approver[], names: Names) =>
  rules.map((rule) => approverText(rule, names)).join('、');

/** Who or what a node's card shows, and in smaller print how. `unset` asks for something. */
export interface Summary {
  main: string;
  detail?: string;
  unset?: boolean;
}

export function summaryOf(node: Node, names: Names): Summary {
  if (isTask(node)) {
    const { approvers, due } = node;
    if (approvers.length === 0)
      return { main: `请选择${node.type === 'fillIn' ? '填写人' : '审批人'}`, unset: true };
    const late = due && `${durationText(due.seconds)}未办${DUE_ACTIONS[due.action]}`;
    return {
      main: peopleText(approvers, names),
      detail: [votingText(node), late].filter(Boolean).join('，'),
    };
  }
  switch (node.type) {
    case 'start':
      return { main: '发起人' };
    case 'cc':
      return node.recipients.length > 0
        ? { main: peopleText(node.recipients, names) }
        : { main: '请选择抄送人', unset: true };
    case 'timer':
      return { main: `${waitText(node.wait, names)}继续` };
    case 'boundaryTimer':
      return {
        main: `${waitText(node.after, names)}仍未办完`,
        detail: node.interrupting ? '取消原步骤，改走这里' : '原步骤照常，另走这里',
      };
    case 'webhook':
      // The rest of an address often holds a key.
      return node.url
        ? { main: `发送到 ${/^\w+:\/\/(?:[^/?#]*@)?([^/?#]+)/.exec(node.url)?.[1] ?? '外部系统'}` }
        : { main: '请填写接收地址', unset: true };
    case 'terminate':
      return { main: node.parent ? '终止子流程' : node.verdict === 'approved' ? '通过' : '拒绝' };
    case 'pass':
      return { main: '直接通过' };
    case 'placeholder':
      return { main: node.reason, unset: true };
    default:
      return { main: '' };
  }
}

/** When a flow is taken. `conditional` says that it leaves a gateway that chooses. */
export function flowSummary(flow: Flow, conditional: boolean, names: Names): Summary {
  if (flow.unsupported) return { main: `无法识别：${flow.unsupported}`, unset: true };
  if (flow.otherwise) return { main: '其他情况' };
  if (flow.condition == null) return { main: conditional ? '任何情况' : '' };
  const main = conditionText(flow.condition, names);
  return main ? { main } : { main: '请设置条件', unset: true };
}
