import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { App, Form, Input, InputNumber } from 'antd';
import { expect, test, vi } from 'vitest';
import { ApiError } from '@/api/client';
import { RecordDialog } from './RecordDialog';

const record = { id: 'a', revision: 1, delay: 1000, kind: 'all' };

function Audience() {
  if (Form.useWatch('kind') !== 'some') return null;
  return (
    <Form.Item name="users" label="用户">
      <Input />
    </Form.Item>
  );
}

function edit(theirs = record) {
  const update = vi.fn<(values: object) => Promise<void>>();
  render(
    <QueryClientProvider client={new QueryClient()}>
      <App>
        <RecordDialog
          noun="公告"
          {...{ record, update }}
          create={update}
          reload={async () => theirs}
          onClose={() => {}}
        >
          <Form.Item name="delay" label="间隔">
            <InputNumber />
          </Form.Item>
          <Form.Item name="kind" label="对象">
            <Input />
          </Form.Item>
          <Audience />
        </RecordDialog>
      </App>
    </QueryClientProvider>,
  );
  return update;
}

const save = () => fireEvent.submit(document.querySelector('form')!);

test('a reload asks first only while something typed is unsaved', async () => {
  const asks = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const update = edit();
  expect(asks()).toBe(false);
  fireEvent.change(screen.getByLabelText('对象'), { target: { value: 'none' } });
  expect(asks()).toBe(true);
  save();
  await waitFor(() => expect(update).toHaveBeenCalled());
  expect(asks()).toBe(false);
});

test('an emptied number, which the server would keep, is not reported as saved', async () => {
  const update = edit();
  fireEvent.change(screen.getByLabelText('间隔'), { target: { value: '' } });
  save();
  await screen.findByText('此项不能清空，请填写数字');
  expect(update).not.toHaveBeenCalled();
});

test("a colleague's change reaches a field that was not on screen", async () => {
  const theirs = { ...record, revision: 2, kind: 'some', users: '李四' };
  const update = edit(theirs);
  update.mockRejectedValueOnce(new ApiError('已被修改', 200, { code: 409 }));
  save();
  await screen.findByLabelText('用户');
  save();
  await waitFor(() => expect(update).toHaveBeenLastCalledWith(theirs));
});
