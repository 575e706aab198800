import { createContext, use, useEffect } from 'react';

export interface TabHandle {
  /** False while the page is kept alive behind another tab: a good time to stop polling. */
  active: boolean;
  title: string;
  /** Closes the page's tab and goes to `next`, or else to its neighbour. */
  close: (next?: string) => void;
  setTitle: (title: string) => void;
  setUnsaved: (unsaved: boolean) => void;
}

export const TabContext = createContext<TabHandle>({
  active: true,
  title: '',
  close() {},
  setTitle() {},
  setUnsaved() {},
});

export const useTab = () => use(TabContext);

/** Names the tab after what it shows, once that is known. */
export function useTabTitle(title: string | undefined) {
  const { setTitle } = useTab();
  useEffect(() => {
    if (title) setTitle(title);
  }, [title, setTitle]);
}

/** How many parts of each page hold unsaved work. */
const holders = new WeakMap<TabHandle['setUnsaved'], number>();

/** While `unsaved`, the page is kept alive, and the user is asked before it is closed or reloaded. */
export function useUnsavedWarning(unsaved: boolean) {
  const { setUnsaved } = useTab();
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event) => event.preventDefault();
    function count(change: number) {
      const now = (holders.get(setUnsaved) ?? 0) + change;
      holders.set(setUnsaved, now);
      setUnsaved(now > 0);
    }
    addEventListener('beforeunload', warn);
    count(1);
    return () => {
      removeEventListener('beforeunload', warn);
      count(-1);
    };
  }, [unsaved, setUnsaved]);
}
