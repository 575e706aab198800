import { addRow, gridOf, totalOf, typeInto } from '../steps/grid.ts';
import { act, button, choose, confirm, dialog, item, toast } from '../steps/lists.ts';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/test.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  sideMenu,
  signIn,
  tabBar,
} from '../support/ui.ts';
import {
  addField,
  canvas,
  card,
  drag,
  expectFields,
  face,
  name,
  palette,
  panel,
  textbox,
} from './steps.ts';

interface Form {
  id: string;
  code: string;
  revision: number;
  fields: { key: string; label: string; columns?: Form['fields'] }[];
}

test('a claim form is designed without typing code, tried, saved, and computes on the server', async ({
  page,
  admin,
}) => {
  await signIn(page, admin, '/process/forms');
  await button(page, '新建表单').click();
  await textbox(page, '表单名称').fill('差旅报销');
  const settings = panel(page);

  await addField(page, '流水号', '单号');
  await textbox(settings, '前缀').fill('CL');
  await addField(page, '单选', '类别');
  await button(settings, '批量编辑').click();
  await textbox(page, '每行一个选项').fill('出差\n招待');
  await confirm(dialog(page, '批量编辑选项'));
  await choose(settings, '默认值', '出差');
  await addField(page, '单行文本', '客户电话');
  await settings.getByRole('checkbox', { name: '必填' }).check();
  await button(settings, '添加格式要求').click();
  await button(settings, '添加条件').click();
  await choose(settings, '比较值', '招待');

  await drag(page, button(palette(page), '明细表'), canvas(page).getByText('拖动字段可调整顺序'));
  await name(page, '费用');
  await drag(page, button(palette(page), '金额'), card(page, '数量'), 0.1);
  await name(page, '单价');
  await button(card(page, '费用'), '添加列').click();
  await page.getByRole('menuitem', { name: '计算公式' }).click();
  await name(page, '小计');
  await expect(card(page, '小计')).toContainText('请设置计算公式');
  await choose(settings, '插入字段', '单价');
  await button(settings, '乘').click();
  await expect(card(page, '小计')).toContainText('公式还不完整');
  await choose(settings, '插入字段', '数量');
  await settings.getByRole('checkbox', { name: '表尾显示合计' }).check();
  await addField(page, '计算公式', '总额');
  await choose(settings, '插入字段', '费用的小计合计');
  await addField(page, '大写金额', '大写');
  await choose(settings, '插入字段', '总额');
  const columns = ['费用', '名称', '单价', '数量', '小计'];
  await expectFields(page, ['单号', '类别', '客户电话', ...columns, '总额', '大写']);

  await drag(page, face(page, '类别'), card(page, '单号'), 0.1);
  await face(page, '单号').click();
  await page.keyboard.press('Alt+ArrowDown');
  await expectFields(page, ['类别', '客户电话', '单号', ...columns, '总额', '大写']);
  await expect(face(page, '单号')).toBeFocused();
  await face(page, '单价').press('Delete');
  await expect(card(page, '小计')).toContainText('公式用到的字段已不存在');
  await button(page, '保存').click();
  await expect(page.getByRole('alert').first()).toContainText('还有 1 个字段没有设置好');
  await page.keyboard.press('Control+z');
  await expect(card(page, '小计')).toContainText('= 单价 × 数量');
  await expectAccessible(page);

  await page.getByText('电脑预览').click();
  const preview = page.getByRole('region', { name: '预览' });
  const phoneNumber = preview.getByRole('textbox', { name: '客户电话' });
  await expect(preview.getByRole('radio', { name: '出差' })).toBeChecked();
  await expect(phoneNumber).toBeHidden();
  await preview.getByText('招待', { exact: true }).click();
  await phoneNumber.fill('123');
  const grid = gridOf(page, '费用');
  await addRow(grid);
  await typeInto(grid, 1, '单价', '0.10');
  await typeInto(grid, 1, '数量', '3');
  await expect(await totalOf(grid, '小计')).toContainText('0.30');
  await button(preview, '试着提交').click();
  await expect(preview.getByText(/手机号码/)).toBeVisible();
  // The preview follows the design, and keeps what was typed.
  await choose(settings, '当前字段', '客户电话');
  await name(page, '对方电话');
  await expect(preview.getByRole('textbox', { name: '对方电话' })).toHaveValue('123');
  await page.getByText('手机预览').click();
  const phone = page.getByTitle('手机预览').and(page.locator('iframe')).contentFrame();
  await expect(phone.getByRole('radio', { name: '出差' })).toBeChecked();
  await textbox(page, '表单名称').fill('差旅费报销');
  await expect(phone.getByRole('heading', { name: '差旅费报销' })).toBeVisible();

  await button(page, '表单设置').click();
  await page.getByRole('textbox', { name: '表单编码' }).fill('trip');
  await page.getByRole('checkbox', { name: '把台账加入菜单' }).check();
  await confirm(dialog(page, '表单设置'));
  await button(page, '保存').click();
  await expect(page.getByText('已保存 · 第 1 版')).toBeVisible();
  await expect(sideMenu(page).getByText('差旅费报销台账')).toBeVisible();

  const { fields } = await admin.get<Form>('/form/definition/queryById', { code: 'trip' });
  const key = (label: string) =>
    fields
      .flatMap((field) => [field, ...(field.columns ?? [])])
      .find((field) => field.label === label)!.key;
  const { data } = await admin.post<{ data: Record<string, string> }>('/form/record/trip/add', {
    data: { [key('费用')]: [{ [key('单价')]: '0.10', [key('数量')]: '3' }] },
  });
  expect(data).toMatchObject({
    [key('总额')]: '0.3',
    [key('大写')]: expect.stringContaining('叁角'),
    [key('单号')]: expect.stringMatching(/^CL\d{6}0001$/),
  });
});

test('every kind of field is saved as the palette makes it', async ({ page, admin }) => {
  await signIn(page, admin, '/process/forms/new');
  await textbox(page, '表单名称').fill('全部字段');
  await expect(button(palette(page), '单行文本')).toBeVisible();
  const kinds = await palette(page).getByRole('button').allTextContents();
  for (const kind of kinds) {
    await button(palette(page), kind).click();
    if (kind === '计算公式' || kind === '大写金额') await choose(panel(page), '插入字段', '金额');
  }
  await face(page, '搜索选择').click();
  await panel(page).getByText('数据字典', { exact: true }).click();
  await choose(panel(page), '字典', '性别');
  await face(page, '下拉选择').click();
  await choose(panel(page), '随上级联动', '单选');
  await expect(card(page, '下拉选择')).toContainText('请为每个选项选择它属于哪个');
  await choose(panel(page), '选项 1属于', '选项 1');
  await choose(panel(page), '选项 2属于', '选项 2');
  await face(page, '明细表').click();
  for (const option of ['可拖动排序', '分页显示', '可展开整行', '可弹出表单填写'])
    await panel(page).getByRole('checkbox', { name: option }).check();
  await page.keyboard.press('Control+s');
  await expect(page.getByText('已保存 · 第 1 版')).toBeVisible();
  const { records } = await admin.get<{ records: Form[] }>('/form/definition/list', {
    name: '全部字段',
  });
  const { fields } = records[0]!;
  const saved = (label: string) => fields.find((field) => field.label === label);
  expect(fields.map(({ label }) => label)).toEqual(kinds);
  expect(saved('搜索选择')).toMatchObject({ dictCode: 'sex' });
  expect(saved('单选')).toMatchObject({ linkageKey: saved('下拉选择')!.key });
  expect(saved('明细表')).toMatchObject({
    dragSort: true,
    pagination: true,
    expand: true,
    subForm: true,
  });
  await page.getByText('电脑预览').click();
  await button(page, '试着提交').click();
  await expect(toast(page, '填写的内容符合要求')).toBeVisible();
});

test('a refusal, a colleague and a closed tab lose no work; the list copies, limits and deletes', async ({
  page,
  admin,
}) => {
  const fields = [
    { key: 'room', label: '会议室', type: 'input' },
    { key: 'seats', label: '人数', type: 'inputNumber' },
  ];
  const { id } = await admin.post('/form/definition/add', {
    code: 'room',
    name: '会议室预订',
    fields,
  });
  const clerk = await admin.createUser({ roleCode: 'reception' });
  await signIn(page, admin, '/process/forms');
  await act(page, '会议室预订', '设计');
  await face(page, '人数').click();
  await panel(page).getByRole('spinbutton', { name: '最小值' }).fill('9');
  await panel(page).getByRole('spinbutton', { name: '最大值' }).fill('5');
  await face(page, '会议室').click();
  await button(page, '保存').click();
  await expect(card(page, '人数')).toContainText('最小值大于最大值');
  await panel(page).getByRole('spinbutton', { name: '最大值' }).fill('50');
  await expect(card(page, '人数')).not.toContainText('最小值大于最大值');

  await button(tabBar(page), '关闭设计：会议室预订').click();
  await button(dialog(page, '放弃未保存的修改？'), '继续编辑').click();
  await admin.put('/form/definition/edit', {
    id,
    fields: [...fields, { key: 'day', label: '日期', type: 'date' }],
  });
  await button(page, '保存').click();
  await expect(page.getByRole('alert')).toContainText('已载入对方的改动');
  await expectFields(page, ['会议室', '人数', '日期']);
  await button(page, '保存').click();
  await expect(page.getByText('已保存 · 第 3 版')).toBeVisible();
  expect((await admin.get<Form>('/form/definition/queryById', { id })).fields).toMatchObject([
    {},
    { min: '9', max: '50' },
    { key: 'day' },
  ]);

  await button(page, '历史版本').click();
  await act(page, '第 1 版', '载入');
  await expectFields(page, ['会议室', '人数']);
  await page.setViewportSize(PHONE);
  await button(page, '添加字段').click();
  await addField(page, '人员', '联系人');
  await page.keyboard.press('Escape');
  await expectFields(page, ['会议室', '人数', '联系人']);
  await expectNoSidewaysScroll(page);
  await button(tabBar(page), '关闭设计：会议室预订').click();
  await button(page, '放弃修改').click();

  await act(page, '会议室预订', '附件分类');
  await button(page, '新增分类').click();
  await expect(textbox(page, '* 分类名称')).toBeFocused();
  await page.keyboard.insertText('会议通知');
  await choose(dialog(page, '新增分类'), '允许的格式', 'pdf');
  await confirm(dialog(page, '新增分类'));
  await expect(item(page, '会议通知')).toContainText('pdf');
  await page.keyboard.press('Escape');
  await act(page, '会议室预订', '设置');
  await choose(dialog(page, '表单设置'), '可填写的角色', 'reception');
  await confirm(dialog(page, '表单设置'));
  await expect(item(page, '会议室预订')).toContainText('1 个角色');
  const fill = { body: { data: { room: '301' } } };
  expect((await clerk.call('POST', '/form/record/room/add', fill)).success).toBe(true);
  expect(
    (await (await admin.createUser()).call('POST', '/form/record/room/add', fill)).success,
  ).toBe(false);
  await act(page, '会议室预订', '删除');
  await button(page, '确定').click();
  await expect(toast(page, /记录/)).toBeVisible();

  await act(page, '会议室预订', '复制');
  await expectFields(page, ['会议室', '人数', '日期', '会议通知']);
  await button(page, '保存').click();
  await expect(page.getByText('已保存 · 第 1 版')).toBeVisible();
  await button(tabBar(page), '关闭设计：会议室预订（副本）').click();
  await act(page, '（副本）', '删除');
  await button(page, '确定').click();
  await expect(item(page, '会议室预订')).toHaveCount(1);
});
