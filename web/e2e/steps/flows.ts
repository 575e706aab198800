import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';
import { button, entry } from './approvals.ts';

/** A node, or the label on a branch, on the designer's canvas. */
export const piece = (page: Page, name: string) =>
  page.getByRole('application').getByRole('group', { name, exact: true });

export const panel = (page: Page) => page.getByRole('main').getByRole('complementary');

/** Chooses in a dropdown, and leaves it closed. */
export async function pick(select: Locator, ...options: string[]) {
  const list = select.page().locator('.ant-select-dropdown:visible');
  await select.click();
  for (const option of options) {
    // A long list shows only the options in view; a short one cannot be searched.
    if (await select.isEditable()) await select.fill(option);
    await list.getByTitle(option, { exact: true }).click();
  }
  // By now the choice may have renamed the dropdown.
  await select.page().evaluate(() => document.querySelector<HTMLElement>(':focus')?.blur());
  await expect(list).toHaveCount(0);
}

/** Opens a flow in the designer, from the 流程管理 page. */
async function openFlow(page: Page, name: string) {
  await page.goto('/process/flows');
  await entry(page, name).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
}

export async function openPiece(page: Page, name: string) {
  // Focus brings it into view, as the canvas has no scroll bars.
  await piece(page, name).getByRole('button').first().press('Enter');
  await expect(panel(page).getByRole('heading', { name })).toBeVisible();
}

/** Gives a step of the open flow to a role, one of whose members then claims each task. */
async function giveStepToRole(page: Page, step: string, roleName: string) {
  await openPiece(page, step);
  await pick(panel(page).getByRole('combobox', { name: '审批人类型' }), '角色');
  await pick(panel(page).getByRole('combobox', { name: '审批人', exact: true }), roleName);
  await button(panel(page), '完成').click();
}

/** Deploys the open flow for the first time. */
export async function deploy(page: Page) {
  await button(page, '发布').click();
  await expect(
    page.getByRole('main').getByText('已发布第 1 版').filter({ visible: true }),
  ).toBeVisible();
}

/** Deploys the leave flow with its first step given to a role. Up to three days need no other step. */
export async function deployLeaveFlow(page: Page, roleName: string) {
  await openFlow(page, '请假审批');
  await giveStepToRole(page, '部门负责人审批', roleName);
  await deploy(page);
}
