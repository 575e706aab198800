import { useState } from 'react';
import type { FocusEvent, KeyboardEvent } from 'react';

/**
 * Lets a date or time picker take other spellings than its own, once typing ends. As more formats
 * they would be taken too early: 2027-12-1 on the way to 2027-12-15.
 */
export function useTypedSpelling(
  parse: (typed: string) => string | undefined,
  onChange?: (value: string) => void,
) {
  // A new `key` replaces the picker, which would otherwise hand back its old value as it closes.
  const [{ key, autoFocus }, setPicker] = useState({ key: 0, autoFocus: false });

  function read(input: EventTarget, staysFocused: boolean) {
    const typed = input instanceof HTMLInputElement ? input.value : '';
    const value = parse(typed);
    if (!value || value === typed) return;
    onChange?.(value);
    setPicker({ key: key + 1, autoFocus: staysFocused });
  }

  return {
    key,
    autoFocus,
    onBlur: ({ target }: FocusEvent) => read(target, false),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === 'Enter') read(event.target, true);
    },
  };
}
