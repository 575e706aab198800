import { Button, Flex, Pagination, Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Dialog } from '../Dialog';
import type { Row } from '../grid/model/types';
import { FieldValue } from './FieldValue';
import { entered, rowsOf } from './model/values';
import type { FormField, RecordData } from './types';
import { placeOf } from './model/merge';
import type { Clash } from './model/merge';
import styles from './ClashDialog.module.css';

const PAGE_SIZE = 20;

interface ClashDialogProps {
  fields: FormField[];
  values: RecordData;
  clashes: Clash[];
  /** Who saved, and all that they changed. */
  news?: { by: string; changes: string[] };
  okText?: string;
  cancelText?: string;
  onSettle: (theirs: Clash[]) => void;
  onClose: () => void;
}

function rowText(grid: FormField, row: Row | undefined): ReactNode {
  if (!row) return '删除这一行';
  const filled = entered(grid.columns).filter(({ key, type }) => row[key] && type !== 'hidden');
  return filled.map((column) => (
    <div key={column.key}>
      {column.label}：<FieldValue field={column} value={row[column.key]} />
    </div>
  ));
}

function sidesOf(field: FormField, values: RecordData, { rowId, column, theirs }: Clash) {
  const both = (shown: FormField, mine: unknown) => ({
    mine: <FieldValue field={shown} value={mine} />,
    theirs: <FieldValue field={shown} value={theirs} />,
  });
  if (!rowId) return { title: field.label, ...both(field, values[field.key]) };
  const rows = rowsOf(values[field.key]);
  const index = rows.findIndex(({ id }) => id === rowId);
  const title = `${field.label}${index < 0 ? '中的一行' : `第 ${index + 1} 行`}`;
  const cell = field.columns?.find(({ key }) => key === column);
  if (cell) return { title: `${title} ${cell.label}`, ...both(cell, rows[index]?.[cell.key]) };
  return { title, mine: rowText(field, rows[index]), theirs: rowText(field, theirs as Row) };
}

/** Lets the user choose, place by place, between their own edit and a colleague's. */
export function ClashDialog({ fields, values, clashes, news, ...dialog }: ClashDialogProps) {
  const [yielded, setYielded] = useState<Record<string, boolean>>({});
  const [page, setPage] = useState(1);
  const other = news?.by ?? '对方';
  const chooseAll = (theirs: boolean) =>
    setYielded(Object.fromEntries(clashes.map((clash) => [placeOf(clash), theirs])));

  function choice(clash: Clash) {
    const field = fields.find(({ key }) => key === clash.key);
    if (!field) return null;
    const { title, mine, theirs } = sidesOf(field, values, clash);
    const place = placeOf(clash);
    const side = (value: boolean, who: string, content: ReactNode) => (
      <Radio value={value} className={styles.side}>
        <small>{who}</small>
        <div>{content}</div>
      </Radio>
    );
    return (
      <div key={place}>
        <strong>{title}</strong>
        <Radio.Group
          aria-label={title}
          className={styles.sides}
          value={!!yielded[place]}
          onChange={({ target }) => setYielded({ ...yielded, [place]: target.value })}
        >
          {side(false, '我填写的', mine)}
          {side(true, `${other}保存的`, theirs)}
        </Radio.Group>
      </div>
    );
  }

  return (
    <Dialog
      open
      width={720}
      title="处理冲突"
      okText={dialog.okText ?? '按所选保存'}
      cancelText={dialog.cancelText ?? '稍后处理'}
      onOk={() => dialog.onSettle(clashes.filter((clash) => yielded[placeOf(clash)]))}
      onCancel={dialog.onClose}
    >
      <Flex vertical gap={16}>
        <div>
          {news && `${news.by}修改了${news.changes.join('、')}。`}
          以下 {clashes.length} 处与您填写的不同，请选择保留哪一个；其余修改已经合并。
        </div>
        {clashes.length > 1 && (
          <Flex gap={8}>
            <Button size="small" onClick={() => chooseAll(false)}>
              全部用我的
            </Button>
            <Button size="small" onClick={() => chooseAll(true)}>
              全部用对方的
            </Button>
          </Flex>
        )}
        {clashes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(choice)}
        <Pagination
          simple
          hideOnSinglePage
          align="end"
          showSizeChanger={false}
          {...{ current: page, pageSize: PAGE_SIZE, total: clashes.length, onChange: setPage }}
        />
      </Flex>
    </Dialog>
  );
}
