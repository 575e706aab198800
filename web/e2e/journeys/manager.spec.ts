import type { Page } from '@playwright/test';
import { createForm, deployLine, step, submit, TITLE } from '../approvals/office.ts';
import {
  actionBar,
  button,
  confirm,
  entry,
  history,
  notice,
  openAction,
} from '../steps/approvals.ts';
import { setProxy } from '../steps/proxy.ts';
import { enrol, enterCode, enterRecoveryCode } from '../steps/totp.ts';
import { IPHONE, PHONE } from '../support/browser.ts';
import { expect, test } from '../support/test.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  signIn,
  submitLogin,
  tabBar,
} from '../support/ui.ts';
import { pdf } from '../viewer/documents.ts';

const KEYBOARD = 300;

/** As on iOS, where the page keeps its height and only the visible part of it shrinks. */
const coverBottom = (page: Page, pixels: number) =>
  page.evaluate((covered) => {
    const height = { value: innerHeight - covered, configurable: true };
    Object.defineProperty(visualViewport, 'height', height)?.dispatchEvent(new Event('resize'));
  }, pixels);

test('a manager gets through a day of approvals on a phone', async ({ page, admin, newPage }) => {
  test.slow();
  const clerk = await admin.createUser({ realname: '张文员' });
  const manager = await admin.createUser({ realname: '李经理', roleCode: 'managers' });
  const deputy = await admin.createUser({ realname: '王副理' });
  await admin.post('/sys/user/addSysUserRole', {
    roleId: manager.roleId,
    userIdList: [deputy.user.id],
  });
  const authenticator = await enrol(manager);
  await createForm(admin);
  await deployLine(admin, 'line', [step('初审', [deputy]), step('经理审批', [manager])]);
  await deployLine(admin, 'direct', [step('经理审批', [manager])]);
  await deployLine(admin, 'pool', [step('值班审批', [{ type: 'role', code: 'managers' }])]);

  const first = await submit(clerk, 'line', {
    place: '北京',
    budget: '3200',
    reason: `参加年度会议。\n议程见 https://example.invalid/${'agenda'.repeat(20)}`,
    legs: ['上海—北京', '北京—天津', '天津—上海'].map((leg) => ({ leg, fare: '553.5' })),
    papers: await clerk.upload('会议通知.pdf', pdf(['会议通知'])),
  });
  await first.approveAs(deputy, '材料齐全');
  const returned = await submit(clerk, 'direct', { place: '广州' });
  const transferred = await submit(clerk, 'direct', { place: '成都' });
  const recalled = await submit(clerk, 'line', { place: '西安' });
  await recalled.approveAs(deputy);
  const withdrawn = await submit(clerk, 'direct', { place: '杭州' });

  const phone = await newPage({
    viewport: PHONE,
    userAgent: IPHONE,
    isMobile: true,
    hasTouch: true,
  });
  const shows = (place: string) => expect(phone.getByRole('definition').first()).toHaveText(place);
  const link = await first.taskPath();

  await test.step('1. a task link leads through sign-in and a second factor to that task', async () => {
    await phone.goto(link);
    await submitLogin(phone, manager.credentials);
    await enterCode(phone, authenticator);
    await expect(phone).toHaveURL(link);
    await shows('北京');
  });

  await test.step('2. pending tasks are cards, oldest first', async () => {
    await phone.goto('/process/todo');
    const cards = phone.getByRole('article');
    await expect(cards).toHaveText([/北京/, /广州/, /成都/, /西安/, /杭州/]);
    await expect(phone.getByRole('tab', { name: '待办 5' })).toBeVisible();
    await expectNoSidewaysScroll(phone);
    await expectAccessible(phone);
    await cards.first().tap();
  });

  await test.step('3. form and history are read without sideways scrolling', async () => {
    await expect(phone.getByText('天津—上海')).toBeVisible();
    await expect(button(tabBar(phone), `关闭${TITLE}`)).toBeInViewport({ ratio: 0.9 });
    await expect(history(phone)).toHaveText([/张文员/, /王副理.*材料齐全/, /李经理/]);
    await button(phone, '展开流程图').tap();
    await expect(phone.getByRole('group', { name: '经理审批，当前' })).toBeVisible();
    await expectNoSidewaysScroll(phone);
    await expect(button(phone, '同意')).toBeInViewport({ ratio: 1 });
  });

  await test.step('4. an attachment opens, and Back comes to the same spot', async () => {
    const attachment = phone.getByRole('link', { name: '会议通知.pdf' });
    await attachment.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const spot = await phone.evaluate(() => scrollY);
    expect(spot).toBeGreaterThan(0);
    await attachment.tap();
    const viewer = phone.getByRole('dialog', { name: '会议通知.pdf' });
    await expect(viewer.locator('canvas')).toBeVisible();
    await phone.goBack();
    await expect(viewer).toBeHidden();
    expect(await phone.evaluate(() => scrollY)).toBe(spot);
  });

  const approval = phone.getByRole('dialog', { name: '同意' });
  const ok = button(approval, '确定同意');
  await test.step('5. a stock comment is picked, and the keyboard hides no button', async () => {
    await manager.post('/process/tPCommonComment/add', { content: '同意，注意安全' });
    await openAction(phone, '同意');
    await button(approval, '同意，注意安全').tap();
    await expect(approval.getByRole('textbox', { name: '审批意见' })).toHaveValue('同意，注意安全');
    await expectAccessible(phone);

    await phone.setViewportSize({ ...PHONE, height: PHONE.height - KEYBOARD });
    await expect(ok).toBeInViewport({ ratio: 1 });
    await phone.setViewportSize(PHONE);
    await expect.poll(() => phone.evaluate(() => innerHeight)).toBe(PHONE.height);
    await coverBottom(phone, KEYBOARD);
    for (const control of [ok, actionBar(phone)]) {
      const bottom = () => control.evaluate((element) => element.getBoundingClientRect().bottom);
      await expect.poll(bottom).toBeLessThanOrEqual(PHONE.height - KEYBOARD);
    }
    await coverBottom(phone, 0);
  });

  await test.step('6. a double tap on a poor signal makes one approval', async () => {
    let sent = 0;
    let deliver = () => {};
    const delivered = new Promise<void>((resolve) => (deliver = resolve));
    await phone.route('**/task/complete', async (route) => {
      sent += 1;
      await delivered;
      await route.continue();
    });
    await ok.dblclick();
    await ok.tap({ force: true });
    deliver();
    await shows('广州');
    expect(sent).toBe(1);
    const { status, history: steps } = await first.read();
    expect(status).toBe('approved');
    expect(steps.map((one) => one.status)).toEqual(['submitted', 'approved', 'approved']);
    await phone.unrouteAll();
  });

  await test.step('7. five are claimed at once, and one had been taken', async () => {
    const pooled = [];
    for (const place of ['南京', '苏州', '无锡', '常州', '南通'])
      pooled.push(await submit(clerk, 'pool', { place }));
    await phone.goto('/process/todo');
    await phone.getByRole('tab', { name: '待签收 5' }).tap();
    await expect(phone.getByRole('article')).toHaveCount(5);
    await button(phone, '批量').tap();
    await phone.getByRole('checkbox', { name: '全选' }).check();
    await deputy.post('/process/activity/claim', { taskId: await pooled[2]?.taskId() });
    await expect(phone.getByRole('tab', { name: '待签收 4' })).toBeVisible();
    await button(phone, '批量签收').tap();
    const report = phone.getByRole('dialog');
    await expect(report).toContainText('已签收 4 项，1 项未能签收');
    await expect(report.getByRole('listitem').first()).toHaveText(/无锡.*已被\s?王副理\s?签收/);
    await expectNoSidewaysScroll(phone);
    await button(report, '知道了').tap();
    await expect(phone.getByText('没有待签收的任务')).toBeVisible();
  });

  await test.step('8. one is returned, which needs a reason', async () => {
    await phone.getByRole('tab', { name: /^待办/ }).tap();
    await entry(phone, '广州').tap();
    const dialog = await openAction(phone, '退回');
    await expect(dialog.getByRole('note')).toContainText('将交给：张文员');
    await button(dialog, '确定退回').tap();
    await expect(dialog.getByText('请输入退回原因')).toBeVisible();
    await dialog.getByRole('textbox', { name: '退回原因' }).fill('请补上预算');
    await confirm(dialog);
    expect((await returned.read()).history.map(({ status }) => status)).toContain('returned');
  });

  await test.step('9. one is reassigned through a full-screen picker', async () => {
    await shows('成都');
    await button(phone, '更多').tap();
    await button(phone, '转办').tap();
    const dialog = phone.getByRole('dialog', { name: '转办' });
    await dialog.getByRole('button', { name: /接收人/ }).tap();
    const picker = phone.getByRole('dialog', { name: '选择接收人' });
    await expect.poll(() => picker.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
    await picker.getByRole('article').filter({ hasText: '王副理' }).tap();
    await confirm(picker);
    await confirm(dialog);
    expect((await transferred.read()).tasks).toMatchObject([{ handlerName: '王副理' }]);
  });

  await test.step('10. a call-back is refused, and the clerk is told', async () => {
    await shows('西安');
    const { processInstanceId } = recalled;
    await clerk.post('/process/processInstance/callBackProcess', {
      processInstanceId,
      reason: '不想去了',
    });
    await button(notice(phone).filter({ hasText: '不想去了' }), '不同意撤回').tap();
    const dialog = phone.getByRole('dialog', { name: '不同意撤回' });
    await dialog.getByRole('textbox', { name: '理由' }).fill('机票已经订好');
    await confirm(dialog);
    const desk = await newPage();
    await signIn(desk, clerk);
    await desk.getByRole('button', { name: /^消息，/ }).click();
    await desk.getByRole('tab', { name: /系统消息/ }).click();
    await desk.getByRole('dialog', { name: '未读消息' }).getByText(/撤回/).first().click();
    await expect(desk).toHaveURL(recalled.path);
    await expect(history(desk).filter({ hasText: '机票已经订好' })).toContainText('李经理');
  });

  await test.step('11. approving a withdrawn task gets an explanation', async () => {
    await phone.goto(await withdrawn.taskPath());
    await openAction(phone, '同意');
    await expect(ok).toBeVisible();
    const { processInstanceId } = withdrawn;
    await clerk.post('/process/processInstance/callBackProcess', { processInstanceId });
    await ok.tap();
    await expect(approval.getByRole('alert')).toContainText('撤回');
    await button(approval, '取消').tap();
    await expect(approval).toBeHidden();
    await expect(notice(phone)).toContainText('撤回');
    await expect(button(phone, '同意')).toBeHidden();
    expect((await withdrawn.read()).status).toBe('recalled');
  });

  await test.step('12. a deputy stands in for a week, and history names both', async () => {
    await setProxy(phone, '王副理');
    await recalled.approveAs(deputy, '代批');
    await phone.goto(recalled.path);
    await expect(history(phone).filter({ hasText: '代批' })).toContainText('王副理（代李经理）');
    await expect(phone.getByRole('heading', { name: TITLE })).toBeVisible();
  });

  await test.step('13. from a PC, the lost phone is signed out', async () => {
    await page.goto('/account/profile');
    await submitLogin(page, manager.credentials);
    await enterRecoveryCode(page, authenticator.recoveryCodes[0]);
    const lost = page.getByRole('listitem').filter({ hasText: 'iPhone' });
    await button(lost, '退出').click();
    await confirm(page.getByRole('dialog'));
    await expect(lost).toBeHidden();
    await phone.goto('/process/todo');
    await expect(phone.getByText('很抱歉，登录已过期，请重新登录')).toBeVisible();
    await expect(phone.getByRole('article')).toHaveCount(0);
  });
});
