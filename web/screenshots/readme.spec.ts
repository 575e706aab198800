import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { act } from '../e2e/steps/lists.ts';
import { PHONE } from '../e2e/support/browser.ts';
import { ADMIN } from '../e2e/support/server.ts';
import { expect, test } from '../e2e/support/test.ts';
import { signIn } from '../e2e/support/ui.ts';

const FOLDER = join(import.meta.dirname, '../../docs/images');
const sample = (username: string) => ({ username, password: ADMIN.password });

async function shoot(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: join(FOLDER, `${name}.png`), animations: 'disabled' });
}

test.use({ serverOptions: { demo: true }, viewport: { width: 1440, height: 830 } });

test('the projects', async ({ page }) => {
  await signIn(page, sample('sales'), '/collect/project?keyword=医院');
  await expect(page.locator('mark').first()).toBeVisible();
  await shoot(page, 'projects');
});

test('the flow designer', async ({ page, admin }) => {
  await signIn(page, admin, '/process/flows');
  await act(page, '采购', '设计');
  await expect(page.getByText('检查通过')).toBeVisible();
  await shoot(page, 'designer');
});

test('a task on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await signIn(page, sample('manager'), '/process/todo');
  await page.getByRole('article').filter({ hasText: '请假' }).click();
  await expect(page.getByRole('button', { name: '同意', exact: true })).toBeVisible();
  await shoot(page, 'task');
});
