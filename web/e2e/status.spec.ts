import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { act, button, confirm, dialog, item, toast } from './steps/lists.ts';
import { PHONE } from './support/browser.ts';
import type { Server } from './support/server.ts';
import { expect, test } from './support/test.ts';
import { expectAccessible, expectNoSidewaysScroll, signIn } from './support/ui.ts';

/** Adds jobs as crashes leave them: with every attempt used up. */
function addWornOutJobs(server: Server, kinds: string[]) {
  const rows = kinds.map(
    (kind) => `('${kind}', '${kind}', '{"id":"","source_id":""}', 0, 10, FALSE, ${Date.now()})`,
  );
  const sql = `INSERT INTO sys_job (id, kind, payload, run_time, attempts, failed, create_time) VALUES ${rows.join()}`;
  const script =
    'import sqlite3, sys; sqlite3.connect(sys.argv[1], 30, isolation_level=None).execute(sys.argv[2])';
  execFileSync('python3', ['-c', script, join(server.dataDir, 'zhongshu.db'), sql]);
}

test('the status page shows the node and its jobs, and failed ones are retried or discarded', async ({
  page,
  admin,
  server,
}) => {
  await signIn(page, admin, '/isystem/status');
  await expect(page.getByRole('region', { name: '数据库' })).toContainText(/SQLite 3\.\d+/);
  await expect(page.getByRole('region', { name: /^节点/ })).toContainText(new URL(server.url).host);
  await expect(item(page, '清理导入记录')).toContainText('每小时');

  addWornOutJobs(server, ['publish_announcement', 'sweep_runs']);
  const summary = page.getByRole('main').getByRole('alert');
  await expect(summary).toContainText('2 个后台任务已失败', { timeout: 20_000 });
  await expect(item(page, '清理同步记录')).toContainText('已失败 1');
  await expectAccessible(page);
  await button(summary, '查看').click();
  await expect(item(page, '清理同步记录')).toContainText('任务多次被中断');
  await act(page, '清理同步记录', '重试');
  await expect(toast(page, '已开始重试')).toBeVisible();
  await expect(summary).toContainText('1 个后台任务已失败');

  await page.setViewportSize(PHONE);
  await expect(page.getByRole('article')).toHaveCount(1);
  await expectNoSidewaysScroll(page);
  await act(page, '定时发布通告', '丢弃');
  await confirm(dialog(page, '丢弃这个任务？'));
  await expect(page.getByText('没有出错的任务')).toBeVisible();
  await expect(summary).not.toContainText('已失败');
});
