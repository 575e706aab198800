import { Input, InputNumber, TimePicker } from 'antd';
import { splitCommas } from '@/shared/commaList';
import { fieldIn, kindOfField, STARTER_ROLE } from '@/shared/diagram/condition/rules';
import type { Rule } from '@/shared/diagram/condition/rules';
import { ChoiceSelect } from '@/shared/dict/ChoiceSelect';
import { DictSelect } from '@/shared/dict/DictSelect';
import { DateInput, parseDate } from '@/shared/form/DateInput';
import { parseTypedNumber } from '@/shared/grid/model/decimals';
import { DepartPicker } from '@/shared/pickers/DepartPicker';
import { RoleSelect } from '@/shared/pickers/RoleSelect';
import { UserPicker } from '@/shared/pickers/UserPicker';
import { useEditor } from '../designer/editor';

interface RuleValueProps {
  rule: Rule;
  onChange: (values: string[], typed?: boolean) => void;
}

/** The control for what a rule compares with, which depends on its field. */
export function RuleValue({ rule: { subject, values }, onChange }: RuleValueProps) {
  const { names, readOnly } = useEditor();
  const field = fieldIn(names.fields, subject);
  const control = { 'aria-label': '比较值', disabled: readOnly };
  const several = {
    ...control,
    multiple: true,
    value: values.join(),
    onChange: (joined: string) => onChange(splitCommas(joined)),
  };
  const [value = ''] = values;
  const one = (next: string | null | undefined) => onChange(next ? [next] : [], true);

  if (subject === STARTER_ROLE) return <RoleSelect store="roleCode" {...several} />;
  if (!field) return <DepartPicker {...several} placeholder="含下级部门" />;
  switch (field.type) {
    case 'user':
      return <UserPicker store={field.store === 'id' ? 'id' : 'username'} {...several} />;
    case 'depart':
      return <DepartPicker store={field.store === 'orgCode' ? 'orgCode' : 'id'} {...several} />;
    case 'date':
    case 'datetime':
      return (
        <DateInput {...control} showTime={field.type === 'datetime'} value={value} onChange={one} />
      );
    case 'time':
      return (
        <TimePicker
          {...control}
          needConfirm={false}
          value={parseDate(value && `2000-01-01 ${value}`)}
          onChange={(time) => one(time?.format('HH:mm:ss'))}
        />
      );
  }
  const kind = kindOfField(field);
  if (kind === 'number')
    return (
      <InputNumber<string>
        {...control}
        stringMode
        parser={parseTypedNumber}
        placeholder="请输入数字"
        value={value}
        onChange={one}
      />
    );
  if (kind === 'text' || field.type === 'tags')
    return (
      <Input
        {...control}
        maxLength={200}
        placeholder="请输入"
        value={value}
        onChange={({ target }) => one(target.value)}
      />
    );
  if (field.dictCode) return <DictSelect code={field.dictCode} {...several} />;
  const choices = (field.options ?? []).map((option) => ({
    value: option.value,
    label: option.text,
  }));
  return <ChoiceSelect choices={choices} {...several} />;
}
