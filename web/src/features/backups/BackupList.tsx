import { ClockCircleOutlined, SaveOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Typography } from 'antd';
import { useState } from 'react';
import { api } from '@/api/client';
import type { Schemas } from '@/api/client';
import { BASE_PATH } from '@/api/transport';
import { formatSize } from '@/shared/files/storedFiles';
import { ListPage } from '@/shared/list/ListPage';
import type { Actions, Column } from '@/shared/list/types';
import styles from './Backups.module.css';
import { Overview } from './Overview';
import { PlanForm } from './PlanForm';

type Backup = Schemas['Backup'];

const isRunning = ({ status }: Backup) => status === 'running';

function Contents({ rowCount, fileCount, problem }: Backup) {
  return (
    <>
      {rowCount != null && `${rowCount.toLocaleString()} 行数据，${fileCount} 个文件`}
      {problem && (
        <Typography.Text type="danger" className={styles.problem}>
          {problem}
        </Typography.Text>
      )}
    </>
  );
}

const columns: Column<Backup>[] = [
  { key: 'createTime', title: '开始时间', width: 170, sortable: true },
  {
    key: 'status',
    title: '状态',
    width: 96,
    card: 'badge',
    choices: [
      { value: 'running', label: '备份中', color: 'processing' },
      { value: 'complete', label: '成功', color: 'success' },
      { value: 'incomplete', label: '缺少文件', color: 'warning' },
      { value: 'failed', label: '失败', color: 'error' },
    ],
  },
  {
    key: 'createBy',
    title: '方式',
    width: 140,
    render: (row) => (row.scheduled ? '定时' : `手动（${row.createBy}）`),
  },
  { key: 'size', title: '大小', width: 100, render: ({ size }) => size && formatSize(size) },
  { key: 'contents', title: '内容', render: (row) => !isRunning(row) && <Contents {...row} /> },
  { key: 'name', title: '文件名', width: 310, render: ({ name, size }) => size && name },
  { key: 'endTime', title: '结束时间', hidden: true },
];

/** An archive may not fit in memory, so the browser fetches it itself, and could not show a refusal. */
async function download({ id, name }: Backup) {
  await api.get('/sys/backup/checkDownload', { id });
  const href = `${BASE_PATH}/sys/backup/download?id=${id}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

const rowActions = (row: Backup): Actions => [
  row.size && {
    label: '下载',
    auth: 'backup:download',
    confirm: '下载这份备份？',
    detail: '备份未加密，含有全部数据，请妥善保管。下载会记入日志，并通知安全管理员和审计管理员。',
    run: () => download(row),
  },
  !isRunning(row) && {
    label: '删除',
    auth: 'backup:delete',
    danger: true,
    confirm: `删除 ${row.createTime} 的备份？`,
    detail: '删除后无法找回。',
    run: () => api.call('delete', '/sys/backup/delete', { params: { id: row.id } }),
  },
];

export default function BackupList() {
  const [plan, setPlan] = useState<Schemas['BackupOverview']>();
  const overview = useQuery({
    queryKey: ['backup plan'],
    queryFn: ({ signal }) => api.get('/sys/backup/plan', {}, { signal }),
  });
  return (
    <>
      <ListPage
        name="backup"
        // The overview follows the list, which is what notices that a backup has ended.
        fetch={(query, options) =>
          api.get('/sys/backup/list', query, options).finally(() => void overview.refetch())
        }
        poll={(rows) => rows.some(isRunning) && 1000}
        columns={columns}
        header={<Overview query={overview} />}
        emptyText="这里还没有备份"
        actions={[
          {
            label: '立即备份',
            auth: 'backup:add',
            primary: true,
            icon: <SaveOutlined />,
            run: () => api.call('post', '/sys/backup/add'),
          },
          {
            label: '定时备份',
            auth: 'backup:plan',
            icon: <ClockCircleOutlined />,
            disabled: !overview.data,
            onClick: () => setPlan(overview.data),
          },
        ]}
        rowActions={rowActions}
      />
      {plan && <PlanForm plan={plan} onClose={() => setPlan(undefined)} />}
    </>
  );
}
