import { DatePicker, TimePicker } from 'antd';
import dayjs from 'dayjs';
import type { CSSProperties } from 'react';
import { parseDateTime, parseTime } from '../grid/model/dates';
import { useTypedSpelling } from './useTypedSpelling';

export const DATE_FORMAT = 'YYYY-MM-DD';
export const DATE_TIME_FORMAT = 'YYYY-MM-DD HH:mm:ss';

export const parseDate = (text: string | null | undefined) =>
  text && dayjs(text).isValid() ? dayjs(text) : null;

interface DateInputProps {
  id?: string;
  value?: string | null;
  /** Gets the server's spelling of the date, or '' for none. */
  onChange?: (value: string) => void;
  showTime?: boolean;
  disabled?: boolean;
  placeholder?: string;
  style?: CSSProperties;
  'aria-label'?: string;
}

/** A date picker whose value is text, so that no time zone comes between it and the server. */
export function DateInput({ value, onChange, showTime, style, ...picker }: DateInputProps) {
  const format = showTime ? DATE_TIME_FORMAT : DATE_FORMAT;
  const parse = (typed: string) => parseDateTime(typed)?.slice(0, format.length);
  const { key, ...typing } = useTypedSpelling(parse, onChange);
  return (
    <DatePicker
      key={key}
      {...picker}
      {...typing}
      style={{ width: '100%', ...style }}
      showTime={showTime}
      needConfirm={false}
      format={format}
      value={parseDate(value)}
      onChange={(date) => onChange?.(date?.format(format) ?? '')}
    />
  );
}

/** The same for a time of day. */
export function TimeInput({ value, onChange, ...picker }: Omit<DateInputProps, 'showTime'>) {
  const { key, ...typing } = useTypedSpelling(parseTime, onChange);
  return (
    <TimePicker
      key={key}
      {...picker}
      {...typing}
      needConfirm={false}
      value={parseDate(value && `2000-01-01 ${value}`)}
      onChange={(time) => onChange?.(time?.format('HH:mm:ss') ?? '')}
    />
  );
}
