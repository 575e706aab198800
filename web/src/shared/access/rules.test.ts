import { describe, expect, test } from 'vitest';
import { accessRules } from './rules';

function rulesFor(type: string, situation: string) {
  const button = { action: 'user:phone', type };
  if (situation === 'unknown') return accessRules([], []);
  const status = situation === 'not enforced' ? '0' : '1';
  return accessRules(situation === 'granted' ? [button] : [], [{ ...button, status }]);
}

describe.each([
  { situation: 'not enforced', button: 'enabled', disabled: false, hidden: [] },
  { situation: 'granted', button: 'enabled', disabled: false, hidden: [] },
  { situation: 'withheld', button: 'removed', disabled: true, hidden: ['phone'] },
  { situation: 'unknown', button: 'removed', disabled: false, hidden: [] },
])('a code that is $situation', ({ situation, button, disabled, hidden }) => {
  test('as a button', () => expect(rulesFor('1', situation).stateOf('user:phone')).toBe(button));
  test('as an input', () =>
    expect(rulesFor('2', situation).disabledUnder('user:').has('phone')).toBe(disabled));
  test('as a column', () =>
    expect([...rulesFor('1', situation).hiddenUnder('user:')]).toEqual(hidden));
});

test('each type is seen only by its own rule', () => {
  expect(rulesFor('1', 'withheld').disabledUnder('user:').has('phone')).toBe(false);
  expect(rulesFor('2', 'withheld').hiddenUnder('user:').size).toBe(0);
  expect(rulesFor('2', 'withheld').stateOf('user:phone')).toBe('disabled');
});

test('one granted button may name several codes', () => {
  const button = { action: 'user:add,user:edit', type: '1' };
  const rules = accessRules([button], [{ ...button, status: '1' }]);
  expect(['user:add', 'user:edit', 'user:delete'].map(rules.can)).toEqual([true, true, false]);
});
