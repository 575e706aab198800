import { Tag } from 'antd';
import type { Schemas } from '@/api/client';
import { REQUEST_STATUS } from '@/shared/requestStatus';

type Status = Schemas['ProcessTaskStatus'];

/** What became of a task, for those in the list of done ones. A history brings its own words. */
export const OUTCOMES: Partial<Record<Status, string>> = {
  approved: '已同意',
  refused: '已拒绝',
  returned: '已退回',
  filled: '已填写',
  transferred: '已转办',
  delegated: '已委派',
  resolved: '已回复',
  waiting: '已加签',
};

export const TONES: Partial<Record<Status, 'blue' | 'green' | 'red' | 'orange'>> = {
  open: 'blue',
  submitted: 'green',
  approved: 'green',
  filled: 'green',
  resolved: 'green',
  refused: 'red',
  lapsed: 'red',
  returned: 'orange',
  urged: 'orange',
  recallAsked: 'orange',
};

export function RequestTag({ status }: { status: Schemas['RequestStatus'] }) {
  const { label, color } = REQUEST_STATUS[status];
  return <Tag color={color}>{label}</Tag>;
}
