import { createContext, use, useEffect } from 'react';
import { useUnsavedWarning } from '../tab';

/** Why the form around must not be saved yet. */
export const SubmitHolds = createContext(new Set<{ reason: string }>());

/** For an input whose value is still on its way, such as an upload. */
export function useHoldSubmit(reason: string | false) {
  const holds = use(SubmitHolds);
  useUnsavedWarning(!!reason);
  useEffect(() => {
    if (!reason) return undefined;
    const hold = { reason };
    holds.add(hold);
    return () => void holds.delete(hold);
  }, [holds, reason]);
}
