import { Table, Tag, Typography } from 'antd';
import type { TableColumnsType } from 'antd';
import { every, LATE_SECONDS, span } from './figures';
import type { Queue } from './figures';
import styles from './Status.module.css';

const STATES = [
  ['failed', '已失败', 'red'],
  ['retrying', '等待重试', 'orange'],
  ['running', '运行中', 'blue'],
  ['due', '排队中', undefined],
  ['scheduled', '未到时间', undefined],
] as const;

function States({ queue }: { queue: Queue }) {
  // A recurring job always has its next run scheduled, which says nothing.
  const shown = STATES.filter(
    ([state]) => queue[state] > 0 && !(state === 'scheduled' && queue.everySeconds),
  );
  if (shown.length === 0) return <Typography.Text type="secondary">空闲</Typography.Text>;
  return (
    <div className={styles.states}>
      {shown.map(([state, label, color]) => (
        <Tag key={state} color={color}>
          {label} {queue[state]}
        </Tag>
      ))}
      {queue.delaySeconds > LATE_SECONDS && (
        <Tag color="orange">已等 {span(queue.delaySeconds)}</Tag>
      )}
    </div>
  );
}

const columns: TableColumnsType<Queue> = [
  { title: '任务', dataIndex: 'name' },
  { title: '状态', width: '40%', render: (_, queue) => <States queue={queue} /> },
  {
    title: '频率',
    responsive: ['md'],
    render: (_, { everySeconds }) => (everySeconds ? every(everySeconds) : '需要时'),
  },
  { title: '下次运行', dataIndex: 'nextTime', responsive: ['md'], width: 180 },
];

const troubleFirst = (a: Queue, b: Queue) => b.failed - a.failed || b.retrying - a.retrying;

export const JobQueues = ({ queues }: { queues: Queue[] }) => (
  <Table
    size="small"
    rowKey="kind"
    columns={columns}
    dataSource={queues.toSorted(troubleFirst)}
    pagination={false}
  />
);
