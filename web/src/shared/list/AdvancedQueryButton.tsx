import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Input, InputNumber, Radio, Select } from 'antd';
import { useState } from 'react';
import { Dialog } from '../Dialog';
import { ChoiceSelect } from '../dict/ChoiceSelect';
import { DictSelect } from '../dict/DictSelect';
import { DateInput } from '../form/DateInput';
import { parseTypedNumber } from '../grid/model/decimals';
import styles from './List.module.css';
import { NO_CONDITIONS } from './listState';
import type { AdvancedQuery, Condition } from './listState';
import type { Column } from './types';

export type QueryField = Pick<Column<object>, 'key' | 'title' | 'type' | 'dict' | 'choices'>;

const TEXT_RULES = {
  like: '包含',
  eq: '等于',
  ne: '不等于',
  right_like: '开头是',
  left_like: '结尾是',
  in: '是其中之一',
};
const NUMBER_RULES = {
  eq: '等于',
  ne: '不等于',
  gt: '大于',
  ge: '大于等于',
  lt: '小于',
  le: '小于等于',
};
const TIME_RULES = { ge: '不早于', le: '不晚于', gt: '晚于', lt: '早于', eq: '等于' };
const CHOICE_RULES = { eq: '等于', ne: '不等于', in: '是其中之一' };

function rulesOf({ dict, choices, type }: QueryField): Record<string, string> {
  if (dict ?? choices) return CHOICE_RULES;
  if (type === 'number') return NUMBER_RULES;
  return type === 'text' ? TEXT_RULES : TIME_RULES;
}

const blankCondition = (field: QueryField): Condition => ({
  field: field.key,
  rule: Object.keys(rulesOf(field))[0] ?? 'eq',
  val: '',
  type: field.type ?? 'text',
});

interface RowProps {
  field: QueryField;
  condition: Condition;
  onChange: (condition: Condition) => void;
  onEnter: () => void;
}

function ValueInput({ field, condition, onChange, onEnter }: RowProps) {
  const multiple = condition.rule === 'in';
  const set = (val: string | null) => onChange({ ...condition, val: val ?? '' });
  const control = { 'aria-label': '值', value: condition.val, onChange: set };
  if (field.dict) return <DictSelect code={field.dict} multiple={multiple} {...control} />;
  if (field.choices)
    return <ChoiceSelect choices={field.choices} multiple={multiple} {...control} />;
  if (field.type === 'number') {
    return (
      <InputNumber
        stringMode
        parser={parseTypedNumber}
        style={{ width: '100%' }}
        onPressEnter={onEnter}
        {...control}
      />
    );
  }
  if (field.type !== 'text') return <DateInput showTime={field.type === 'datetime'} {...control} />;
  return (
    <Input
      {...control}
      placeholder={multiple ? '多个值用逗号分隔' : '请输入'}
      onChange={({ target }) => set(multiple ? target.value.replaceAll('，', ',') : target.value)}
      onPressEnter={onEnter}
    />
  );
}

interface Props {
  fields: QueryField[];
  applied: AdvancedQuery;
  onApply: (query: AdvancedQuery) => void;
}

/** Builds a query of several conditions over the columns that declare a type. */
export function AdvancedQueryButton({ fields, applied, onApply }: Props) {
  const [open, setOpen] = useState(false);
  const [draft, setDraft] = useState(applied);
  const { conditions } = draft;
  const setConditions = (next: Condition[]) => setDraft({ ...draft, conditions: next });
  const fieldNamed = (name: string) => fields.find(({ key }) => key === name);
  const firstBlank = fields.slice(0, 1).map(blankCondition);
  const count = applied.conditions.length;

  function begin() {
    const known = applied.conditions.filter(({ field }) => fieldNamed(field));
    setDraft({ ...applied, conditions: known.length ? known : firstBlank });
    setOpen(true);
  }
  function finish(query: AdvancedQuery) {
    onApply({ ...query, conditions: query.conditions.filter(({ val }) => val.trim()) });
    setOpen(false);
  }

  function renderCondition(condition: Condition, index: number) {
    const field = fieldNamed(condition.field);
    if (!field) return null;
    const onChange = (next: Condition) => setConditions(conditions.with(index, next));
    const wasList = condition.rule === 'in';
    return (
      <div key={index} role="group" aria-label={`条件 ${index + 1}`} className={styles.condition}>
        <Select
          aria-label="字段"
          value={field.key}
          options={fields.map(({ key, title }) => ({ value: key, label: title }))}
          onChange={(key) => onChange(blankCondition(fieldNamed(key) ?? field))}
        />
        <Select
          aria-label="比较方式"
          value={condition.rule}
          options={Object.entries(rulesOf(field)).map(([value, label]) => ({ value, label }))}
          onChange={(rule) => onChange({ ...condition, rule, val: wasList ? '' : condition.val })}
        />
        <div>
          <ValueInput {...{ field, condition, onChange }} onEnter={() => finish(draft)} />
        </div>
        <Button
          type="text"
          aria-label="删除条件"
          icon={<DeleteOutlined />}
          onClick={() => setConditions(conditions.toSpliced(index, 1))}
        />
      </div>
    );
  }

  return (
    <>
      <Button color={count ? 'primary' : 'default'} variant="outlined" onClick={begin}>
        {count ? `高级查询（${count}）` : '高级查询'}
      </Button>
      <Dialog
        open={open}
        width={720}
        title="高级查询"
        onCancel={() => setOpen(false)}
        footer={
          <>
            <Button onClick={() => finish(NO_CONDITIONS)}>清空条件</Button>
            <Button type="primary" onClick={() => finish(draft)}>
              查询
            </Button>
          </>
        }
      >
        <div className={styles.stack}>
          <Radio.Group
            value={draft.match}
            options={[
              { value: 'and', label: '满足全部条件' },
              { value: 'or', label: '满足任一条件' },
            ]}
            onChange={({ target }) => setDraft({ ...draft, match: target.value })}
          />
          {conditions.map(renderCondition)}
          <Button
            type="dashed"
            icon={<PlusOutlined aria-hidden />}
            onClick={() => setConditions([...conditions, ...firstBlank])}
          >
            添加条件
          </Button>
        </div>
      </Dialog>
    </>
  );
}
