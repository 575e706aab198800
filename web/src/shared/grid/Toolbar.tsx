import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { memo, useState } from 'react';
import { UndoButtons } from '../UndoButtons';
import { useIsMobile } from '../useIsMobile';
import { useGrid, useGridState } from './context';
import styles from './Grid.module.css';
import { fillDown } from './model/fill';
import { addRow, checkedRows, selectedRows } from './model/rowActions';
import { Shortcuts } from './Shortcuts';

export const Toolbar = memo(function Toolbar() {
  const { store, editing, focus, remove } = useGrid();
  const isMobile = useIsMobile();
  const rights = useGridState((state) => state.rights);
  const checked = useGridState((state) => state.checked.size);
  const isEmpty = useGridState((state) => state.rows.length === 0);
  const canUndo = useGridState(() => store.sheet.history.canUndo);
  const canRedo = useGridState(() => store.sheet.history.canRedo);
  const [removing, setRemoving] = useState(false);
  const { rowSelection } = store.schema;
  if (!rights.edit || (isMobile && !canUndo && !canRedo)) return null;

  const then = (action: () => unknown) => () => {
    editing.commit();
    action();
    focus();
  };

  async function removeChosen() {
    setRemoving(true);
    await remove(rowSelection ? checkedRows(store) : selectedRows(store));
    setRemoving(false);
  }

  return (
    <div className={styles.toolbar}>
      {!isMobile && rights.add && (
        <Button icon={<PlusOutlined aria-hidden />} onClick={then(() => addRow(store))}>
          新增
        </Button>
      )}
      {!isMobile && rights.remove && (
        <Button
          icon={<DeleteOutlined aria-hidden />}
          disabled={rowSelection ? checked === 0 : isEmpty}
          loading={removing}
          onClick={then(removeChosen)}
        >
          {checked > 0 ? `删除 ${checked} 行` : '删除'}
        </Button>
      )}
      {!isMobile && checked > 0 && (
        <Button type="link" onClick={then(() => store.update({ checked: new Set() }))}>
          清空选择
        </Button>
      )}
      <div className={styles.tools}>
        {!isMobile && (
          <Button
            type="text"
            title="Ctrl+D"
            disabled={isEmpty}
            onClick={then(() => fillDown(store))}
          >
            向下填充
          </Button>
        )}
        <UndoButtons
          history={{
            undo: canUndo ? then(() => store.travel('undo')) : undefined,
            redo: canRedo ? then(() => store.travel('redo')) : undefined,
          }}
        />
        {!isMobile && <Shortcuts />}
      </div>
    </div>
  );
});
