import { ConfigProvider } from 'antd';
import { use, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import {
  NavigationType,
  parsePath,
  UNSAFE_LocationContext as LocationContext,
  UNSAFE_NavigationContext as NavigationContext,
} from 'react-router';
import type { Location, Navigator } from 'react-router';

interface ScopeProps {
  location: Location;
  active: boolean;
  /** Told when the content, while inactive, changes its own query string. */
  onMove?: (location: Location) => void;
  children: ReactNode;
}

/**
 * Content that stays mounted while something else is on screen. It sees its own address, cannot
 * change the browser's while inactive, and takes its dialogs and dropdowns out of sight with it.
 */
export function Scope({ location, active, onMove, children }: ScopeProps) {
  const outer = use(NavigationContext);
  const latest = useRef({ location, active, onMove });
  useLayoutEffect(() => {
    latest.current = { location, active, onMove };
  });

  const navigation = useMemo(() => {
    const guard =
      (method: 'push' | 'replace'): Navigator['push'] =>
      (to, state, options) => {
        const scope = latest.current;
        if (scope.active) return outer.navigator[method](to, state, options);
        const path = typeof to === 'string' ? parsePath(to) : to;
        if (path.pathname === scope.location.pathname)
          scope.onMove?.({ ...scope.location, ...path, state });
      };
    return {
      ...outer,
      navigator: { ...outer.navigator, push: guard('push'), replace: guard('replace') },
    };
  }, [outer]);
  const located = useMemo(() => ({ location, navigationType: NavigationType.Pop }), [location]);

  return (
    <NavigationContext value={navigation}>
      <LocationContext value={located}>
        <ConfigProvider getPopupContainer={usePopupHost(active)}>{children}</ConfigProvider>
      </LocationContext>
    </NavigationContext>
  );
}

function usePopupHost(visible: boolean) {
  const [host] = useState(() => document.createElement('div'));
  useLayoutEffect(() => {
    document.body.append(host);
    return () => host.remove();
  }, [host]);
  useLayoutEffect(() => {
    // Under `display: none` a closing menu would stand still, and fade out when the page comes back.
    host.setAttribute(
      'style',
      visible ? '' : 'position: fixed; contain: strict; visibility: hidden',
    );
    host.toggleAttribute('inert', !visible);
  }, [host, visible]);
  return useCallback(() => host, [host]);
}
