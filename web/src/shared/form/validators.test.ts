import { expect, test } from 'vitest';
import { validators } from './validators';

const faultOf = (name: keyof typeof validators, value: unknown) =>
  validators[name].validator(undefined, value).catch((error: Error) => error.message);

test.each([
  ['email', 'li.si@example.com.cn', 'li@example', '请输入正确的邮箱'],
  ['mobile', 13800138000, '12800138000', '请输入正确的手机号码'],
] as const)('%s', async (name, good, bad, message) => {
  expect(await faultOf(name, good)).toBeUndefined();
  expect(await faultOf(name, bad)).toBe(message);
  expect(await faultOf(name, undefined)).toBeUndefined();
});
