import type { Locator, Page } from '@playwright/test';
import {
  actionBar,
  approve,
  button,
  confirm,
  entry,
  history,
  notice,
  openAction,
} from '../steps/approvals.ts';
import { expectCell, gridOf, typeInto } from '../steps/grid.ts';
import type { Api } from '../support/api.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible, signIn } from '../support/ui.ts';
import { pdf } from '../viewer/documents.ts';
import { createForm, deploy, deployLine, step, submit, TITLE } from './office.ts';

async function setUp(admin: Api) {
  await createForm(admin);
  const [clerk, manager, deputy, director] = await Promise.all([
    admin.createUser({ realname: '张文员' }),
    admin.createUser({ realname: '李经理', roleCode: 'managers' }),
    admin.createUser({ realname: '王副理' }),
    admin.createUser({ realname: '赵行长' }),
  ]);
  return { clerk, manager, deputy, director };
}

async function pick(dialog: Locator, label: string, name: string) {
  const field = dialog.getByRole('combobox', { name: label });
  await field.click();
  await field.fill(name);
  const list = dialog.page().locator('.ant-select-dropdown:visible');
  await expect(list.locator('.ant-select-item-option')).toHaveText([new RegExp(name)]);
  await field.press('Enter');
  await dialog.locator('.ant-modal-title').click();
  await expect(list).toHaveCount(0);
  await expect(dialog).toContainText(name);
}

async function act(page: Page, name: string, texts: Record<string, string> = {}) {
  const dialog = await openAction(page, name);
  for (const [label, text] of Object.entries(texts))
    await dialog.getByRole('textbox', { name: label }).fill(text);
  await confirm(dialog);
}

test('an approval under field rights, with a file, a next approver and a copy, through to paper', async ({
  page,
  admin,
}) => {
  const { clerk, manager, deputy, director } = await setUp(admin);
  await deployLine(admin, 'rights', [
    step('经理审批', [{ type: 'role', code: 'managers' }], {
      fields: { phone: 'hidden', allowed: 'editable' },
      comment: 'always',
      due: { seconds: 1, action: 'remind' },
    }),
    step('行长审批', [{ type: 'chosenByPrevious' }]),
    step('登记', [clerk], { type: 'fillIn', fields: { reason: 'editable' } }),
  ]);
  const legs = Array.from({ length: 60 }, (_, at) => ({ leg: `第${at + 1}段`, fare: '0.1' }));
  const request = await submit(clerk, 'rights', {
    place: '<b>北京</b>',
    phone: '13800138000',
    legs,
  });

  await signIn(page, manager, await request.taskPath());
  await button(page, '签收').click();
  await button(page, '取消签收').click();
  await button(page, '签收').click();
  await expect(page.getByText('<b>北京</b>')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/私人电话|13800138000/);
  await expect(page.getByRole('textbox', { name: '目的地' })).toHaveCount(0);
  await expect(page.getByRole('list', { name: '后续步骤' })).toContainText('行长审批');
  await expect(page.getByRole('group', { name: '经理审批，当前' })).toContainText('李经理');
  await expect(history(page).filter({ hasText: '经理审批' }).last()).toContainText('已超时');

  const allowed = page.getByLabel('核定金额');
  await allowed.fill('20000');
  await button(page, '同意').click();
  await expect(page.getByText(/核定金额.*10,?000/)).toBeVisible();
  await allowed.fill('2800');
  const dialog = await openAction(page, '同意');
  await pick(dialog, '“行长审批”的办理人', '赵行长');
  await button(dialog, '确定同意').click();
  await expect(dialog.getByText('请输入审批意见')).toBeVisible();
  await dialog.getByRole('textbox', { name: '审批意见' }).fill('按标准核定');
  await button(dialog, '存为常用').click();
  await expect(button(dialog, '按标准核定')).toBeVisible();
  await pick(dialog, '抄送人', '王副理');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: '标准.pdf', mimeType: 'application/pdf', buffer: pdf(['标准']) });
  await expect(dialog.getByRole('link', { name: '标准.pdf' })).toBeVisible();
  await expectAccessible(page);
  // Another look at the form loses nothing.
  await button(dialog, '取消').click();
  await expect(dialog).toBeHidden();
  await confirm(await openAction(page, '同意'));
  await expect(page.getByText('没有待办事项')).toBeVisible();
  await request.approveAs(director);

  await signIn(page, clerk, await request.taskPath());
  await page.getByRole('textbox', { name: '事由' }).fill('已登记在案');
  await act(page, '提交');

  await signIn(page, deputy, '/process/todo?box=cc');
  await entry(page, '已通过').getByRole('link', { name: TITLE }).click();
  await expect(history(page).filter({ hasText: '按标准核定' }).getByRole('link')).toHaveText(
    '标准.pdf',
  );
  await button(page, '打印').click();
  await expect(page.getByRole('table', { name: '审批记录' })).toContainText(
    /李经理.*按标准核定.*标准\.pdf/,
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText(/2,?800.*已登记在案.*第60段.*6\.00/s);
  await expect(page.getByRole('button').or(page.getByRole('navigation'))).toHaveCount(0);
  const paper = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(paper).toMatch(/MediaBox \[0 0 59[45]\S* 84[12]/);
});

test('a task is shared, delegated, taken back, returned and refused', async ({
  page,
  admin,
  newPage,
}) => {
  const { clerk, manager, deputy, director } = await setUp(admin);
  await deployLine(admin, 'line', [step('经理审批', [manager]), step('行长审批', [director])]);
  const request = await submit(clerk, 'line', { place: '北京', budget: '9000' });
  const waitingFor = async (...names: string[]) =>
    expect((await request.read()).tasks).toMatchObject(
      names.map((handlerName) => ({ handlerName })),
    );
  async function addSigner(position: string, name = '王副理') {
    const dialog = await openAction(page, '加签');
    await pick(dialog, '加签人', name);
    await dialog.getByRole('radio', { name: position }).check();
    await confirm(dialog);
  }

  await signIn(page, manager, await request.taskPath());
  await addSigner('并加签');
  await waitingFor('李经理', '王副理');
  const removal = await openAction(page, '减签');
  await removal.getByRole('radio', { name: '王副理' }).check();
  await confirm(removal);
  await waitingFor('李经理');

  await addSigner('前加签');
  await expect(page.getByText('没有待办事项')).toBeVisible();
  await request.approveAs(deputy);
  // No reload: the list and its count follow the push.
  await expect(page.getByRole('tab', { name: '待办 1' })).toBeVisible();
  await entry(page, TITLE).getByRole('link').click();
  const delegation = await openAction(page, '委派');
  await pick(delegation, '接收人', '王副理');
  await confirm(delegation);

  const other = await newPage();
  await signIn(other, deputy, await request.taskPath());
  await act(other, '完成委派', { 我的意见: '预算合理' });
  await entry(page, TITLE).getByRole('link').click();
  await expect(history(page).filter({ hasText: '预算合理' })).toContainText('王副理（代李经理）');
  await approve(page);

  await page.getByRole('tab', { name: '已办' }).click();
  await entry(page, '已同意').getByRole('link').click();
  await act(page, '取回');
  await waitingFor('李经理');
  await addSigner('后加签', '赵行长');
  await approve(page);
  expect((await request.read()).tasks).toMatchObject([
    { nodeName: '经理审批', handlerName: '赵行长' },
  ]);
  await request.approveAs(director);

  const stale = await request.taskPath();
  await signIn(other, director, stale);
  const back = await openAction(other, '退回');
  await back.getByRole('radio', { name: /经理审批/ }).check();
  await expect(back.getByRole('note')).toContainText('将交给：李经理（经理审批）');
  await back.getByRole('radio', { name: /张文员/ }).check();
  await back.getByRole('textbox', { name: '退回原因' }).fill('预算太高');
  await confirm(back);

  await signIn(page, clerk, '/process/todo');
  await entry(page, '被退回').getByRole('link').click();
  await expect(notice(page)).toContainText('预算太高');
  await page.getByLabel('预算').fill('8000');
  await act(page, '重新提交');
  await expect(page).toHaveURL(request.path);
  await expect(history(page).filter({ hasText: '预算合理' })).toContainText('已撤销');
  await request.approveAs(manager);

  await other.goto(stale);
  await expect(notice(other)).toContainText('您已退回');
  await button(other, '去办理新任务').click();
  await expect(other.getByRole('definition').nth(1)).toHaveText(/8,?000/);
  await act(other, '拒绝', { 拒绝原因: '还是太高' });
  await expect(page.getByRole('group', { name: '行长审批，未通过' })).toBeVisible();
  await button(page, '再次发起').click();
  await expect(page.getByRole('textbox', { name: '目的地' })).toHaveValue('北京');
});

test('a starter urges, calls back and voids; a handler finds, opens and approves in a batch', async ({
  page,
  admin,
  newPage,
}) => {
  const { clerk, manager, deputy } = await setUp(admin);
  await deployLine(admin, 'line', [step('初审', [deputy]), step('经理审批', [manager])]);
  const request = await submit(clerk, 'line', { place: '北京' });
  await request.approveAs(deputy);
  const desk = await newPage();
  await signIn(desk, manager, '/process/todo');

  await signIn(page, clerk, '/process/mine');
  await entry(page, '经理审批（李经理）').getByRole('link').click();
  await act(page, '催办', { 留言: '明天出发' });
  await expect(entry(desk, '北京')).toContainText('催办');
  await act(page, '撤回', { 撤回原因: '写错了地方' });
  await expect(notice(page)).toContainText('正在等待当前的办理人确认');
  await entry(desk, '申请撤回').getByRole('link').click();
  await button(desk, '同意撤回').click();
  await confirm(desk.getByRole('dialog', { name: '同意撤回' }));

  await button(page, '修改后重新提交').click();
  await page.getByRole('textbox', { name: '目的地' }).fill('南京');
  await button(page, '提交').click();
  await act(page, '作废', { 作废原因: '会议取消' });
  await expect(history(page).filter({ hasText: '会议取消' })).toContainText('作废');
  await expect(actionBar(page).getByRole('button')).toHaveText(['再次发起']);

  await deployLine(admin, 'plain', [step('经理审批', [manager])]);
  await deployLine(admin, 'choosing', [
    step('经理审批', [manager]),
    step('复核', [{ type: 'chosenByPrevious' }]),
  ]);
  const plain = await submit(clerk, 'plain', { place: '广州' });
  await submit(clerk, 'choosing', { place: '成都' });
  await desk.goto('/process/todo');
  await desk.getByRole('textbox', { name: '关键词' }).fill('成都');
  await button(desk, '查询').click();
  await expect(entry(desk, TITLE)).toHaveText([/成都/]);
  await button(desk, '重置').click();
  await expect(entry(desk, TITLE)).toHaveCount(2);
  await desk.getByRole('checkbox', { name: '全选' }).check();
  await button(desk, '批量同意').click();
  await confirm(desk.getByRole('dialog', { name: '同意这 2 项申请' }));
  await expect(desk.getByRole('dialog').getByRole('listitem')).toHaveText([
    /成都.*复核/,
    /成功.*广州/,
  ]);
  expect((await plain.read()).status).toBe('approved');
});

test('of two tasks in one request, the one that was tapped opens', async ({ page, admin }) => {
  const { clerk, manager } = await setUp(admin);
  const nodes = [
    ...['split', 'join'].map((id) => ({ id, type: 'parallel' })),
    step('财务会审', [manager]),
    step('人事会审', [manager]),
  ];
  await deploy(admin, 'both', nodes, ['start split 财务会审 join end', 'split 人事会审 join']);
  const request = await submit(clerk, 'both', { place: '北京' });
  const { tasks } = await request.read();
  expect(tasks).toHaveLength(2);

  await signIn(page, manager);
  for (const { taskId, nodeName } of tasks.toReversed()) {
    await page.getByRole('button', { name: /^消息，/ }).click();
    await page.getByRole('tab', { name: /系统消息/ }).click();
    await page.getByRole('dialog', { name: '未读消息' }).getByText(nodeName).click();
    await expect(page).toHaveURL(`/process/task/${taskId}`);
    await expect(page.getByText(`当前：${nodeName}`)).toBeVisible();
  }
  await page.goto('/process/todo');
  await entry(page, '人事会审').getByRole('link').click();
  await approve(page);
  await expect(page.getByText('当前：财务会审')).toBeVisible();
  expect((await request.read()).tasks).toMatchObject([{ nodeName: '财务会审' }]);

  // The manager holds no right to records at all: only the task makes this one readable.
  const stranger = await admin.createUser();
  await signIn(page, stranger, await request.taskPath());
  await expect(page.getByText(/任务不存在/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('北京');
});

test('a request that is stuck or suspended says so', async ({ page, admin }) => {
  await createForm(admin);
  const clerk = await admin.createUser({ realname: '张文员' });
  const nodes = [
    { id: 'wait', name: '冷静期', type: 'timer', wait: { type: 'duration', seconds: 1 } },
    { id: 'size', name: '按预算', type: 'exclusive' },
    step('大额审批', [admin]),
  ];
  await deploy(admin, 'stuck', nodes, ['start wait size 大额审批 end'], {
    size_大额审批: 'budget > 5000',
  });
  const { path, processInstanceId } = await submit(clerk, 'stuck', { place: '北京', budget: '10' });
  await expect.poll(() => admin.get('/process/incident/list')).toMatchObject({ total: 1 });
  await admin.post('/process/processInstance/suspendProcessInstance', { processInstanceId });

  await signIn(page, clerk, path);
  await expect(notice(page)).toHaveText([/已挂起/, /流程停在“冷静期”/]);
  await expect(page.getByRole('link', { name: '去处理' })).toHaveCount(0);
  await signIn(page, admin, path);
  await expect(notice(page).last()).toContainText('按预算');
  await page.getByRole('link', { name: '去处理' }).click();
  await expect(entry(page, TITLE)).toContainText('冷静期');
});

test('an edit made over a colleague’s loses neither, and a skipped step is marked', async ({
  page,
  admin,
}) => {
  const { clerk, manager, deputy, director } = await setUp(admin);
  const fields = { allowed: 'editable', reason: 'editable' };
  await deployLine(admin, 'line', [
    step('会签', [deputy, manager], { fields }),
    step('复核', [deputy]),
    step('行长审批', [director]),
  ]);
  const request = await submit(clerk, 'line', { place: '北京' });
  const [theirs, mine] = (await request.read()).tasks.map(({ taskId }) => taskId);

  await signIn(page, manager, `/process/task/${mine}`);
  await page.getByLabel('核定金额').fill('2800');
  const transfer = await openAction(page, '转办');
  await expect(transfer.getByRole('alert')).toContainText('修改不会随这个操作保存');
  await button(transfer, '取消').click();
  await expect(transfer).toBeHidden();
  const dialog = await openAction(page, '同意');
  await dialog.getByRole('textbox', { name: '审批意见' }).fill('已核定');
  await deputy.post('/process/task/complete', {
    taskId: theirs,
    outcome: 'approve',
    data: { reason: '改为培训' },
  });
  await confirm(dialog);
  await expect(page.getByText(/表单刚被他人修改/)).toBeVisible();
  await expect(page.getByRole('textbox', { name: '事由' })).toHaveValue('改为培训');
  await confirm(await openAction(page, '同意'));

  await admin.post('/process/processInstance/skipNode', {
    taskId: await request.taskId(),
    skipTaskNode: '行长审批',
  });
  await page.goto(request.path);
  await expect(page.getByRole('definition')).toContainText([/2,?800/, '改为培训']);
  await expect(history(page).filter({ hasText: '已核定' })).toContainText('李经理');
  await expect(
    history(page).filter({ hasText: '复核' }).filter({ hasText: '王副理' }),
  ).toContainText('跳过');
  await expect(page.getByRole('group', { name: '复核，已跳过' })).toBeVisible();
});

test('nobody approves a change unseen, and of two values for one cell the approver chooses', async ({
  page,
  admin,
}) => {
  const { clerk, manager, deputy, director } = await setUp(admin);
  await deployLine(admin, 'line', [
    step('会签', [deputy, director, manager], { fields: { legs: 'editable' } }),
  ]);
  const request = await submit(clerk, 'line', {
    place: '北京',
    legs: [{ leg: '去程', fare: '100' }],
  });
  const { tasks, record } = await request.read();
  const [first, second, mine] = tasks.map(({ taskId }) => taskId);
  const [leg] = record.data.legs as object[];
  const setFare = (who: Api, taskId: string | undefined, fare: string) =>
    who.post('/process/task/complete', {
      taskId,
      outcome: 'approve',
      data: { legs: [{ ...leg, fare }] },
    });

  await signIn(page, manager, `/process/task/${mine}`);
  const grid = gridOf(page, '行程');
  const unedited = await openAction(page, '同意');
  await setFare(deputy, first, '200');
  await confirm(unedited);
  await expect(page.getByText('表单刚被他人修改，已载入最新内容，请核对后再办理')).toBeVisible();
  await expectCell(grid, 1, '票价', '200.00');

  await typeInto(grid, 1, '票价', '300');
  await typeInto(grid, 1, '路段', 'G1');
  const edited = await openAction(page, '同意');
  await setFare(director, second, '400');
  await confirm(edited);
  const choice = page.getByRole('dialog', { name: '处理冲突' });
  await expect(choice).toContainText(/1 处.*行程第 1 行 票价我填写的300.00/);
  await choice.getByRole('radio', { name: /对方保存的.*400/ }).check();
  await button(choice, '采用所选').click();
  await expectCell(grid, 1, '票价', '400.00');
  await confirm(await openAction(page, '同意'));
  await expect
    .poll(request.read)
    .toMatchObject({ record: { data: { legs: [{ leg: 'G1', fare: '400' }] } } });
});
