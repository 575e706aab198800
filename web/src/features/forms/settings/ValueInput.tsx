import { Input, InputNumber, TimePicker } from 'antd';
import dayjs from 'dayjs';
import { ChoiceSelect } from '@/shared/dict/ChoiceSelect';
import { DictSelect } from '@/shared/dict/DictSelect';
import { DateInput } from '@/shared/form/DateInput';
import { parseTypedNumber } from '@/shared/grid/model/decimals';
import { DepartPicker } from '@/shared/pickers/DepartPicker';
import { UserPicker } from '@/shared/pickers/UserPicker';
import { hasChoices, isDay, isNumber } from '../model/fields';
import type { Field } from '../model/fields';

const FULL = { width: '100%' };

interface ValueInputProps {
  field: Field;
  id?: string;
  'aria-label'?: string;
  placeholder?: string;
  multiple?: boolean;
  value: string | null | undefined;
  onChange: (value: string | undefined) => void;
}

/** Asks for a value that a field could hold, in its stored form. */
export function ValueInput({ field, multiple, value, onChange, ...named }: ValueInputProps) {
  const emit = (next: string | null | undefined) => onChange(next || undefined);
  const input = { ...named, value, onChange: emit };
  if (hasChoices(field) && field.dictCode)
    return <DictSelect {...input} code={field.dictCode} multiple={multiple} />;
  if (hasChoices(field)) {
    const choices = (field.options ?? []).map((option) => ({
      value: option.value,
      label: option.text,
    }));
    return <ChoiceSelect {...input} choices={choices} multiple={multiple} />;
  }
  if (field.type === 'user')
    return (
      <UserPicker {...input} multiple={multiple} store={field.store === 'id' ? 'id' : 'username'} />
    );
  if (field.type === 'depart')
    return (
      <DepartPicker
        {...input}
        multiple={multiple}
        store={field.store === 'orgCode' ? 'orgCode' : 'id'}
      />
    );
  if (isDay(field)) return <DateInput {...input} showTime={field.type === 'datetime'} />;
  if (isNumber(field))
    return (
      <InputNumber<string>
        {...input}
        stringMode
        parser={parseTypedNumber}
        controls={false}
        style={FULL}
      />
    );
  if (field.type === 'time')
    return (
      <TimePicker
        {...named}
        style={FULL}
        needConfirm={false}
        value={value ? dayjs(`2000-01-01 ${value}`) : null}
        onChange={(time) => emit(time?.format('HH:mm:ss'))}
      />
    );
  return <Input {...named} value={value ?? ''} onChange={({ target }) => emit(target.value)} />;
}
