import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { Button, Input, InputNumber } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { ChoiceSelect } from '../dict/ChoiceSelect';
import { DictSelect } from '../dict/DictSelect';
import { DateInput } from '../form/DateInput';
import { DateRangeInput } from '../form/DateRangeInput';
import { parseTypedNumber } from '../grid/model/decimals';
import { useIsMobile } from '../useIsMobile';
import styles from './FilterBar.module.css';
import { isRange, parametersOf } from './listState';
import type { Filter } from './types';

type Values = Record<string, string>;

interface FieldProps {
  id: string;
  filter: Filter;
  values: Values;
  /** Keeps a change until the user presses Enter. */
  type: (change: Values) => void;
  /** Applies a change at once. */
  choose: (change: Values) => void;
}

function RangeField({ id, filter, values, type, choose }: FieldProps) {
  const isMobile = useIsMobile();
  const [begin = '', end = ''] = parametersOf(filter);

  if (filter.type === 'dateRange' && !isMobile) {
    return (
      <DateRangeInput
        id={id}
        value={[values[begin] ?? '', values[end] ?? '']}
        onChange={([from, to]) => choose({ [begin]: from, [end]: to })}
      />
    );
  }
  // Two calendars side by side are wider than a phone.
  const bound = (name: string, [dateHint, numberHint]: [string, string]) =>
    filter.type === 'dateRange' ? (
      <DateInput
        id={name === begin ? id : undefined}
        placeholder={dateHint}
        value={values[name]}
        onChange={(date) => choose({ [name]: date })}
      />
    ) : (
      <InputNumber
        stringMode
        parser={parseTypedNumber}
        id={name === begin ? id : undefined}
        controls={false}
        placeholder={numberHint}
        value={values[name] || null}
        onChange={(number) => type({ [name]: number ?? '' })}
      />
    );
  return (
    <div className={styles.range}>
      {bound(begin, ['开始日期', '最小值'])}~{bound(end, ['结束日期', '最大值'])}
    </div>
  );
}

function Field(props: FieldProps) {
  const { id, filter, values, type, choose } = props;
  const { name, dict, choices, multiple, placeholder } = filter;
  const value = values[name] ?? '';
  const control = { id, value, onChange: (next: string) => choose({ [name]: next }) };
  const select = { ...control, multiple, placeholder: placeholder ?? '全部' };
  if (filter.render) return filter.render(control);
  if (isRange(filter)) return <RangeField {...props} />;
  if (dict) return <DictSelect code={dict} maxTagCount="responsive" {...select} />;
  if (choices) return <ChoiceSelect choices={choices} maxTagCount="responsive" {...select} />;
  return (
    <Input
      id={id}
      allowClear
      enterKeyHint="search"
      placeholder={placeholder ?? '请输入'}
      value={value}
      onChange={(event) => (event.type === 'click' ? choose : type)({ [name]: event.target.value })}
    />
  );
}

interface FilterBarProps {
  filters: Filter[];
  applied: Values;
  onApply: (values: Values) => void;
  onReset: () => void;
  /** How many filters show until the user asks for all. */
  room: number;
  /** Buttons after 重置. */
  children?: ReactNode;
  /** At the far end of the bar. */
  end?: ReactNode;
}

export function FilterBar(props: FilterBarProps) {
  const { filters, applied, onApply, onReset, room, children, end } = props;
  const id = useId();
  const [expanded, setExpanded] = useState(false);
  const base = JSON.stringify(applied);
  const [draft, setDraft] = useState({ base, values: applied });
  if (draft.base !== base) setDraft({ base, values: applied });
  const { values } = draft;

  const type = (change: Values) => setDraft({ base, values: { ...values, ...change } });
  function choose(change: Values) {
    type(change);
    onApply({ ...values, ...change });
  }
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React would carry the event on to a form behind the dialog that holds this list.
    event.stopPropagation();
    onApply(values);
  }
  function reset() {
    setDraft({ base, values: {} });
    onReset();
  }

  const inForce = (filter: Filter) => parametersOf(filter).some((name) => applied[name]);
  const shown = filters.filter((filter, index) => expanded || index < room || inForce(filter));
  return (
    <form role="search" autoComplete="off" className={styles.bar} onSubmit={submit}>
      {shown.map((filter) => (
        <div key={filter.name} className={styles.field} data-range={isRange(filter) || undefined}>
          <label htmlFor={id + filter.name}>{filter.label}</label>
          <Field id={id + filter.name} {...{ filter, values, type, choose }} />
        </div>
      ))}
      <div className={styles.buttons}>
        {filters.length > 0 && (
          <Button type="primary" htmlType="submit">
            查询
          </Button>
        )}
        <Button onClick={reset}>重置</Button>
        {children}
        {filters.length > room && (
          <Button
            type="link"
            size="small"
            iconPlacement="end"
            icon={expanded ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            {expanded ? '收起' : '展开'}
          </Button>
        )}
      </div>
      {end}
    </form>
  );
}
