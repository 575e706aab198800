import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import { App } from 'antd';
import { expect, test, vi } from 'vitest';
import { api } from '@/api/client';
import type { DialogProps } from '@/shared/Dialog';
import { SaveQueryButton } from './SavedQueries';

// A real dialog closes at the end of an animation, which never comes here.
vi.mock('@/shared/Dialog', () => ({
  Dialog: ({ children, afterClose }: DialogProps) => (
    <>
      {children}
      <button onClick={afterClose}>关闭</button>
    </>
  ),
}));

test('each query is offered under its own keyword, not the last one', () => {
  vi.spyOn(api, 'get').mockResolvedValue([]);
  const queries = new QueryClient();
  const page = (keyword: string) => (
    <QueryClientProvider client={queries}>
      <App>
        <SaveQueryButton query={{ keyword }} />
      </App>
    </QueryClientProvider>
  );
  const { rerender } = render(page(''));
  for (const keyword of ['医院', '学校']) {
    rerender(page(keyword));
    fireEvent.click(screen.getByText('保存查询'));
    expect(screen.getByLabelText('名称')).toHaveProperty('value', keyword);
    fireEvent.click(screen.getByText('关闭'));
  }
});
