import { readFileSync } from 'node:fs';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible, expectNoSidewaysScroll, row, signIn } from '../support/ui.ts';
import { bell, bellPanel, button, chooseFiles, picture } from './steps.ts';

const PAGE = '/isystem/annountCement';
const textFile = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });

test('a notice is written, published to one person, read with its files, and revoked', async ({
  page,
  admin,
  newPage,
}) => {
  const clerk = await admin.createUser({ realname: '张文员' });
  await signIn(page, admin, PAGE);
  await button(page, '新增').click();
  const form = page.getByRole('dialog', { name: '新增公告' });
  await expect(form.getByRole('textbox', { name: '标题' })).toBeFocused();
  await page.keyboard.insertText('年终盘点');
  const editor = form.getByRole('textbox', { name: '内容' });
  await expect(editor).toBeVisible();
  for (const key of ['Tab', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(button(form, '插入图片')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(editor).toBeFocused();
  await button(form, '居中').click();
  await button(form, '文字颜色').click();
  await page.getByRole('menuitem', { name: '红色' }).click();
  await expect(editor).toBeFocused();
  await page.keyboard.insertText('周五前完成');
  await page.keyboard.press('Enter');
  await chooseFiles(button(form, '插入图片'), [await picture(page, '流程图.png')]);
  await expect(editor.getByRole('img', { name: '流程图.png' })).toBeVisible();
  await chooseFiles(button(form, '添加附件'), [textFile('盘点表.csv'), textFile('多余的.txt')]);
  await button(form, '移除 多余的.txt').click();
  await form.getByRole('radio', { name: '紧急消息' }).check();
  await form.getByRole('radio', { name: /^指定/ }).check();
  await button(form, '保存草稿').click();
  await expect(form).toContainText('请至少选择一个用户、角色或部门');
  await form.getByRole('combobox', { name: '用户' }).fill('zwy');
  await page.locator('.ant-select-item-option', { hasText: '张文员' }).click();
  await expect(form).not.toContainText('请至少选择');
  await form.getByRole('textbox', { name: '摘要' }).fill('各部门');
  await expectAccessible(page);
  await button(form, '保存草稿').click();

  await button(row(page, '年终盘点'), '发布').click();
  const confirmation = page.getByRole('dialog', { name: '发布公告' });
  await expect(confirmation).toContainText('1 位用户');
  await button(confirmation, '发布').click();
  await expect(row(page, '年终盘点')).toContainText('已发布');

  const phone = await newPage({ viewport: PHONE });
  await signIn(phone, clerk);
  await bell(phone).click();
  await bellPanel(phone)
    .getByRole('button', { name: /年终盘点/ })
    .click();
  const notice = phone.getByRole('dialog', { name: '年终盘点' });
  await expect(notice.getByText('周五前完成')).toHaveCSS('color', 'rgb(207, 19, 34)');
  await expect(notice.getByText('周五前完成')).toHaveCSS('text-align', 'center');
  await expect(notice.getByRole('img', { name: '流程图.png' })).toHaveJSProperty(
    'naturalWidth',
    320,
  );
  await expect(notice.getByRole('link')).toHaveText(['盘点表.csv']);
  await expectNoSidewaysScroll(phone);
  const saving = phone.waitForEvent('download');
  await notice.getByRole('link').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe('盘点表.csv');

  await button(row(page, '年终盘点'), '阅读情况').click();
  const readers = page.getByRole('dialog', { name: /^阅读情况/ });
  await expect(readers).toContainText('所有人都已阅读');
  await readers.getByRole('tab', { name: '已读(1)' }).click();
  await expect(row(readers, '张文员')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(row(page, '年终盘点'), '撤销').click();
  await button(page, '确定').click();
  await expect(row(page, '年终盘点')).toContainText('已撤销');

  await button(row(page, '年终盘点'), '编辑').click();
  const again = page.getByRole('dialog', { name: '编辑公告' });
  await expect(again.getByText('周五前完成')).toHaveCSS('color', 'rgb(207, 19, 34)');
  await expect(again.getByRole('img', { name: '流程图.png' })).toBeVisible();
  await expect(again).toContainText('张文员');
});

test('a notice is scheduled, unscheduled, exported and deleted', async ({ page, admin }) => {
  await admin.post('/sys/annountCement/add', { titile: '新年贺词' });
  await signIn(page, admin, PAGE);
  const notice = row(page, '新年贺词');
  await button(notice, '发布').click();
  const dialog = page.getByRole('dialog', { name: '发布公告' });
  await dialog.getByRole('radio', { name: '定时发布' }).check();
  await dialog.getByRole('textbox', { name: '发布时间' }).fill('2999-01-01 08:00:00');
  await dialog.getByText('将发给').click();
  await button(dialog, '发布').click();
  await expect(notice).toContainText(/定时发布.*2999-01-01 08:00:00/);
  await expectAccessible(page);
  await button(notice, '取消定时').click();
  await expect(notice).toContainText('未发布');

  await page.getByRole('button', { name: /导出/ }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV 文件' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('新年贺词');
  await button(notice, '删除').click();
  await button(page, '确定').click();
  await expect(page.getByText('还没有公告')).toBeVisible();
});

test('the editor takes links, tables and pasted pictures, but no picture from another site', async ({
  page,
  admin,
}) => {
  await signIn(page, admin, PAGE);
  await button(page, '新增').click();
  const form = page.getByRole('dialog', { name: '新增公告' });
  const editor = form.getByRole('textbox', { name: '内容' });
  await editor.click();
  const paste = (content: { html?: string; png?: number[] }) =>
    editor.evaluate((element, { html, png }) => {
      const clipboardData = new DataTransfer();
      if (html) clipboardData.setData('text/html', html);
      if (png)
        clipboardData.items.add(new File([new Uint8Array(png)], '截图.png', { type: 'image/png' }));
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, content);
  await paste({ html: '<p>转载<img src="http://127.0.0.1/elsewhere.png"></p>' });
  await expect(page.getByText('其中的图片没有带入')).toBeVisible();
  await paste({ png: [...(await picture(page, '')).buffer] });
  await expect(editor.getByRole('img', { name: '截图.png' })).toBeVisible();
  await button(form, '链接').click();
  await page.getByRole('textbox', { name: '链接地址' }).fill('oa.example.invalid');
  await page.keyboard.press('Enter');
  await button(form, '表格').click();
  await page.getByRole('menuitem', { name: '插入表格' }).click();
  await form.getByRole('textbox', { name: '标题' }).fill('混排');
  await button(form, '保存草稿').click();

  await button(page, '混排').click();
  const notice = page.getByRole('dialog', { name: '混排' }).getByRole('article');
  await expect(notice.getByRole('link')).toHaveAttribute('href', 'http://oa.example.invalid');
  await expect(notice.getByRole('row')).toHaveCount(3);
  await expect(notice.locator('img')).toHaveCount(1);
  await expect(notice).toContainText('转载');
});

test.describe('with a 1 MB limit', () => {
  test.use({ serverOptions: { env: { ZHONGSHU_MAX_UPLOAD_MB: '1' } } });

  test('a form says why an upload failed, and is not saved while one is running', async ({
    page,
    admin,
  }) => {
    await signIn(page, admin, PAGE);
    await button(page, '新增').click();
    const form = page.getByRole('dialog', { name: '新增公告' });
    await form.getByRole('textbox', { name: '标题' }).fill('带附件');
    await chooseFiles(button(form, '添加附件'), [
      { ...textFile('大.bin'), buffer: Buffer.alloc(2 ** 20 + 1) },
    ]);
    await expect(form).toContainText('大.bin：文件超过 1 MB 的上限');

    let arrive = () => {};
    const slowLine = new Promise<void>((resolve) => (arrive = resolve));
    await page.route('**/sys/common/upload', (route) => slowLine.then(() => route.continue()));
    await chooseFiles(button(form, '添加附件'), [textFile('慢.txt')]);
    await button(form, '保存草稿').click();
    await expect(form).toContainText('文件还在上传');
    arrive();
    await expect(form.getByRole('link', { name: '慢.txt' })).toBeVisible();
    await button(form, '保存草稿').click();
    await button(page, '带附件').click();
    await expect(page.getByRole('dialog', { name: '带附件' }).getByRole('link')).toHaveText([
      '慢.txt',
    ]);
  });
});
