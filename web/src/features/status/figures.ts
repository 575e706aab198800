import type { Schemas } from '@/api/client';
import { formatSize } from '@/shared/files/storedFiles';

export type Node = Schemas['RunningNode'];
export type Queue = Schemas['JobQueue'];

export const POLL_MS = 5000;
/** A job that has been due for longer finds no node with room for it. */
export const LATE_SECONDS = 60;
const LOW_DISK_SHARE = 0.1;
/** However large the disk, this much room is enough. */
const AMPLE_DISK_BYTES = 20 * 1024 ** 3;

export const total = (queues: Queue[], state: 'failed' | 'retrying') =>
  queues.reduce((sum, queue) => sum + queue[state], 0);

export function span(seconds: number) {
  if (seconds < 60) return `${seconds} 秒`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} 分钟`;
  if (seconds < 86_400) return `${Math.floor(seconds / 3600)} 小时`;
  return `${Math.floor(seconds / 86_400)} 天`;
}

/** 每小时 rather than 每 1 小时. */
export const every = (seconds: number) => `每 ${span(seconds)}`.replace(' 1 ', '');

export const isLowOnDisk = ({ diskFreeBytes: free, diskSizeBytes: size }: Node) =>
  free != null && size != null && free < Math.min(size * LOW_DISK_SHARE, AMPLE_DISK_BYTES);

/** What an administrator should look into. */
export function concernsOf(nodes: Node[], queues: Queue[]) {
  const failed = total(queues, 'failed');
  const stumbling = queues.filter((queue) => queue.everySeconds && queue.retrying > 0);
  const late = queues.filter((queue) => queue.delaySeconds > LATE_SECONDS);
  const versions = new Set(nodes.map((node) => node.version));
  return [
    ...nodes
      .filter(isLowOnDisk)
      .map((node) => `${node.host} 的磁盘只剩 ${formatSize(node.diskFreeBytes ?? 0)}`),
    ...(failed > 0 ? [`${failed} 个后台任务已失败`] : []),
    ...stumbling.map(({ name }) => `“${name}”上次没有成功`),
    ...late.map(({ name, delaySeconds }) => `“${name}”已排队 ${span(delaySeconds)}`),
    ...(versions.size > 1 ? [`各节点的版本不一致（${[...versions].join('、')}）`] : []),
  ];
}
