import type { FormRule } from 'antd';
import { api, ApiError } from '@/api/client';

const isEmpty = (value: unknown) => String(value ?? '') === '';

function matching(pattern: RegExp, message: string) {
  return {
    async validator(_rule: unknown, value: unknown) {
      if (!isEmpty(value) && !pattern.test(String(value))) throw new Error(message);
    },
  } satisfies FormRule;
}

/** What a form says of a value that misses a named pattern. */
export const PATTERN_MESSAGES = {
  '*6-16': '请至少输入6-16位任意字符',
  'n6-16': '请输入至少输入6-16位任意数字',
  url: '请输入正确的网址',
  e: '请输入正确的邮箱',
  m: '请输入正确的手机号码',
  n: '请输入正确的格式，如：11.11',
};
export const NUMBER_MISSING = '请输入';

/** Rules for `Form.Item`. An empty value passes. */
export const validators = {
  email: matching(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/, PATTERN_MESSAGES.e),
  mobile: matching(/^1[3-9]\d{9}$/, PATTERN_MESSAGES.m),
};

/** Refuses nothing at all, and spaces alone. */
export const required = (message: string): FormRule => ({
  required: true,
  async validator(_rule, value: unknown) {
    if (!String(value ?? '').trim()) throw new Error(message);
  },
});

const TYPING_PAUSE_MS = 300;
const newestCheck = new Map<string, symbol>();

/** Asks the server whether a value is free. `dataId` is the row being edited, which may keep its own. */
export function unique(tableName: string, fieldName: string, dataId?: string): FormRule {
  const field = `${tableName}.${fieldName}`;
  return {
    async validator(_rule, value: unknown) {
      if (isEmpty(value)) return;
      const check = Symbol();
      newestCheck.set(field, check);
      await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
      if (newestCheck.get(field) !== check) return;
      try {
        const params = { tableName, fieldName, fieldVal: String(value), dataId };
        await api.get('/sys/duplicate/check', params, { quiet: true });
      } catch (error) {
        // Saving checks again, so a check that got no answer need not block the form.
        if (error instanceof ApiError && error.status === 200) throw error;
      }
    },
  };
}
