import {
  CloseOutlined,
  DownOutlined,
  MinusCircleOutlined,
  PushpinOutlined,
  ReloadOutlined,
  VerticalLeftOutlined,
  VerticalRightOutlined,
} from '@ant-design/icons';
import { App, Button, Dropdown } from 'antd';
import type { MenuProps } from 'antd';
import { useLayoutEffect, useRef } from 'react';
import { createPath, Link, useNavigate } from 'react-router';
import styles from './TabBar.module.css';
import { isPinned } from './useTabs';
import type { Tab, Tabs } from './useTabs';

const MIDDLE_BUTTON = 1;

/** Scrolls the strip alone; scrollIntoView would move the page as well. */
function reveal(item: HTMLLIElement | null) {
  const strip = item?.parentElement;
  if (strip) strip.scrollLeft = item.offsetLeft - (strip.clientWidth - item.offsetWidth) / 2;
}

export function TabBar({ tabs: { listed, current, actions } }: { tabs: Tabs }) {
  const { message, modal } = App.useApp();
  const navigate = useNavigate();
  const currentItem = useRef<HTMLLIElement>(null);
  // A page may rename its tab once it has loaded, and so widen it.
  useLayoutEffect(() => reveal(currentItem.current), [current?.key, current?.title]);

  function discard(tabs: Tab[], proceed: () => void) {
    const titles = tabs.filter((tab) => tab.unsaved).map((tab) => `“${tab.title}”`);
    if (titles.length === 0) return proceed();
    void modal.confirm({
      title: '放弃未保存的修改？',
      content: `${titles.join('、')}有修改还没有保存。`,
      okText: '放弃修改',
      cancelText: '继续编辑',
      okButtonProps: { danger: true },
      onOk: proceed,
    });
  }

  function close(tab: Tab) {
    if (listed.length === 1) void message.warning('这是最后一页，不能再关闭了啦');
    else if (isPinned(tab)) void message.warning('首页不能关闭!');
    else discard([tab], () => actions.close([tab.key]));
  }

  function menuOf(tab: Tab): MenuProps {
    const at = listed.indexOf(tab);
    const closing = (others: Tab[]) => {
      const keys = others.filter((other) => !isPinned(other)).map((other) => other.key);
      return {
        disabled: keys.length === 0,
        onClick: () => discard(others, () => actions.close(keys, tab.key)),
      };
    };
    function refresh() {
      actions.refresh(tab.key);
      if (tab !== current) void navigate(createPath(tab.location), { state: tab.location.state });
    }
    return {
      items: [
        {
          key: 'refresh',
          label: '刷新',
          icon: <ReloadOutlined aria-hidden />,
          onClick: () => discard([tab], refresh),
        },
        {
          key: 'left',
          label: '关闭左侧',
          icon: <VerticalRightOutlined aria-hidden />,
          ...closing(listed.slice(0, at)),
        },
        {
          key: 'right',
          label: '关闭右侧',
          icon: <VerticalLeftOutlined aria-hidden />,
          ...closing(listed.slice(at + 1)),
        },
        {
          key: 'others',
          label: '关闭其他',
          icon: <MinusCircleOutlined aria-hidden />,
          ...closing(listed.toSpliced(at, 1)),
        },
      ],
    };
  }

  return (
    <nav aria-label="已打开的页面" className={styles.bar}>
      <ul onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}>
        {listed.map((tab) => (
          <li
            key={tab.key}
            ref={tab === current ? currentItem : undefined}
            className={tab === current ? styles.current : undefined}
          >
            <Dropdown trigger={['contextMenu']} menu={menuOf(tab)} destroyOnHidden>
              <Link
                to={createPath(tab.location)}
                state={tab.location.state}
                title={tab.title}
                aria-current={tab === current ? 'page' : undefined}
                onAuxClick={(event) => {
                  if (event.button !== MIDDLE_BUTTON) return;
                  event.preventDefault();
                  close(tab);
                }}
              >
                {tab.title}
              </Link>
            </Dropdown>
            <button type="button" aria-label={`关闭${tab.title}`} onClick={() => close(tab)}>
              {isPinned(tab) ? <PushpinOutlined aria-hidden /> : <CloseOutlined aria-hidden />}
            </button>
          </li>
        ))}
      </ul>
      {/* The same menu, for a finger or a keyboard. */}
      {current && (
        <Dropdown
          trigger={['click']}
          placement="bottomRight"
          menu={menuOf(current)}
          autoFocus
          destroyOnHidden
        >
          <Button
            type="text"
            size="small"
            aria-label="页签操作"
            icon={<DownOutlined aria-hidden />}
          />
        </Dropdown>
      )}
    </nav>
  );
}
