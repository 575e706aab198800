import { button, entry } from '../steps/approvals.ts';
import { deploy, openPiece, panel, pick, piece } from '../steps/flows.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible, signIn } from '../support/ui.ts';
import {
  addAfter,
  addStep,
  addTravelFlow,
  addTravelForm,
  approval,
  chained,
  field,
  FLOWS,
  openFlowId,
  setTo,
  stored,
} from './steps.ts';

test('a flow is drawn from nothing, tried and deployed', async ({ page, admin }) => {
  await admin.createUser({ username: 'lisi', realname: '李四' });
  await admin.createUser({ username: 'wangwu', realname: '王五', roleCode: 'finance' });
  await addTravelForm(admin);
  await signIn(page, admin, '/process/flows');
  await button(page, '新增').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: '流程名称' }).fill('出差审批');
  await dialog.getByRole('textbox', { name: '流程编码' }).fill('travel');
  await pick(dialog.getByRole('combobox', { name: '表单' }), '出差申请');
  await button(dialog, '确定').click();
  await expect(page.getByRole('heading', { name: '出差审批' })).toBeVisible();

  await test.step('an approver, with every policy', async () => {
    await addStep(page, '提交申请', '审批人', '主管审批', '李四');
    await button(panel(page), '添加审批人').click();
    await pick(field(page, '审批人类型'), '角色');
    await pick(field(page, '审批人'), 'finance');
    await setTo(page, '有多人时', '按同意的比例');
    await setTo(page, '找不到人时', '自动跳过');
    await setTo(page, '审批人就是发起人时', '转给其部门负责人');
    await setTo(page, '审批人在前面已经同意过时', '自动同意');
    await expectAccessible(page);
    await page.getByRole('tab', { name: '字段权限' }).click();
    await page.getByRole('radio', { name: '预算可编辑' }).check();
    await page.getByRole('radio', { name: '事由隐藏' }).check();
    await page.getByRole('tab', { name: '操作' }).click();
    await page.getByRole('checkbox', { name: '委派' }).uncheck();
    await setTo(page, '意见', '拒绝时必填');
    await page.getByRole('tab', { name: '时限' }).click();
    await setTo(page, '办理时限', '限时');
    await page.getByRole('spinbutton', { name: '时限' }).fill('4');
    await pick(field(page, '时限的单位'), '小时');
    await setTo(page, '到期未办时', '转给其部门负责人');
    await expect(piece(page, '主管审批')).toContainText('李四、角色“finance”');
    await expect(piece(page, '主管审批')).toContainText('超过 50% 同意，4 小时未办转给上级');
  });

  await test.step('a condition, which blocks deploying until it is whole', async () => {
    await addAfter(page, '主管审批', '条件分支');
    await page.getByRole('spinbutton', { name: '比较值' }).fill('5000');
    await button(panel(page), '或者').click();
    await pick(field(page, '字段'), '交通方式');
    await button(page, '发布').click();
    await expect(panel(page)).toContainText('还没有设置条件');
    await button(panel(page), '去修改').click();
    await pick(field(page, '比较值'), '飞机');
    await expect(piece(page, '条件 1')).toContainText('预算 > 5000，或 交通方式 是 飞机');
    await button(panel(page), '改用表达式').click();
    const expression = page.getByRole('textbox', { name: '条件表达式' });
    await expect(expression).toHaveValue('amount > 5000 || way == "air"');
    await expression.fill('amount * 2 > 10000 || way == "air"');
    await expect(panel(page)).toContainText('只能用表达式编辑');
    await expect(piece(page, '条件 1')).toContainText('预算 × 2 > 10000');
    await addStep(page, '条件 1', '审批人', '财务审核', '王五');
    await addStep(page, '汇合', '抄送人', '告知前台', '李四');
  });

  await test.step('a trial run follows the sample', async () => {
    await button(page, '试运行').click();
    await pick(dialog.getByRole('combobox', { name: '发起人' }), '王五');
    await dialog.getByLabel('预算').fill('5000.01');
    await button(dialog, '运行').click();
    const steps = panel(page).getByRole('listitem');
    await expect(steps).toHaveText([
      /王五/,
      /主管审批.*李四/,
      /财务审核.*王五/,
      /告知前台.*李四/,
      /结束/,
    ]);
    await button(panel(page), '换一份申请').click();
    await dialog.getByLabel('预算').fill('5000');
    await button(dialog, '运行').click();
    await expect(steps).toHaveText([/王五/, /主管审批/, /告知前台/, /结束/]);
  });

  await deploy(page);
  const { graph } = await stored(admin, openFlowId(page));
  expect(graph.nodes.find(({ name }) => name === '主管审批')).toMatchObject({
    approvers: [
      { type: 'user', username: 'lisi' },
      { type: 'role', code: 'finance' },
    ],
    voting: { type: 'share', numerator: 1, denominator: 2, strict: true },
    whenNobody: { type: 'skip' },
    whenStarter: 'head',
    whenRepeated: 'approve',
    fields: { amount: 'editable', reason: 'hidden' },
    buttons: ['refuse', 'return', 'transfer', 'addSigner', 'removeSigner', 'takeBack', 'cc'],
    comment: 'onRefusal',
    due: { seconds: 14_400, action: 'escalate' },
  });
});

test('every other kind of node can be added, and a flow that would hang is explained', async ({
  page,
  admin,
}) => {
  await admin.createUser({ realname: '李四' });
  const id = await addTravelFlow(
    admin,
    [approval('初审', admin), approval('终审', admin)],
    chained(['start 初审 终审 end']),
  );
  await signIn(page, admin, `/process/flows/${id}`);

  await test.step('a loop, by dragging a line', async () => {
    await piece(page, '终审')
      .getByTitle('拖到另一个节点')
      .dragTo(piece(page, '初审'), { steps: 5, force: true });
    await pick(field(page, '字段'), '发起人角色');
    await pick(field(page, '比较值'), '流程管理员');
    await expect(piece(page, '条件 1')).toContainText('发起人角色 属于 流程管理员');
    await expect(panel(page).getByRole('group', { name: '通往' })).toContainText('初审');
  });

  await test.step('parallel branches, by keyboard', async () => {
    await page.getByRole('button', { name: '在“初审”之后添加' }).press('Enter');
    await expect(page.getByRole('menuitem', { name: '审批人' })).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await button(piece(page, '并行分支'), '添加分支').press('Enter');
    await addStep(page, '分支 1', '填写人', '补充行程', '李四');
    await addAfter(page, '分支 2', '子流程');
    await page.keyboard.press('Escape');
    await addAfter(page, '分支 3', '推送数据');
    await page.getByRole('textbox', { name: '接收地址' }).fill('https://erp.example.com/hook');
    await button(panel(page), '显示密钥').click();
    await expect(panel(page).getByRole('code')).toHaveText(/\w{16}/);
    await addAfter(page, '开始', '等待');
    await setTo(page, '等待', '到表单中的日期');
    await expect(piece(page, '等待')).toContainText('到“出发日期”时继续');
    await page.keyboard.press('Escape');
    await expect(piece(page, '等待').getByRole('button').first()).toBeFocused();
  });

  await test.step('a timer', async () => {
    await openPiece(page, '初审');
    await page.getByRole('tab', { name: '时限' }).click();
    await button(panel(page), '添加超时分支').click();
    await setTo(page, '超时后', '取消，改走超时分支');
    await addAfter(page, '超时', '跳转到…');
    await pick(page.getByRole('combobox', { name: '跳转到' }), '终审');
    await button(page.getByRole('dialog'), '确定').click();
    await expect(piece(page, '分支结束')).toBeHidden();
    await expect(button(page, '检查通过')).toBeVisible();
    await button(page, '显示全图').click();
  });

  await test.step('a branch that may end before its join', async () => {
    await addAfter(page, '分支 1', '提前结束');
    await page.getByRole('spinbutton', { name: '比较值' }).fill('100000');
    await openPiece(page, '提前结束');
    await setTo(page, '走到这里时', '只结束这条分支');
    await button(page, '1 个问题').click();
    await expect(panel(page)).toContainText(/出错的走法：.*初审/);
    await expect(panel(page)).toContainText('终止');
    await expect(page.getByRole('img', { name: /^有问题/ })).toHaveCount(1);
    await button(panel(page), '在图上标出').click();
    await button(page, '显示全图').click();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(panel(page)).toContainText('可以发布');
  });
  await deploy(page);

  await test.step('a block goes whole, and comes back', async () => {
    await piece(page, '并行分支').getByRole('button').first().press('Delete');
    await expect(page.getByRole('dialog')).toContainText('4 个步骤');
    await button(page.getByRole('dialog'), '删除').click();
    await expect(piece(page, '补充行程')).toBeHidden();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(piece(page, '补充行程')).toBeAttached();
    await expect(button(page, '保存')).toBeDisabled();
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByText('有修改未发布')).toBeVisible();
    const { graph } = await stored(admin, id);
    expect(graph.flows).toContainEqual(expect.objectContaining({ from: '初审', to: '终审' }));
  });
});

test("a colleague's save is neither lost nor overwritten unseen", async ({ page, admin }) => {
  const id = await addTravelFlow(admin, [approval('初审', admin)], chained(['start 初审 end']));
  async function colleague(change: (flow: Awaited<ReturnType<typeof stored>>) => object) {
    const flow = await stored(admin, id);
    await admin.put(`${FLOWS}/edit`, { id, revision: flow.revision, ...change(flow) });
  }
  await signIn(page, admin, `/process/flows/${id}`);
  const name = page.getByRole('textbox', { name: '节点名称' });
  const dialog = page.getByRole('dialog');
  await openPiece(page, '初审');
  await name.fill('我改的');
  await page.getByRole('button', { name: /^关闭.*出差审批/ }).click();
  await expect(dialog).toContainText('保存');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await colleague(() => ({ processName: '差旅审批' }));
  await button(page, '保存').click();
  await expect(page.getByRole('heading', { name: '差旅审批' })).toBeVisible();

  await name.fill('我又改的');
  await colleague(({ graph }) => ({
    graph: JSON.parse(JSON.stringify(graph).replace('我改的', '同事改的')),
  }));
  await button(page, '发布').click();
  await expect(dialog.getByRole('figure')).toContainText('同事改的');
  await button(dialog, '载入对方的').click();
  await expect(name).toHaveValue('同事改的');
  await button(page, '撤销').click();
  await expect(name).toHaveValue('我又改的');
  await colleague(({ graph }) => ({ graph: { ...graph, flows: [] } }));
  await button(page, '保存').click();
  await button(dialog, '用我的覆盖').click();
  await expect(dialog).toBeHidden();
  await deploy(page);
  await page.goto('/process/flows');
  await expect(entry(page, '差旅审批')).toContainText('我又改的');
});

test('a flow of 1,000 nodes is drawn only around the view, and the keyboard reaches the rest', async ({
  page,
  admin,
}) => {
  const branch = (name: string) => Array.from({ length: 498 }, (_, index) => `${name}${index}`);
  const [left, right] = [branch('L'), branch('R')];
  const gateways = ['split', 'join'].map((id) => ({ id, name: id, type: 'parallel' }));
  const id = await addTravelFlow(
    admin,
    [...gateways, ...[...left, ...right].map((step) => approval(step, admin))],
    chained([`start split ${left.join(' ')} join end`, `split ${right.join(' ')} join`]),
  );
  await signIn(page, admin, `/process/flows/${id}`);
  await expect(piece(page, 'L0')).toBeInViewport();
  expect(await page.locator('[data-piece]').count()).toBeLessThan(200);

  await openPiece(page, 'R0');
  await page.keyboard.press('Escape');
  await piece(page, 'R0').getByRole('button').first().focus();
  // Back over the branch's "+" and label, to the foot of the branch before it.
  for (let press = 0; press < 4; press += 1) await page.keyboard.press('Shift+Tab');
  await expect(piece(page, 'L497').getByRole('button').first()).toBeFocused();
  await expect(piece(page, 'R497')).toBeInViewport();
  await expect(piece(page, 'L0')).toHaveCount(0);

  await page.getByRole('application').hover();
  await page.mouse.wheel(0, -20_000);
  await expect(piece(page, 'R497')).toHaveCount(0);
  await expect(page.locator('[data-piece^="node:R4"]').first()).toBeAttached();
});

test('approvers are named by position, by department and by the form’s fields', async ({
  page,
  admin,
}) => {
  const fields = [
    { key: 'host', label: '接待人', type: 'user' },
    { key: 'payer', label: '付款部门', type: 'depart' },
  ];
  await admin.post('/form/definition/add', { code: 'visit', name: '来访', fields });
  await admin.post('/sys/position/add', { code: 'auditor', name: '稽核员' });
  const finance = await admin.post('/sys/sysDepart/add', { departName: '财务部' });
  const nodes = [
    { id: 'start', type: 'start' },
    approval('审批', admin),
    { id: 'end', type: 'end' },
  ];
  const { id } = await admin.post(`${FLOWS}/add`, {
    processKey: 'visit',
    processName: '来访审批',
    formCode: 'visit',
    graph: { nodes, flows: chained(['start 审批 end']) },
  });
  await signIn(page, admin, `/process/flows/${id}`);
  await openPiece(page, '审批');
  for (const [kind, who] of [
    ['职务', '稽核员'],
    ['部门成员', '财务部'],
    ['表单中的人员', '接待人'],
    ['表单中的部门', '付款部门'],
  ] as const) {
    await button(panel(page), '添加审批人').click();
    await pick(field(page, '审批人类型'), kind);
    await pick(field(page, '审批人'), who);
    await expect(piece(page, '审批')).toContainText(who);
  }
  await deploy(page);
  expect((await stored(admin, id)).graph.nodes.find(({ name }) => name === '审批')).toMatchObject({
    approvers: [
      { type: 'user' },
      { type: 'position', code: 'auditor' },
      { type: 'department', id: finance.id },
      { type: 'field', key: 'host' },
      { type: 'departmentField', key: 'payer' },
    ],
  });
});
