import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Flex, Input, Select, Typography } from 'antd';
import { useState } from 'react';
import { api } from '@/api/client';
import { errorText } from './errorText';
import { SCHEDULES } from './schedules';
import { useDebounced } from './useDebounced';

const CUSTOM = 'custom';

const options = [
  { value: '', label: '不自动执行' },
  ...SCHEDULES,
  { value: CUSTOM, label: '自定义' },
];

function NextTimes({ cron }: { cron: string }) {
  const settled = useDebounced(cron, 300);
  const { data, error } = useQuery({
    queryKey: ['schedule', settled],
    queryFn: ({ signal }) => api.get('/sys/schedule/preview', { cron: settled }, { signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return (
    <Typography.Text role="status" type={error ? 'danger' : 'secondary'}>
      {error ? errorText(error) : '接下来：'}
      {!error &&
        data?.times.map((time, at) => (
          <span key={time}>
            {at > 0 && '，'}
            <span style={{ whiteSpace: 'nowrap' }}>{time.replace(/:00$/, '')}</span>
          </span>
        ))}
    </Typography.Text>
  );
}

interface ScheduleInputProps {
  id?: string;
  /** A cron expression; empty for no schedule. */
  value?: string | null;
  onChange?: (cron: string) => void;
}

/** A form control: a common schedule or a cron expression, with the next times that it gives. */
export function ScheduleInput({ id, value, onChange }: ScheduleInputProps) {
  const cron = value ?? '';
  // Remembered, or the input would vanish whenever its text happened to equal a preset.
  const [choseCustom, setChoseCustom] = useState(false);
  const isCustom = choseCustom || !options.some((option) => option.value === cron);

  function choose(choice: string) {
    setChoseCustom(choice === CUSTOM);
    if (choice !== CUSTOM) onChange?.(choice);
  }

  function type(text: string) {
    setChoseCustom(true);
    onChange?.(text);
  }

  return (
    <Flex vertical gap={4}>
      <Flex wrap gap={8}>
        <Select
          id={id}
          style={{ flex: '1 1 200px' }}
          options={options}
          value={isCustom ? CUSTOM : cron}
          onChange={choose}
        />
        {isCustom && (
          <Input
            aria-label="定时表达式"
            style={{ flex: '2 1 240px', fontFamily: 'monospace' }}
            maxLength={100}
            spellCheck={false}
            placeholder="分 时 日 月 周，如 30 7 * * 1-5"
            value={cron}
            onChange={(event) => type(event.target.value)}
          />
        )}
      </Flex>
      {cron.trim() && <NextTimes cron={cron} />}
    </Flex>
  );
}
