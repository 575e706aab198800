import { Form } from 'antd';
import type { FormInstance } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/client';
import { flattenTree } from '../tree';
import { FormDialog, FormNotice } from './FormDialog';
import type { FormDialogProps } from './FormDialog';
import { clearedNumbers, mergeEdits, withClearedFields } from './merge';
import type { Fields } from './merge';

const STALE = 409;
const NO_NUMBER = '此项不能清空，请填写数字';
const ID = /[\da-f]{32}/;

export interface Versioned {
  id: string;
  revision: number;
}

type Reloaded = Versioned | Versioned[] | { records: Versioned[] } | null | undefined;

export interface RecordDialogProps<Values, Reply> extends Omit<
  FormDialogProps<Values, Reply>,
  'title' | 'submit' | 'initialValues'
> {
  /** What a row is called, for the title: 新增职务, 编辑职务. */
  noun: string;
  title?: ReactNode;
  /** The row to edit, whose fields fill the form. Without it the dialog adds one. */
  record?: Versioned;
  defaults?: Partial<Values>;
  create: (values: Values) => Promise<Reply>;
  update: (values: Values & Versioned) => Promise<Reply>;
  /** Fetches the row again after a conflict: alone, or in a page or tree that holds it. */
  reload: (id: string) => Promise<Reloaded>;
}

function rowIn(reloaded: Reloaded, id: string) {
  if (!reloaded) return undefined;
  const rows = 'records' in reloaded ? reloaded.records : [reloaded].flat();
  return flattenTree<Versioned>(rows).find((row) => row.id === id);
}

function describeChange(theirs: Fields, name: string) {
  const value = theirs[`${name}_dictText`] ?? theirs[name] ?? '';
  if (value === '') return '对方清空了此项';
  const readable = ['string', 'number'].includes(typeof value) && !ID.test(String(value));
  return readable && String(value).length <= 60 ? `对方改成了“${value}”` : '对方也修改了此项';
}

/**
 * Adds or edits one row. When a colleague saved first, their changes are merged into the form,
 * fields that both changed are marked, and nothing is written until the user saves again.
 */
export function RecordDialog<Values extends object, Reply = unknown>({
  noun,
  record,
  defaults,
  create,
  update,
  reload,
  ...dialog
}: RecordDialogProps<Values, Reply>) {
  const [form] = Form.useForm(dialog.form);
  const [base, setBase] = useState(record);

  async function mergeColleaguesEdit(before: Versioned): Promise<never> {
    const theirs = rowIn(await reload(before.id), before.id);
    if (!theirs) throw new Error(`该${noun}已被删除，或你已无权查看`);
    const untyped = form as FormInstance;
    // With the fields that are off screen, which an adopted value may bring on.
    const mine: Fields = untyped.getFieldsValue(true);
    const { adopted, contested } = mergeEdits({ ...before }, mine, { ...theirs });
    untyped.setFields([
      ...Object.entries(adopted).map(([name, value]) => ({ name, value })),
      ...contested.map((name) => ({ name, warnings: [describeChange({ ...theirs }, name)] })),
    ]);
    setBase(theirs);
    const advice = contested.length
      ? '标黄的项双方都改过，再次保存将以你的为准'
      : '请核对后再次保存';
    throw new FormNotice(`该${noun}已被他人修改。已载入对方的改动并保留你填写的内容，${advice}。`);
  }

  async function submit(values: Values) {
    if (!base) return create(values);
    const { id, revision } = base;
    const [cleared] = clearedNumbers(values, { ...base });
    if (cleared) throw new ApiError(NO_NUMBER, 200, { fieldErrors: { [cleared]: NO_NUMBER } });
    try {
      return await update({ ...withClearedFields(values, { ...base }), id, revision });
    } catch (error) {
      if (error instanceof ApiError && error.code === STALE) return mergeColleaguesEdit(base);
      throw error;
    }
  }

  return (
    <FormDialog
      title={`${record ? '编辑' : '新增'}${noun}`}
      {...dialog}
      form={form}
      initialValues={record ?? defaults}
      submit={submit}
    />
  );
}
