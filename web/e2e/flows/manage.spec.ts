import { readFileSync } from 'node:fs';
import { button, entry } from '../steps/approvals.ts';
import { deploy, openPiece, panel, pick, piece } from '../steps/flows.ts';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible, expectNoSidewaysScroll, row, signIn } from '../support/ui.ts';
import {
  addTravelFlow,
  approval,
  chained,
  chooseInMenu,
  field,
  FLOWS,
  openFlowId,
  stored,
} from './steps.ts';

test('a change is replayed, deployed and taken back, and time spent is shown', async ({
  page,
  admin,
  newPage,
}) => {
  const boss = await admin.createUser({ realname: '李四' });
  const id = await addTravelFlow(
    admin,
    [approval('主管审批', boss), { id: 'size', type: 'exclusive' }, approval('财务审核', admin)],
    chained(['start 主管审批 size 财务审核 end', 'size end'], {
      'size-财务审核': { condition: 'amount > 5000' },
      'size-end': { otherwise: true },
    }),
  );
  await admin.post(`${FLOWS}/deployProcess`, { id });
  async function submit(amount: string) {
    const record = await admin.post('/form/record/travel/add', { data: { amount } });
    const body = { tableName: 'travel', id: record.id };
    return admin.call('POST', `${FLOWS}/startUserDefinedProcess`, { body });
  }
  for (const amount of ['100', '3000', '9000']) await submit(amount);
  const { records } = await boss.get<{ records: { taskId: string }[] }>('/process/task/todoList');
  await boss.post('/process/task/complete', { taskId: records[0]?.taskId, outcome: 'approve' });

  await signIn(page, admin, `/process/flows/${id}`);
  const dialog = page.getByRole('dialog');
  await openPiece(page, '条件 1');
  await page.getByRole('spinbutton', { name: '比较值' }).fill('2000');
  await button(page, '发布').click();
  await expect(dialog).toContainText('回放了最近 3 份申请，其中 1 份');
  await expect(dialog.getByRole('insertion')).toHaveText(/财务审核/);
  await button(dialog, '发布').click();
  await expect(page.getByRole('main').getByText('已发布第 2 版')).toBeVisible();

  await button(page, '更多').click();
  await chooseInMenu(page, '历史版本');
  await button(dialog, '挂起').click();
  await button(page.getByRole('dialog', { name: /^挂起/ }), '确定').click();
  await expect(dialog.getByRole('button', { name: /第 2 版.*已挂起/ })).toBeVisible();
  expect((await submit('1')).success).toBe(false);
  await button(dialog, '激活').click();
  await expect(button(dialog, '挂起')).toBeVisible();
  await dialog.getByRole('button', { name: /第 1 版.*份申请进行中/ }).click();
  await expect(dialog.getByRole('figure')).toContainText('预算 > 5000');
  await button(dialog, '恢复到草稿').click();
  await expect(piece(page, '条件 1')).toContainText('预算 > 5000');
  await button(page, '保存').click();
  await expect(page.getByText('有修改未发布')).toBeVisible();

  await button(page, '更多').click();
  await chooseInMenu(page, '耗时分析');
  await expect(page.getByRole('figure').getByRole('button', { name: '主管审批' })).toContainText(
    /平均.*秒\s李四/,
  );
  await expect(row(page, '李四')).toContainText('主管审批');
  await expectAccessible(page);
  await page.getByPlaceholder('开始日期').fill('2020-01-01');
  await page.keyboard.press('Enter');
  await page.getByPlaceholder('结束日期').fill('2020/1/31');
  await page.keyboard.press('Enter');
  await expect(row(page, '李四')).toBeHidden();

  await test.step('someone who may only look, on a phone', async () => {
    const phone = await newPage({ viewport: PHONE, hasTouch: true });
    await signIn(
      phone,
      await admin.createUser({ permissions: ['process:list'] }),
      `/process/flows/${id}`,
    );
    await expect(piece(phone, '条件 1')).toContainText('预算 > 5000');
    await expect(phone.getByRole('button', { name: /之后添加|^保存|^发布/ })).toHaveCount(0);
    await piece(phone, '主管审批').tap();
    await expect(phone.getByRole('textbox', { name: '节点名称' })).toBeDisabled();
    await expect(panel(phone)).toContainText('李四');
    await expectNoSidewaysScroll(phone);
  });
});

const shape = (id: string, x: number, y: number, width: number, height: number) =>
  `<di:BPMNShape bpmnElement="${id}"><dc:Bounds x="${x}" y="${y}" width="${width}" height="${height}"/></di:BPMNShape>`;

/** Node can decode GBK but not write it, so its one Chinese word, 请假, is put in as bytes. */
const GBK_FILE = Buffer.from(
  `<?xml version="1.0" encoding="GBK"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:flowable="http://flowable.org/bpmn"
    xmlns:di="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC" targetNamespace="t">
  <process id="old" name="OA\xc7\xeb\xbc\xd9">
    <startEvent id="s"/>
    <userTask id="review" name="Review" flowable:assignee="\${reviewer}">
      <extensionElements><flowable:taskListener event="create" class="a.B"/></extensionElements>
    </userTask>
    <exclusiveGateway id="x" default="f5"/>
    <scriptTask id="script" name="Script"/>
    <endEvent id="e"/>
    <sequenceFlow id="f1" sourceRef="s" targetRef="review"/>
    <sequenceFlow id="f2" sourceRef="review" targetRef="x"/>
    <sequenceFlow id="f3" sourceRef="x" targetRef="script"><conditionExpression>\${rules.isLong(days)}</conditionExpression></sequenceFlow>
    <sequenceFlow id="f4" sourceRef="script" targetRef="e"/>
    <sequenceFlow id="f5" sourceRef="x" targetRef="e"/>
  </process>
  <di:BPMNDiagram><di:BPMNPlane bpmnElement="old">
    ${shape('s', 0, 22, 36, 36)}${shape('review', 80, 0, 100, 80)}${shape('x', 230, 15, 50, 50)}
    ${shape('script', 205, 170, 100, 80)}${shape('e', 400, 22, 36, 36)}
  </di:BPMNPlane></di:BPMNDiagram>
</definitions>`,
  'latin1',
);

test('a BPMN file is imported, mended, deployed, exported, copied and deleted', async ({
  page,
  admin,
}) => {
  await signIn(page, admin, '/process/flows');
  const dialog = page.getByRole('dialog');
  async function upload(buffer: Buffer) {
    await dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'old.bpmn', mimeType: 'text/xml', buffer });
    await button(dialog, '导入').click();
  }
  await button(page, '导入 BPMN').click();
  await upload(GBK_FILE.subarray(0, 420));
  await expect(dialog).toContainText(/第 \d+ 行/);
  await upload(GBK_FILE);
  await expect(page.getByRole('heading', { name: 'OA请假' })).toBeVisible();
  await expect(panel(page).getByRole('group', { name: '导入时的提示' })).toContainText('监听器');
  await expect(piece(page, 'Script').getByRole('img', { name: /^有问题/ })).toBeVisible();
  const id = openFlowId(page);

  await expect(page.getByRole('alert').filter({ hasText: '还没有关联表单' })).toContainText(
    'reviewer',
  );
  await button(page, '用这些字段新建表单').click();
  await expect(page.getByText('还没有关联表单')).toBeHidden();
  await openPiece(page, 'Script');
  await pick(field(page, '替换为'), '空步骤');
  await openPiece(page, '条件 1');
  await expect(panel(page)).toContainText('rules.isLong(days)');
  await button(panel(page), '改用表达式').click();
  await page.getByRole('textbox', { name: '条件表达式' }).fill('days > 3');
  await page.keyboard.press('ControlOrMeta+s');
  await button(page, '添加到表单').click();
  await expect(button(page, '检查通过')).toBeVisible();

  await piece(page, 'Script').dragTo(piece(page, 'Script'), {
    targetPosition: { x: 150, y: 60 },
    steps: 5,
  });
  await deploy(page);
  const boundsOf = async (nodeId: string) =>
    (await stored(admin, id)).graph.nodes.find((node) => node.id === nodeId)?.bounds;
  expect(await boundsOf('review')).toEqual({ x: 80, y: 0, width: 100, height: 80 });
  expect((await boundsOf('script'))?.x).toBeGreaterThan(205);
  await button(page, '自动布局').click();
  await button(page, '更多').click();
  const download = page.waitForEvent('download');
  await chooseInMenu(page, '保存并导出 BPMN');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('name="OA请假"');
  expect(await boundsOf('review')).toBeUndefined();

  await page.goto('/process/flows');
  await button(entry(page, 'OA请假'), '更多').click();
  await chooseInMenu(page, '复制');
  await button(dialog, '确定').click();
  await expect(page.getByRole('heading', { name: 'OA请假（副本）' })).toBeVisible();
  await expect(piece(page, '条件 1')).toContainText('> 3');
  await button(page, '更多').click();
  await chooseInMenu(page, '用 BPMN 文件替换');
  await upload(
    Buffer.from(GBK_FILE.toString('latin1').replace('${reviewer}', '${people.boss()}'), 'latin1'),
  );
  await expect(piece(page, '条件 1')).toContainText('无法识别');
  await openPiece(page, 'Review');
  await button(panel(page), '以下面的设置为准').click();
  await expect(button(panel(page), '以下面的设置为准')).toBeHidden();
  await button(page, '撤销').click();
  await button(page, '撤销').click();
  await button(page, '保存').click();
  await expect(button(page, '保存')).toBeDisabled();
  await page.goto('/process/flows');
  await button(entry(page, '（副本）'), '发布').click();
  await button(dialog, '发布').click();
  await expect(entry(page, '（副本）')).toContainText('已发布第 1 版');
  await button(entry(page, '（副本）'), '更多').click();
  await chooseInMenu(page, '删除');
  await button(dialog, '确定').click();
  await expect(entry(page, '（副本）')).toBeHidden();
});
