import { CheckCircleOutlined, ExclamationCircleOutlined, SyncOutlined } from '@ant-design/icons';
import type { DraftState } from '../draft/Draft';
import styles from './Fill.module.css';

function describe({ status, refusal, clashes, id, finished }: DraftState) {
  const trouble = (text: string) => ({ text, Icon: ExclamationCircleOutlined, isTrouble: true });
  if (clashes.length > 0) return trouble('有冲突，尚未保存');
  if (finished) {
    // Changes that wait for 保存 are no fault, unless saving them has failed.
    if (status === 'saving' || status === 'failed')
      return { ...trouble('有修改，尚未保存'), isTrouble: status === 'failed' };
    return { text: '修改后请点“保存”', Icon: undefined, isTrouble: false };
  }
  if (status === 'failed') return trouble(`未保存：${refusal ?? '连接恢复后会自动重试'}`);
  if (status === 'saving') return { text: '正在保存…', Icon: SyncOutlined, isTrouble: false };
  const text = id ? '已自动保存' : '填写的内容会自动保存';
  return { text, Icon: id && CheckCircleOutlined, isTrouble: false };
}

/** Only trouble is read out: the rest changes with every pause in typing. */
export function SaveStatus(state: DraftState) {
  const { text, Icon, isTrouble } = describe(state);
  return (
    <output
      aria-label="保存状态"
      aria-live={isTrouble ? 'polite' : 'off'}
      className={styles.status}
      data-trouble={isTrouble || undefined}
    >
      {Icon && <Icon aria-hidden />}
      {text}
    </output>
  );
}
