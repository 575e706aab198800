import { Progress, Tag } from 'antd';
import styles from './Run.module.css';
import { RUN_STATUSES } from './runs';
import type { Run } from './runs';

function RunStatus({ run }: { run: Run }) {
  if (run.rulesUnmatched) return <Tag color="red">规则失效</Tag>;
  const { label, color } = RUN_STATUSES[run.status];
  return <Tag color={color}>{label}</Tag>;
}

/** How far a run has come, or how it ended. */
export function RunProgress({ run }: { run: Run }) {
  const { added, updated, unchanged, failed, found } = run;
  const done = added + updated + unchanged + failed;
  const counts = Object.entries({ 新增: added, 更新: updated, 未变: unchanged, 失败: failed })
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${label} ${count}`);
  return (
    <div className={styles.progress}>
      <RunStatus run={run} /> {counts.join('，')}
      {run.status === 'running' && (
        <Progress
          aria-label="同步进度"
          size="small"
          status="active"
          percent={found ? Math.min(100, (100 * done) / found) : 0}
          format={() => found > 0 && `${Math.min(done, found)}/${found}`}
        />
      )}
      {run.message && <div className={styles.note}>{run.message}</div>}
    </div>
  );
}
