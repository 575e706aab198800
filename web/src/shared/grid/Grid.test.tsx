import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { App } from 'antd';
import { useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useSession } from '../session';
import { CellValue } from './CellValue';
import { Grid } from './Grid';
import type { GridProps } from './Grid';
import { storedId } from './model/testGrid';
import type { GridColumn, Row } from './model/types';

vi.mock('./CellValue', { spy: true });

const columns = Array.from({ length: 18 }, (_, index): GridColumn => ({
  key: `c${index}`,
  title: `列${index}`,
  type: 'input',
}));
const rowsOf = (count: number): Row[] =>
  Array.from({ length: count }, (_, row) => ({
    id: storedId(row),
    ...Object.fromEntries(columns.map(({ key }) => [key, `${row}${key}`])),
  }));

function Page({ value, ...props }: Partial<GridProps>) {
  const [rows, setRows] = useState(value);
  return <Grid label="明细" columns={columns} value={rows} onChange={setRows} {...props} />;
}

function show(props: Partial<GridProps>) {
  const page = (
    <QueryClientProvider client={new QueryClient()}>
      <App>
        <Page {...props} />
      </App>
    </QueryClientProvider>
  );
  return render(page).container.querySelector('textarea')!;
}

// Nothing is laid out here, so the table is told its size.
const sized = (height: number) =>
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(height);
beforeEach(() => {
  sized(600);
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(1200);
});

afterEach(() => {
  vi.useRealTimers();
  useSession.setState({ allAuth: [] });
});

test('among 1,000 rows of 18 columns, only the edited cell renders again', () => {
  const input = show({ value: rowsOf(1000) });
  const drawn = vi.mocked(CellValue);
  expect(drawn.mock.calls.length).toBeGreaterThan(100);
  expect(document.querySelectorAll('[data-row] [data-col]').length).toBeLessThan(300);
  drawn.mockClear();

  for (const value of ['我', '我们']) fireEvent.change(input, { target: { value } });
  expect(drawn).not.toHaveBeenCalled();
  fireEvent.keyDown(input, { key: 'Enter', ctrlKey: true });
  expect(drawn.mock.calls.map(([{ text }]) => text)).toEqual(['我们']);
});

test('an authorization prefix withholds buttons and columns; batch_delete takes 删除 with it', () => {
  const withheld = ['add', 'batch_delete', 'c1'].map((name) => ({
    action: `bill:${name}`,
    type: '1',
    status: '1',
  }));
  useSession.setState({ allAuth: withheld as never });
  show({ value: rowsOf(1), authPrefix: 'bill:' });
  expect(['新增', '删除', '列1', '列2'].map((text) => !!screen.queryByText(text))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('a withheld code of the disabling type leaves its column in sight, but locked', () => {
  const allAuth = ['add', 'c0'].map((name) => ({ action: `bill:${name}`, type: '2', status: '1' }));
  useSession.setState({ allAuth: allAuth as never });
  const box = show({ value: rowsOf(1), authPrefix: 'bill:' });
  fireEvent.keyDown(box, { key: 'Delete' });
  const isLocked = (text: string) =>
    screen.getByText(text).closest('[role=gridcell]')?.hasAttribute('aria-readonly');
  expect(['0c0', '0c1'].map(isLocked)).toEqual([true, false]);
  expect(screen.queryByText('新增')).toBeNull();
});

test('rows stay when the server refuses to delete them, and its message is shown either way', async () => {
  const deleteRows = vi
    .fn()
    .mockRejectedValueOnce(new Error('审批中，不能删除'))
    .mockResolvedValue({ message: '已删除 1 行' });
  show({ value: rowsOf(2), deleteRows });
  fireEvent.click(screen.getByLabelText('选择第 1 行'));
  fireEvent.click(screen.getByText('删除 1 行'));
  await screen.findByText('审批中，不能删除');
  fireEvent.click(screen.getByText('删除 1 行'));
  await screen.findByText('已删除 1 行');
  expect(deleteRows.mock.calls).toEqual([[[storedId(0)]], [[storedId(0)]]]);
  expect([screen.queryByText('0c0'), screen.queryByText('1c0')].map(Boolean)).toEqual([
    false,
    true,
  ]);
});

test('a sub-form whose row is never drawn is tried three more times, 100 ms apart', async () => {
  vi.useFakeTimers();
  sized(0);
  const input = show({ value: rowsOf(1), subForm: true });
  fireEvent.keyDown(input, { key: 'F2', shiftKey: true });
  await act(() => vi.advanceTimersByTimeAsync(299));
  expect(screen.queryByText('打开子表失败')).toBeNull();
  await act(() => vi.advanceTimersByTimeAsync(1));
  expect(screen.queryByText('打开子表失败')).not.toBeNull();
});

test('an open cell is committed when the page is put away or the grid goes', () => {
  const onChange = vi.fn();
  const input = show({ value: rowsOf(1), onChange });
  fireEvent.change(input, { target: { value: '一' } });
  fireEvent(window, new Event('pagehide'));
  fireEvent.change(input, { target: { value: '二' } });
  cleanup();
  expect(onChange.mock.calls.map(([rows]) => rows[0].c0)).toEqual(['一', '二']);
});

test('a row’s form writes when typing pauses or the field is left, not at each keystroke', () => {
  vi.useFakeTimers();
  const onChange = vi.fn();
  const input = show({ columns: columns.slice(0, 1), value: rowsOf(1), subForm: true, onChange });
  fireEvent.keyDown(input, { key: 'F2', shiftKey: true });
  const field = screen.getByLabelText('列0');
  for (const value of ['一', '一二']) fireEvent.change(field, { target: { value } });
  act(() => void vi.advanceTimersByTime(400));
  fireEvent.change(field, { target: { value: '一二三' } });
  fireEvent.blur(field);
  expect(onChange.mock.calls.map(([rows]) => rows[0].c0)).toEqual(['一二', '一二三']);
});
