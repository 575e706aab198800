import { QueryClientProvider } from '@tanstack/react-query';
import { App } from 'antd';
import dayjs from 'dayjs';
import 'dayjs/locale/zh-cn';
import { useEffect, useMemo, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Location } from 'react-router';
import type { FixedRoute } from '@/shared/manifest';
import { NOT_FOUND_PATH, PORTAL_PATH } from '@/shared/paths';
import { useSession } from '@/shared/session';
import { followKeyboard } from '../keyboard';
import { GlobalLayout } from '../layout/GlobalLayout';
import { fixedRoutes, views } from '../manifests';
import { createSessionQueries } from '../queryClients';
import { useSettings } from '../settings/settings';
import { PagePane } from '../tabs/PagePane';
import { TabBar } from '../tabs/TabBar';
import { useTabs } from '../tabs/useTabs';
import { useDocumentTitle } from '../useDocumentTitle';
import { Scope } from './Scope';
import { buildSiteMap, resolve } from './siteMap';

dayjs.locale('zh-cn');

const FIXED_ROUTES: FixedRoute[] = [
  ...fixedRoutes.filter((route) => route.layout !== 'user'),
  { path: NOT_FOUND_PATH, title: '页面不存在', layout: 'basic', load: () => import('./NotFound') },
];
const TOASTS = { maxCount: 3 };
/** Clear of the header. */
const NOTICES = { top: 64 };
const HOME_ROUTES = ['/', '/home'].map((path) => ({ path, redirect: PORTAL_PATH }));

/** Everything behind the sign-in. While not `active` it stays as it was, out of sight. */
export default function Console({ active }: { active: boolean }) {
  const [queries] = useState(createSessionQueries);
  const current = useLocation();
  const [location, setLocation] = useState(current);
  if (active && location !== current) setLocation(current);
  useEffect(() => followKeyboard(), []);
  return (
    <QueryClientProvider client={queries}>
      <Scope location={location} active={active}>
        {/* Here and not at the root, to keep toasts and modals out of the sign-in page's budget. */}
        <App message={TOASTS} notification={NOTICES}>
          <Pages location={location} active={active} />
        </App>
      </Scope>
    </QueryClientProvider>
  );
}

function Pages({ location, active }: { location: Location; active: boolean }) {
  const navigate = useNavigate();
  const menu = useSession((session) => session.menu);
  const multiPage = useSettings((settings) => settings.multiPage);
  const siteMap = useMemo(() => {
    const { entries, routes } = buildSiteMap(menu, views, FIXED_ROUTES);
    return { entries, routes: [...HOME_ROUTES, ...routes] };
  }, [menu]);

  const found = useMemo(
    () => resolve(siteMap, location.pathname) ?? { redirect: NOT_FOUND_PATH },
    [siteMap, location.pathname],
  );
  const redirect = 'redirect' in found ? found.redirect : undefined;
  useEffect(() => {
    if (redirect && active) void navigate(redirect, { replace: true });
  }, [redirect, active, navigate]);

  const tabs = useTabs(siteMap, 'page' in found ? found : undefined, location, multiPage);
  const { current } = tabs;
  useDocumentTitle(active ? current?.title : undefined);

  return (
    <GlobalLayout
      entries={siteMap.entries}
      page={current?.page}
      hrefOf={tabs.hrefOf}
      tabBar={multiPage && <TabBar tabs={tabs} />}
    >
      {tabs.mounted.map((tab) => (
        <PagePane
          key={`${tab.key} ${tab.generation}`}
          tab={tab}
          active={active && tab === current}
          actions={tabs.actions}
        />
      ))}
    </GlobalLayout>
  );
}
