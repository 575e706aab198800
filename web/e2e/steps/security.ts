import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { button, dialog, toast } from './lists.ts';

export const POLICY = '/isystem/security';
export const SELF_CHECK = '/isystem/selfCheck';

/** By the controls' labels. */
type PolicyFields = Record<string, number | boolean | string[]>;

/** The self-check, in a tab behind, has findings of the same names. */
export const policyControl = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });

export async function fillPolicy(page: Page, fields: PolicyFields) {
  if (!page.url().endsWith(POLICY)) await page.goto(POLICY);
  for (const [label, value] of Object.entries(fields)) {
    const control = policyControl(page, label);
    if (typeof value === 'boolean') await control.setChecked(value);
    else await control.fill([value].flat().join('\n'));
  }
}

export async function savePolicy(page: Page) {
  await button(page, '保存').click();
  const question = dialog(page, '保存并立即生效？');
  await button(question, '确定').click();
  await expect(question).toBeHidden();
}

export async function setPolicy(page: Page, fields: PolicyFields) {
  await fillPolicy(page, fields);
  await savePolicy(page);
  await expect(toast(page, '安全策略已生效')).toBeVisible();
}

/** On the self-check page. */
export const finding = (page: Page, control: string) =>
  page.getByRole('listitem', { name: control, exact: true });
