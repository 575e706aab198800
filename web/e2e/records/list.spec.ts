import { createForm, deployLine, step, submit } from '../approvals/office.ts';
import { button, choose, item, search } from '../steps/lists.ts';
import { expect, test } from '../support/test.ts';
import { signIn } from '../support/ui.ts';

test('records are filtered by status, author and their own fields', async ({ page, admin }) => {
  const [zhang, wang] = [
    await admin.createUser({ realname: '张文员' }),
    await admin.createUser({ realname: '王出纳' }),
  ];
  const { id } = await createForm(admin);
  await admin.put('/form/definition/edit', { id, inMenu: true });
  await deployLine(admin, 'line', [step('审批', [admin])]);
  await (await submit(zhang, 'line', { place: '北京', budget: '900' })).approveAs(admin);
  await submit(zhang, 'line', { place: '南京', budget: '1000' });
  await submit(wang, 'line', { place: '广州', budget: '20000' });

  await signIn(page, admin, '/records/trip');
  const filters = page.getByRole('search');
  const shown = item(page, /北京|南京|广州/);
  async function expectOnly(...places: string[]) {
    await expect(shown).toContainText(places);
    await expect(shown).toHaveCount(places.length);
    await button(filters, '重置').click();
    await expect(shown).toHaveCount(3);
  }
  await button(filters, '展开').click();
  await choose(filters, '状态', '审批中');
  await expectOnly('广州', '南京');
  await filters.getByRole('combobox', { name: '申请人' }).fill('wcn');
  await page.locator('.ant-select-item-option', { hasText: '王出纳' }).click();
  await expectOnly('广州');
  await search(page, '目的地', '京');
  await expectOnly('南京', '北京');
  await filters.getByPlaceholder('最小值').first().fill('1000');
  await filters.getByPlaceholder('最大值').first().fill('9999');
  await button(filters, '查询').click();
  await expectOnly('南京');
});
