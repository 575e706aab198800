import { DatePicker } from 'antd';
import { useId, useLayoutEffect, useRef } from 'react';
import type { ComponentProps, SyntheticEvent } from 'react';
import { parseDate as readDate } from '../grid/model/dates';
import { DATE_FORMAT, parseDate } from './DateInput';

/** In the server's spelling, with '' for an open end. */
export type DateRange = [begin: string, end: string];

type Look = Pick<ComponentProps<typeof DatePicker.RangePicker>, 'presets' | 'classNames'>;

interface DateRangeInputProps extends Look {
  id?: string;
  value: DateRange;
  onChange: (value: DateRange) => void;
}

export function DateRangeInput({
  id,
  value: [begin, end],
  onChange,
  ...look
}: DateRangeInputProps) {
  const ownId = useId();
  const start = id ?? ownId;
  // One key can change it twice, through the picker and through `readTyped`, with no render between.
  const latest = useRef<DateRange>([begin, end]);
  useLayoutEffect(() => {
    latest.current = [begin, end];
  });

  function change(range: DateRange) {
    latest.current = range;
    onChange(range);
  }

  /** The picker drops other spellings than its own, and a date entered for one end only. */
  function readTyped({ target, type: cause }: SyntheticEvent) {
    if (!(target instanceof HTMLInputElement)) return;
    const date = readDate(target.value);
    const [from, to] = latest.current;
    const isBegin = target.id === start;
    // On leaving, its own spelling may be only the day under the mouse.
    const known = cause === 'keydown' ? (isBegin ? from : to) : target.value;
    if (date && date !== known) change(isBegin ? [date, to] : [from, date]);
  }

  return (
    <DatePicker.RangePicker
      {...look}
      id={{ start }}
      allowEmpty
      onBlur={readTyped}
      onKeyDown={(event) => event.key === 'Enter' && readTyped(event)}
      value={[parseDate(begin), parseDate(end)]}
      onChange={(dates) =>
        change([dates?.[0]?.format(DATE_FORMAT) ?? '', dates?.[1]?.format(DATE_FORMAT) ?? ''])
      }
    />
  );
}
