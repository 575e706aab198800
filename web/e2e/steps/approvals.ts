import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';

/** antd can leave its spinner in a button's name for a while after a call has ended. */
export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name: new RegExp(`^(loading )?${name}$`) });

/** A list's entry: a table row, or a card on a phone. */
export const entry = (page: Page, text: string | RegExp) =>
  page.getByRole('row').or(page.getByRole('article')).filter({ hasText: text });

export const history = (page: Page) =>
  page.getByRole('region', { name: '审批记录' }).getByRole('listitem');

/** What the page says about a request; a toast is an alert too, but lies outside it. */
export const notice = (page: Page) => page.getByRole('main').getByRole('alert');

export async function choose(select: Locator, option: string) {
  await select.click();
  const open = select.page().locator('.ant-select-dropdown:visible').last();
  await open.getByText(option, { exact: true }).last().click();
}

async function fillDate(page: Page, label: string, date: string) {
  const input = page.getByRole('textbox', { name: label });
  await input.fill(date);
  await input.press('Enter');
}

async function fillLeave(page: Page, { days = '2', reason = '回家探亲' } = {}) {
  await choose(page.getByRole('combobox', { name: '请假类型' }), '年假');
  await page.getByRole('spinbutton', { name: '请假天数' }).fill(days);
  await fillDate(page, '开始日期', '2027-03-01');
  await fillDate(page, '结束日期', '2027-03-05');
  await page.getByRole('textbox', { name: '请假事由' }).fill(reason);
}

/** Fills in and submits a leave request, and ends on its page. Gives that page's path. */
export async function submitLeave(page: Page, request: { days?: string; reason?: string } = {}) {
  await page.goto('/process/start');
  await page.getByRole('link', { name: /^请假申请/ }).click();
  await fillLeave(page, request);
  await button(page, '提交').click();
  await page.waitForURL('**/process/instance/*');
  await expect(history(page).first()).toContainText('提交');
  return new URL(page.url()).pathname;
}

/** Opens a task from the to-do list. `title` is such as 张三的请假申请. */
async function openTask(page: Page, title: string) {
  await page.goto('/process/todo');
  await entry(page, title).getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
}

export const actionBar = (page: Page) => page.getByRole('toolbar', { name: '操作', exact: true });

/** Presses one of a request's buttons, and gives the dialog that it opens. */
export async function openAction(page: Page, name: string) {
  await button(actionBar(page), name).click();
  return page.getByRole('dialog', { name, exact: true });
}

/** Confirms an action's dialog, and waits until the server has accepted it. */
export async function confirm(dialog: Locator) {
  await dialog.getByRole('button', { name: /确定/ }).click();
  await expect(dialog).toBeHidden();
}

/** On a task's page. Ends on the next task, or else on the to-do list. */
export async function approve(page: Page, comment = '同意') {
  const dialog = await openAction(page, '同意');
  await dialog.getByRole('textbox', { name: '审批意见' }).fill(comment);
  await confirm(dialog);
}

export async function claimAndApprove(page: Page, title: string, comment?: string) {
  await openTask(page, title);
  await button(page, '签收').click();
  await approve(page, comment);
}
