import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import { App } from 'antd';
import { expect, test, vi } from 'vitest';
import { api, ApiError } from '@/api/client';
import type { Announcement } from '@/shared/announcements/inbox';
import { PublishDialog } from './PublishDialog';

vi.mock('./Audience', () => ({ Audience: () => null }));

test('a refusal has the list fetched again, so that the next try is not stale too', async () => {
  vi.spyOn(api, 'call').mockRejectedValue(new ApiError('已被修改', 200, { code: 409 }));
  const queries = new QueryClient();
  const list = ['list', 'announcement'];
  queries.setQueryData(list, []);
  render(
    <QueryClientProvider client={queries}>
      <App>
        <PublishDialog notice={{ id: 'a', revision: 1 } as Announcement} onClose={() => {}} />
      </App>
    </QueryClientProvider>,
  );
  fireEvent.submit(document.querySelector('form')!);
  await screen.findByRole('alert');
  expect(queries.getQueryState(list)?.isInvalidated).toBe(true);
});
