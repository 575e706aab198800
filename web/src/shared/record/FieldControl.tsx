import { Checkbox, Input, InputNumber, Radio, Select, Slider } from 'antd';
import { ChoiceSelect } from '../dict/ChoiceSelect';
import { DictSelect } from '../dict/DictSelect';
import { AttachmentsInput } from '../files/AttachmentsInput';
import { DateInput, TimeInput } from '../form/DateInput';
import { checkboxValues, isChecked, partsOf, textOf } from '../grid/model/columns';
import { parseTypedNumber } from '../grid/model/decimals';
import { parseTags } from '../grid/model/values';
import type { Department } from '../pickers/departments';
import { DepartPicker } from '../pickers/DepartPicker';
import type { Person } from '../pickers/people';
import { UserPicker } from '../pickers/UserPicker';
import { asColumn } from './model/values';
import styles from './Record.module.css';
import type { FormField } from './types';

interface ControlProps {
  id: string;
  field: FormField;
  value: unknown;
  /** In a linked select: the value of the select before it. */
  parent?: string;
  onChange: (value: unknown) => void;
  'aria-invalid'?: boolean;
  'aria-required'?: boolean;
  'aria-describedby'?: string;
}

export const choicesOf = ({ options }: Pick<FormField, 'options'>) =>
  (options ?? []).map(({ value, text, disabled }) => ({ value, label: text, disabled }));

/** A picker's `store` and `text`, which the server has checked. */
export const overridesOf = <Item,>({ store, text }: FormField) => ({
  store: (store ?? undefined) as (keyof Item & string) | undefined,
  text: (text ?? undefined) as (keyof Item & string) | undefined,
});

function ChoiceControl({ field, value, parent, ...control }: ControlProps) {
  const [radio, multiple] = [field.type === 'radio', field.type === 'select-multiple'];
  const select = {
    ...control,
    multiple,
    value: textOf(value),
    ...(field.placeholder && { placeholder: field.placeholder }),
    ...(field.type === 'select-search' && { showSearch: { optionFilterProp: 'label' } }),
  };
  if (field.dictCode)
    return <DictSelect {...select} code={field.dictCode} radio={radio} aria-label={field.label} />;
  const options = field.options?.filter((one) => parent === undefined || one.parent === parent);
  const choices = choicesOf({ options });
  if (!radio) {
    const hint = parent === '' ? '请先选择上一级' : undefined;
    return <ChoiceSelect {...select} choices={choices} notFoundContent={hint} />;
  }
  return (
    <Radio.Group
      {...control}
      aria-label={field.label}
      options={choices}
      value={textOf(value)}
      onChange={({ target }) => control.onChange(target.value)}
    />
  );
}

function TagsControl({ field, value, onChange, ...control }: Omit<ControlProps, 'parent'>) {
  const column = asColumn(field);
  const tags = partsOf(column, value);
  const cut = (tag: string) => (tags.includes(tag) ? tag : parseTags(column, tag).split(';'));
  return (
    <Select
      {...control}
      mode="tags"
      suffix={null}
      notFoundContent={null}
      placeholder={field.placeholder ?? '输入后按回车'}
      value={tags}
      onChange={(next: string[]) => onChange([...new Set(next.flatMap(cut))].join(';'))}
    />
  );
}

function UploadControl({ id, field, value, onChange }: ControlProps) {
  const extensions = (field.accept ?? []).map((extension) => `.${extension}`);
  return (
    <div id={id} role="group" aria-label={field.label}>
      <AttachmentsInput
        accept={extensions.join() || undefined}
        single={!field.multiple}
        value={textOf(value)}
        onChange={onChange}
      />
    </div>
  );
}

/** The input for one of a form's own fields. */
export function FieldControl({ parent, ...props }: ControlProps) {
  const { field, value, onChange, ...control } = props;
  const placeholder = field.placeholder ?? undefined;
  const text = textOf(value);
  const plain = { ...control, ...(placeholder && { placeholder }), value: text, onChange };
  const typed = ({ target }: { target: { value: string } }) => onChange(target.value);
  // Without limits of its own, which would silently round or clamp what was typed.
  const number = (
    <InputNumber<string>
      {...plain}
      stringMode
      controls={false}
      parser={field.type === 'progress' ? undefined : parseTypedNumber}
      inputMode="decimal"
      suffix={field.type === 'progress' ? '%' : undefined}
      value={text || null}
      onChange={(next) => onChange(next ?? '')}
    />
  );

  switch (field.type) {
    case 'textarea':
      return <Input.TextArea {...plain} autoSize={{ minRows: 3, maxRows: 12 }} onChange={typed} />;
    case 'inputNumber':
      return number;
    case 'progress':
      return (
        <div className={styles.progress}>
          <Slider
            ariaLabelForHandle={field.label}
            value={Number(text) || 0}
            onChange={(next) => onChange(String(next))}
          />
          {number}
        </div>
      );
    case 'select':
    case 'select-search':
    case 'select-multiple':
    case 'radio':
      return <ChoiceControl {...props} parent={parent} />;
    case 'checkbox': {
      const { checked, unchecked } = checkboxValues(asColumn(field));
      return (
        <Checkbox
          {...control}
          checked={isChecked(asColumn(field), value)}
          onChange={({ target }) => onChange(target.checked ? checked : unchecked)}
        >
          {placeholder ?? '是'}
        </Checkbox>
      );
    }
    case 'date':
    case 'datetime':
      return <DateInput {...plain} showTime={field.type === 'datetime'} />;
    case 'time':
      return <TimeInput {...plain} />;
    case 'tags':
      return <TagsControl {...props} />;
    case 'upload':
      return <UploadControl {...props} />;
    case 'user':
      return <UserPicker {...plain} {...overridesOf<Person>(field)} multiple={field.multiple} />;
    case 'depart':
      return (
        <DepartPicker {...plain} {...overridesOf<Department>(field)} multiple={field.multiple} />
      );
    default:
      return <Input {...plain} onChange={typed} />;
  }
}
