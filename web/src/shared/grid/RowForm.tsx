import { Checkbox, Form, Input, Radio } from 'antd';
import { useEffect, useId, useRef, useState } from 'react';
import { ChoiceSelect } from '../dict/ChoiceSelect';
import { DictSelect } from '../dict/DictSelect';
import { DateInput } from '../form/DateInput';
import { DepartPicker } from '../pickers/DepartPicker';
import { UserPicker } from '../pickers/UserPicker';
import { useIsMobile } from '../useIsMobile';
import { CellValue } from './CellValue';
import { useGrid, useWholeState } from './context';
import styles from './Grid.module.css';
import {
  checkboxValues,
  isChecked,
  isEditable,
  isMultiple,
  isNumeric,
  isPicked,
  isRequired,
  isTemporal,
  textOf,
} from './model/columns';
import type { Column } from './model/columns';
import { acceptNumber, isUnfinishedNumber } from './model/editing';
import { cellId, keyOf } from './model/rows';
import type { Row } from './model/types';
import { displayText, parseCell, plainText } from './model/values';
import { useBeforeLeaving } from './useBeforeLeaving';

interface ControlProps {
  id: string;
  column: Column;
  row: Row;
}

const TYPING_PAUSE_MS = 400;

/** Writes to the row whenever typing pauses, so that nothing is lost however the form is left. */
function TextControl({ id, column, row }: ControlProps) {
  const { store } = useGrid();
  const isMobile = useIsMobile();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? plainText(column, row[column.key], store.lookups);

  const waiting = useRef<{ text: string; timer: ReturnType<typeof setTimeout> }>(undefined);

  function flush() {
    if (!waiting.current) return;
    const { text: next, timer } = waiting.current;
    clearTimeout(timer);
    waiting.current = undefined;
    const value = isUnfinishedNumber(column, next)
      ? ''
      : parseCell(column, next, row, store.lookups);
    store.setCell(row, column, value, cellId(keyOf(row), column.key));
  }
  useBeforeLeaving(flush);

  function type(raw: string) {
    const next = isNumeric(column) ? acceptNumber(column, raw, text) : raw;
    setTyped(next);
    clearTimeout(waiting.current?.timer);
    waiting.current = { text: next, timer: setTimeout(flush, TYPING_PAUSE_MS) };
  }

  const shared = {
    id,
    value: text,
    placeholder: column.placeholder ?? undefined,
    onChange: ({ target }: { target: { value: string } }) => type(target.value),
    onBlur() {
      flush();
      setTyped(undefined);
    },
  };
  if (column.type === 'textarea')
    return <Input.TextArea {...shared} autoSize={{ minRows: 2, maxRows: 8 }} />;
  if (!isMobile && (column.type === 'date' || column.type === 'datetime')) {
    const onChange = (value: string) => store.setCell(row, column, value);
    return (
      <DateInput id={id} value={text} showTime={column.type === 'datetime'} onChange={onChange} />
    );
  }
  // The browser's own pickers suit a phone best.
  if (column.type === 'datetime')
    return <Input {...shared} type="datetime-local" step={1} value={text.replace(' ', 'T')} />;
  if (isTemporal(column)) return <Input {...shared} type={column.type} step={1} />;
  const suffix = column.type === 'progress' ? '%' : undefined;
  return <Input {...shared} inputMode={isNumeric(column) ? 'decimal' : 'text'} suffix={suffix} />;
}

function PickedControl({ id, column, row }: ControlProps) {
  const { store } = useGrid();
  const shared = {
    id,
    value: textOf(row[column.key]),
    onChange: (value: string) => store.setCell(row, column, value),
  };
  const multiple = isMultiple(column);
  if (column.type === 'user') {
    const text = column.text === 'username' ? 'username' : 'realname';
    const stored = column.store === 'id' ? 'id' : 'username';
    return <UserPicker {...shared} multiple={multiple} store={stored} text={text} />;
  }
  if (column.type === 'depart') {
    const text = column.text === 'orgCode' ? 'orgCode' : 'departName';
    const stored = column.store === 'orgCode' ? 'orgCode' : 'id';
    return <DepartPicker {...shared} multiple={multiple} store={stored} text={text} />;
  }
  const radio = column.type === 'radio';
  if (column.dictCode)
    return <DictSelect {...shared} code={column.dictCode} radio={radio} multiple={multiple} />;
  const choices = (store.lookups.offered(column, row) ?? []).map(({ value, text, disabled }) => ({
    value,
    label: text,
    disabled,
  }));
  if (!radio) return <ChoiceSelect {...shared} choices={choices} multiple={multiple} />;
  return (
    <Radio.Group
      {...shared}
      aria-label={column.title}
      options={choices}
      onChange={({ target }) => shared.onChange(String(target.value))}
    />
  );
}

function Control(props: ControlProps) {
  const { id, column, row } = props;
  const { store } = useGrid();
  const value = row[column.key];
  if (!isEditable(column) || column.type === 'upload') {
    const text = displayText(column, value, store.lookups) || '—';
    return <CellValue column={column} value={value} text={text} row={row} />;
  }
  if (column.type !== 'checkbox')
    return isPicked(column) ? <PickedControl {...props} /> : <TextControl {...props} />;
  const { checked, unchecked } = checkboxValues(column);
  return (
    <Checkbox
      id={id}
      checked={isChecked(column, value)}
      onChange={({ target }) => store.setCell(row, column, target.checked ? checked : unchecked)}
    />
  );
}

/** One row as a form: the pop-over sub-form, and how a row is edited on a phone. */
export function RowForm({ row }: { row: Row }) {
  const { store, pushes } = useGrid();
  const id = useId();
  useWholeState();
  useEffect(() => () => pushes.hold(undefined), [pushes]);
  const errors = store.errorsOf(row);
  const columns = store.schema.shown.filter(({ type }) => type !== 'slot');
  return (
    <Form component={false} layout="vertical">
      <div className={styles.rowForm}>
        {columns.map((column) => (
          <div
            key={column.key}
            data-wide={column.type === 'textarea' || undefined}
            onFocus={() => pushes.hold(cellId(keyOf(row), column.key))}
            onBlur={() => pushes.hold(undefined)}
          >
            <Form.Item
              label={column.title}
              htmlFor={id + column.key}
              required={isRequired(column)}
              validateStatus={errors?.has(column.key) ? 'error' : ''}
              help={errors?.get(column.key)}
            >
              <Control id={id + column.key} column={column} row={row} />
            </Form.Item>
          </div>
        ))}
      </div>
    </Form>
  );
}
