import { ADMIN } from '../support/server.ts';
import { expect, test } from '../support/test.ts';
import {
  chooseInUserMenu,
  expectAccessible,
  openMenu,
  sideMenu,
  signIn,
  submitLogin,
  tabBar,
  topMenu,
  userMenu,
} from '../support/ui.ts';
import { addMenus } from './menus.ts';

const WEEK_MS = 604_800_000;

test('the sign-in page is accessible and loads at most 240 KB of gzipped script', async ({
  page,
}) => {
  await page.goto('/user', { waitUntil: 'networkidle' });
  await expect(page).toHaveURL('/user/login');
  await expect(page.getByRole('textbox', { name: '账号', exact: true })).toBeVisible();
  await expect(page.getByRole('contentinfo')).not.toBeEmpty();
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The sign-in page loads ${total} bytes of gzipped script in ${sizes.length} files.`);
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(total).toBeLessThanOrEqual(240_000);
  await expectAccessible(page);
});

test('a visitor signs in, reaches the bookmarked page, and signs out', async ({ page, admin }) => {
  const bookmark = '/dashboard/analysis?from=书签&x=1';
  await page.goto(bookmark);
  await expect(page).toHaveURL(
    (url) =>
      url.pathname === '/user/login' && url.searchParams.get('redirect') === encodeURI(bookmark),
  );
  await submitLogin(page, ADMIN);
  await expect(page).toHaveURL(encodeURI(bookmark));
  await expect(userMenu(page)).toContainText(`欢迎您，${admin.user.realname}`);

  const storage = () =>
    page.evaluate(() => ({ ...localStorage, ...sessionStorage }) as Record<string, string>);
  const stored = await storage();
  for (const key of ['Access-Token', 'Login_Userinfo']) {
    expect(Math.round(((JSON.parse(stored[key]!).expire - Date.now()) / WEEK_MS) * 1000)).toBe(
      1000,
    );
  }
  expect(Object.keys(stored)).toEqual(
    expect.arrayContaining(['LOGIN_USER_BUTTON_AUTH', 'SYS_BUTTON_AUTH']),
  );

  await chooseInUserMenu(page, '退出登录');
  const told = page.waitForResponse('**/sys/logout');
  await page.getByRole('button', { name: '确定' }).click();
  await expect(page).toHaveURL('/user/login?redirect=%2F');
  await told;
  expect(Object.keys(await storage())).toEqual(['Login_Username']);
  admin.token = JSON.parse(stored['Access-Token']!).value;
  expect(await admin.call('GET', '/sys/user/getUserInfo')).toMatchObject({ status: 500 });
});

test('the fixed addresses lead where they should', async ({ page, admin }) => {
  await signIn(page, admin, '/user/login');
  await expect(page).toHaveURL('/dashboard/workplace');
  for (const [from, to] of [
    ['/', '/dashboard/home'],
    ['/home', '/dashboard/home'],
    ['/dashboard/Home', '/dashboard/Home'],
  ] as const) {
    await page.goto(from);
    await expect(page.getByRole('region', { name: '我的应用' })).toBeVisible();
    await expect(page).toHaveURL(to);
    await expect(sideMenu(page).or(tabBar(page))).toHaveCount(0);
  }
  await page.goto('/no/such/page');
  await expect(page).toHaveURL('/404');
  await page.getByRole('button', { name: '返回首页' }).click();
  await expect(page).toHaveURL('/dashboard/home');
});

test("routes come from the server's menu", async ({ page, admin, server, context }) => {
  const site = `${server.url.replace('127.0.0.1', 'localhost')}/site`;
  await context.route(`${site}/*`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Another site</h1>' }),
  );
  const menuIds = await addMenus(admin, [
    {
      name: '试验',
      url: '/lab',
      children: [
        { name: '隐藏页', url: '/lab/hidden', hidden: true },
        { name: '普通页', url: '/lab/plain' },
        { name: '非路由', url: '/lab/off', route: false },
        {
          name: '聚合',
          url: '/lab/fold',
          alwaysShow: true,
          children: [{ name: '子页', url: '/lab/fold/one' }],
        },
        { name: '内嵌', url: `${site}/framed`, component: 'layouts/IframePageView' },
        {
          name: '外链',
          url: `${site}/apart`,
          component: 'layouts/IframePageView',
          internalOrExternal: true,
        },
        {
          name: '带标题',
          url: '/lab/page',
          component: 'layouts/PageView',
          children: [{ name: '标题页', url: '/lab/page/one', component: 'dashboard/Analysis' }],
        },
        {
          name: '无侧栏',
          url: '/lab/basic',
          component: 'layouts/BasicLayout',
          children: [{ name: '宽页', url: '/lab/basic/one' }],
        },
      ],
    },
  ]);
  await signIn(page, await admin.createUser({ menuIds }), '/lab/hidden');
  const breadcrumb = page.getByRole('navigation', { name: '当前位置' });
  await expect(breadcrumb).toHaveText('首页/试验/隐藏页');
  await expect(page).toHaveTitle(/^隐藏页 · /);
  await expect(sideMenu(page).getByRole('menuitem')).toHaveText([
    '普通页',
    '聚合',
    '内嵌',
    '外链',
    '带标题',
    '无侧栏',
  ]);
  await expect(topMenu(page).getByRole('link', { name: '系统管理' })).toHaveCount(0);

  await breadcrumb.getByRole('link', { name: '试验' }).click();
  await expect(page).toHaveURL('/lab/plain');
  await sideMenu(page).getByRole('link', { name: '聚合' }).click();
  await expect(breadcrumb).toHaveText('首页/试验/聚合/子页');

  await sideMenu(page).getByRole('link', { name: '内嵌' }).click();
  await expect(page.frameLocator('iframe[title=内嵌]').getByRole('heading')).toHaveText(
    'Another site',
  );
  const opened = context.waitForEvent('page');
  await sideMenu(page).getByRole('link', { name: '外链' }).click();
  await expect(await opened).toHaveURL(`${site}/apart`);
  await (await opened).close();

  await openMenu(page, '标题页');
  await expect(page.getByRole('heading', { name: '标题页' })).toBeVisible();
  await openMenu(page, '宽页');
  await expect(page).toHaveURL('/lab/basic/one');
  await expect(sideMenu(page).or(tabBar(page))).toHaveCount(0);

  for (const path of ['/lab/off', '/isystem/user']) {
    await page.goto(path);
    await expect(page).toHaveURL('/404');
  }
});

test('the pages for visitors arrive as one group, and the 404 page as another', async ({
  page,
  admin,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(...(/[^/]+\.js$/.exec(request.url()) ?? [])));
  for (const name of ['login', 'register', 'register-result', 'alteration', 'accountCancel']) {
    await page.goto(`/user/${name}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('main').locator('a, button').first()).toBeVisible();
  }
  expect(scripts).toContainEqual(expect.stringMatching(/^user-/));
  expect(scripts.filter((name) => /^fail-|Page-/.test(name))).toEqual([]);

  await signIn(page, admin, '/nowhere');
  await expect(page.getByText('该页面不存在')).toBeVisible();
  expect(scripts).toContainEqual(expect.stringMatching(/^fail-/));
});

test('a page that does not arrive in 120 s shows ChunkLoadError, and can be retried', async ({
  page,
  admin,
}) => {
  await page.clock.install();
  await signIn(page, admin);
  const held = page.waitForRequest('**/assets/Analysis-*.js');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/Analysis-*.js', (route) => released.then(() => route.continue()));
  await expect(page.getByText('没有待办事项')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 30_000);
  await tabBar(page).getByRole('link').first().dispatchEvent('click');
  await held;
  await page.clock.fastForward(119_999);
  await expect(page.getByRole('main').getByRole('status')).toBeVisible();
  await page.clock.fastForward(1);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('ChunkLoadError');

  await page.clock.resume();
  release();
  await page.getByRole('button', { name: '重试' }).click();
  await expect(page.getByText('今日访问')).toBeVisible();
});

test('the API description can be browsed with no other host', async ({ page, admin }) => {
  await signIn(page, admin);
  const { paths } = await (await page.request.get('/platform/openapi.json')).json();
  const [tag] = paths['/sys/loginfo'].get.tags;
  await page.goto('/api-docs.html');
  await page.getByPlaceholder('Filter by tag').fill(tag);
  await page.locator(`.opblock-tag[data-tag="${tag}"]`).click();
  await page.locator('[data-path="/sys/loginfo"]').click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('"totalVisitCount": 2');
});

test('a page whose code failed to arrive can be retried', async ({ page, admin }) => {
  await signIn(page, admin);
  await expect(page.getByText('没有待办事项')).toBeVisible();
  await page.route('**/assets/*', (route) => route.abort());
  await openMenu(page, '职务管理');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('ChunkLoadError');
  await page.unroute('**/assets/*');
  await page.getByRole('button', { name: '重试' }).click();
  await expect(page.getByText('还没有职务')).toBeVisible();
  const unstyled = () =>
    [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')].filter(
      ({ sheet }) => !sheet?.cssRules.length,
    ).length;
  await expect.poll(() => page.evaluate(unstyled)).toBe(0);
});
