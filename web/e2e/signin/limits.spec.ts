import { dialog } from '../steps/lists.ts';
import { Api } from '../support/api.ts';
import { agePasswords, sql } from '../support/database.ts';
import { expect, test } from '../support/test.ts';
import { signIn, submitLogin } from '../support/ui.ts';
import { alert, button, field, typeNewPassword } from './pages.ts';

const POLICY = '/sys/security/policy';

test('typing keeps a session, idleness ends it with a warning, and the draft survives', async ({
  page,
  admin,
  server,
}) => {
  await admin.put(POLICY, { idleMinutes: 15 });
  await page.clock.install();
  await signIn(page, admin, '/isystem/roleUserList');
  await page.getByRole('button', { name: /^(新增|添加)/ }).click();
  const name = dialog(page, '新增角色').getByLabel('角色名称');
  await name.fill('出纳');
  async function idleFor(seconds: number) {
    await page.clock.fastForward(20_000);
    const poll = await page.waitForRequest('**/annountCement/listByUser*');
    expect(poll.headers()['x-unattended']).toBe('1');
    sql(server, `UPDATE sys_session SET active_time = ${Date.now() - seconds * 1000}`);
    // Coming back to the window has the page look at the server's clock.
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  }

  await idleFor(14 * 60 + 1);
  const warning = alert(page, '即将自动退出登录');
  await expect(warning).toBeVisible();
  const header = (await page.locator('header').first().boundingBox())!;
  await expect.poll(async () => (await warning.boundingBox())?.y).toBeGreaterThan(header.height);
  await name.pressSequentially('员');
  await expect(warning).toBeHidden();

  await idleFor(15 * 60 + 1);
  await expect(dialog(page, '登录已过期')).toContainText('长时间没有操作');
  await button(page, '重新登录').click();
  await submitLogin(page, admin.credentials);
  await expect(name).toHaveValue('出纳员');
  await expect(warning).toBeHidden();
});

test('a password near its end is warned of, and a displaced device is told why', async ({
  page,
  admin,
  server,
}) => {
  const user = await admin.createUser();
  await admin.put(POLICY, {
    passwordMinLength: 12,
    passwordKinds: 3,
    passwordHistory: 5,
    passwordMaxDays: 90,
    refuseCommonPasswords: true,
    maxDevices: 1,
  });
  agePasswords(server, 87);
  await signIn(page, user);
  const warning = alert(page, '密码将在 3 天内过期');
  await expect(warning).toBeVisible();
  await button(page, '立即修改').click();
  const rules = page.getByRole('list', { name: '密码要求' });
  await expect(rules.getByRole('listitem')).toHaveText([/12 个/, /3 类/, /常见密码/, /最近 5 次/]);
  await field(page, '旧密码').fill(user.credentials.password);
  await field(page, '新密码').fill('Aa1');
  await expect(rules.getByRole('img', { name: '已满足' })).toHaveCount(1);
  await typeNewPassword(page, 'Password@2026');
  await button(page, '确定').click();
  await expect(alert(page, '太常见')).toBeVisible();
  const password = 'Plum-rain-teapot-46';
  await typeNewPassword(page, password);
  await button(page, '确定').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(warning).toBeHidden();

  await Api.signIn(server.url, { ...user.credentials, password });
  await expect(dialog(page, '登录已过期')).toContainText('超过了设备数上限');
});
