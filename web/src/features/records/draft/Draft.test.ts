import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '@/api/client';
import { newRow } from '@/shared/grid/model/rows';
import type { Row } from '@/shared/grid/model/types';
import { rowsOf } from '@/shared/record/model/values';
import type { FormField, RecordData } from '@/shared/record/types';
import { backupOf } from './backup';
import type { DraftCalls, Saved } from './calls';
import { Draft } from './Draft';

const text = (key: string) => ({ key, label: key, type: 'input' });
const fields = [
  text('a'),
  text('b'),
  { key: 'items', label: '明细', type: 'grid', columns: [text('a'), text('b')] },
] as FormField[];

/** Stands in for the server because a test must decide which request or reply is lost. */
class Line implements DraftCalls {
  record?: Saved;
  lose?: 'request' | 'reply';
  open = true;
  writes: RecordData[] = [];
  #rows = 0;

  isOpen = () => this.open;
  read = async () => this.record ?? Promise.reject(new ApiError('记录不存在', 200));
  add: DraftCalls['add'] = async ({ id, data }) => this.#store(id, undefined, data);
  edit: DraftCalls['edit'] = async ({ id, revision, data }) => this.#store(id, revision, data);
  deleteRows: DraftCalls['deleteRows'] = async ({ id, revision, ids }) => {
    const items = rowsOf(this.record?.data.items).filter((row) => !ids.includes(String(row.id)));
    return { message: '已删除', result: this.#store(id, revision, { items }) };
  };

  #store(id: string, revision: number | undefined, sent: RecordData) {
    const { lose, record } = this;
    this.lose = undefined;
    if (lose === 'request') throw new ApiError('网络超时', 0);
    const result = { record, changes: [{ byName: '李四' }] };
    if (revision !== record?.revision) throw new ApiError('已被修改', 200, { code: 409, result });
    const data = JSON.parse(JSON.stringify({ ...record?.data, ...sent }));
    for (const row of rowsOf(data.items)) row.id ??= String(++this.#rows).padStart(32, '0');
    this.writes.push(sent);
    this.record = { id, revision: (revision ?? 0) + 1, data };
    if (lose === 'reply') throw new ApiError('网络超时', 0);
    return this.record;
  }
}

const rows = (draft: Draft) => rowsOf(draft.values.getState().items);
const cells = (items: unknown) => rowsOf(items).map(({ a, b }) => `${a ?? ''}${b ?? ''}`);
const append = (draft: Draft, row: Row) => draft.edit({ items: [...rows(draft), newRow(row)] });
const withCell = (draft: Draft, index: number, change: Row) => ({
  items: rows(draft).with(index, { ...rows(draft)[index], ...change }),
});

async function twoEditors() {
  const line = new Line();
  const first = new Draft(fields, line, { first: { a: '甲', items: [newRow({ a: '1' })] } });
  await first.save();
  return { line, first, second: new Draft(fields, line, await line.read()) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('nothing is stored until someone types, and then only what changed', async () => {
  const line = new Line();
  const draft = new Draft(fields, line, { first: { a: '默认' } });
  draft.open();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(line.record).toBeUndefined();
  for (const b of ['一', '一二']) draft.edit({ b });
  await vi.advanceTimersByTimeAsync(1000);
  draft.edit({ a: '' });
  await vi.advanceTimersByTimeAsync(1000);
  expect(line.writes).toEqual([{ a: '默认', b: '一二', items: [] }, { a: '' }]);
  expect(draft.state.getState().status).toBe('saved');
});

test('a save that arrives only as the next is sent does not double its rows', async () => {
  const { line, first } = await twoEditors();
  const { edit } = line;
  line.edit = async (late) => {
    line.edit = async (next) => {
      line.edit = edit;
      await edit(late);
      return edit(next);
    };
    throw new ApiError('网络超时', 0);
  };
  append(first, { a: '2' });
  await expect(first.save()).rejects.toThrow('网络超时');
  append(first, { a: '3' });
  await first.save();
  expect(cells(line.record?.data.items)).toEqual(['1', '2', '3']);
  expect(cells(rows(first))).toEqual(['1', '2', '3']);
});

test('a save that arrives after it was undone is undone again', async () => {
  const { line, first } = await twoEditors();
  line.lose = 'request';
  first.edit({ a: '乙' });
  await expect(first.save()).rejects.toThrow('网络超时');
  first.edit({ a: '甲' });
  await first.save();
  await line.edit({ ...(await line.read()), data: { a: '乙' }, partial: true });
  await first.refresh();
  await vi.advanceTimersByTimeAsync(1000);
  expect([line.record?.data.a, first.values.getState().a]).toEqual(['甲', '甲']);
});

test('typing without a pause is saved too', async () => {
  const line = new Line();
  const draft = new Draft(fields, line, { first: {} });
  for (let count = 0; count < 12; count += 1) {
    draft.edit({ a: String(count) });
    await vi.advanceTimersByTimeAsync(500);
  }
  expect(line.writes).toHaveLength(1);
});

test.each(['request', 'reply'] as const)('a lost %s doubles no record or row', async (lost) => {
  const line = new Line();
  const draft = new Draft(fields, line, { first: {} });
  for (const a of ['1', '2']) {
    line.lose = lost;
    append(draft, { a });
    draft.edit({ a });
    await expect(draft.save()).rejects.toThrow('网络超时');
    expect(draft.state.getState().status).toBe('failed');
    draft.edit({ ...withCell(draft, Number(a) - 1, { b: '+' }), a: `${a}+` });
    await vi.advanceTimersByTimeAsync(5000);
  }
  expect(cells(line.record?.data.items)).toEqual(['1+', '2+']);
  expect(line.record?.data.a).toBe('2+');
  expect(draft.state.getState()).toMatchObject({ status: 'saved', clashes: [] });
  expect(draft.state.getState().news).toBeUndefined();
});

test('nothing is sent while the session is gone, and a reload loses nothing', async () => {
  const { line, first, second } = await twoEditors();
  line.open = false;
  append(first, { a: '2' });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(line.writes).toHaveLength(1);
  backupOf('me', 'form').write(first.unsaved);
  await first.close();

  line.open = true;
  second.edit({ b: '乙' });
  await second.save();
  const record = await line.read();
  expect(backupOf('someone else', 'form').read(record.id)).toBeUndefined();
  const reloaded = new Draft(fields, line, record);
  reloaded.resume(backupOf('me', 'form').read(record.id)!);
  await reloaded.save();
  expect(line.record?.data.b).toBe('乙');
  expect(cells(line.record?.data.items)).toEqual(['1', '2']);
});

test('a stale save is merged, and waits for the user where both changed one place', async () => {
  const { line, first, second } = await twoEditors();
  second.edit({ a: '乙', b: '乙' });
  append(second, { a: '2' });
  await second.save();
  first.edit({ a: '丙', ...withCell(first, 0, { b: '+' }) });
  expect(await first.save()).toBeUndefined();
  const { news, clashes } = first.state.getState();
  expect(news).toEqual({ by: '李四', changes: ['a', 'b', '明细（新增 1 行）'] });
  expect(clashes).toEqual([{ key: 'a', theirs: '乙' }]);
  expect(line.record?.data.a).toBe('乙');

  first.settle([]);
  await first.save();
  expect(line.record?.data).toMatchObject({ a: '丙', b: '乙' });
  expect(cells(line.record?.data.items)).toEqual(['1+', '2']);
});

test('a pushed row shows, spares my unsaved cell, and is not saved in my name', async () => {
  const { line, first } = await twoEditors();
  first.edit(withCell(first, 0, { a: '我' }));
  first.edit(withCell(first, 0, { a: '1', b: '他' }), { pushed: true });
  expect(cells(rows(first))).toEqual(['我他']);
  await first.save();
  expect(cells(line.record?.data.items)).toEqual(['我']);
  expect(cells(rows(first))).toEqual(['我他']);
  expect(first.state.getState().status).toBe('saved');
});

test('deleting rows takes in a save that came between', async () => {
  const { line, first, second } = await twoEditors();
  append(second, { a: '2' });
  await second.save();
  await first.deleteRows('items', [String(rows(first)[0]?.id)]);
  first.edit({ items: rows(first).slice(1) });
  await first.save();
  expect(cells(line.record?.data.items)).toEqual(['2']);
  expect(line.writes).toHaveLength(3);
});

test('two editors on a poor line, each in cells of their own, lose and double nothing', async () => {
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let round = 0; round < 40; round += 1) {
    const { line, first, second } = await twoEditors();
    const wanted: Record<string, string> = { a: '甲' };
    const added = ['1'];
    for (let step = 0; step < 30; step += 1) {
      const [draft, key] = below(2) ? [first, 'a'] : [second, 'b'];
      const action = below(5);
      if (action === 0) draft.edit({ [key]: (wanted[key] = `${step}`) });
      else if (action === 1) append(draft, { a: (added[added.length] = `${key}${step}`) });
      else if (action === 2) await draft.refresh();
      else {
        line.lose = ([undefined, 'request', 'reply'] as const)[below(3)];
        await draft.save().catch(() => {});
      }
    }
    line.lose = undefined;
    for (const draft of [first, second]) expect(await draft.save()).toBeDefined();
    await first.refresh();
    expect(line.record?.data).toMatchObject(wanted);
    expect(cells(line.record?.data.items).toSorted()).toEqual(added.toSorted());
    expect(cells(rows(first))).toEqual(cells(line.record?.data.items));
  }
});

test('a finished record is saved only when asked, and under every rule', async () => {
  const { line, first } = await twoEditors();
  const edit = vi.spyOn(line, 'edit');
  first.state.setState({ finished: true });
  first.edit({ a: '误触' });
  await vi.advanceTimersByTimeAsync(60_000);
  await first.close();
  expect(edit).not.toHaveBeenCalled();
  expect(first.unsaved?.mine.a).toBe('误触');

  first.discard();
  expect(first.unsaved).toBeUndefined();
  first.edit({ b: '乙' });
  await first.save({ complete: true });
  expect(line.record?.data).toMatchObject({ a: '甲', b: '乙' });
  expect(edit.mock.calls.some(([{ partial }]) => partial)).toBe(false);
});
