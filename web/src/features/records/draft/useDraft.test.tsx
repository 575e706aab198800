import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useDraft } from './useDraft';
import type { DraftSource } from './useDraft';

vi.mock('@/shared/grid/live', () => ({ listen: () => () => {}, pageId: 'page' }));

const source: DraftSource = {
  code: 'form',
  version: 1,
  fields: [{ key: 'a', label: '甲', type: 'input' }],
  start: { id: 'record', revision: 1, data: { a: '旧' } },
  finished: true,
};

function open() {
  const queries = new QueryClient();
  return renderHook(() => useDraft(source), {
    wrapper: ({ children }) => (
      <QueryClientProvider client={queries}>{children}</QueryClientProvider>
    ),
  });
}

test("a finished record's edits outlast a reload, but not the closing of its tab", async () => {
  const first = open();
  act(() => first.result.current.draft.edit({ a: '新' }));
  dispatchEvent(new Event('beforeunload'));
  const reloaded = open();
  expect(reloaded.result.current.draft.values.getState().a).toBe('新');
  await act(async () => reloaded.unmount());
  expect(open().result.current.draft.values.getState().a).toBe('旧');
});
