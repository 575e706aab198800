import { onlineManager, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { listen } from '@/shared/grid/live';
import type { Frame } from '@/shared/grid/live';
import type { FormField, RecordData } from '@/shared/record/types';
import { useSession } from '@/shared/session';
import { useUnsavedWarning } from '@/shared/tab';
import { backupOf } from './backup';
import { callsFor } from './calls';
import type { Saved } from './calls';
import { Draft } from './Draft';
import type { Announced } from './Draft';

export interface DraftSource {
  code: string;
  version: number;
  fields: FormField[];
  /** `given` values come from a copy or another page, and so win over an earlier page's leavings. */
  start: Saved | { first: RecordData; given: boolean };
  /** It is complete, and no flow awaits it. */
  finished?: boolean;
}

function begin({ code, version, fields, start, finished }: DraftSource) {
  const draft = new Draft(fields, callsFor(code, version), start);
  draft.state.setState({ finished });
  const backup = backupOf(useSession.getState().user?.id, code);
  const left = 'id' in start ? backup.read(start.id) : !start.given && backup.read(undefined);
  if (left) draft.resume(left);
  return { draft, backup };
}

/** A draft that is saved for as long as the page is open, and once more when it closes. */
export function useDraft(source: DraftSource) {
  const [{ draft, backup }] = useState(() => begin(source));
  const state = useStore(draft.state);
  const queries = useQueryClient();
  const waits = state.status === 'failed' || (state.status === 'saving' && !!state.finished);
  useUnsavedWarning(waits || state.clashes.length > 0);

  useEffect(() => {
    const keep = () => backup.write(draft.unsaved);
    // Whoever closes a finished record's tab has been asked, and has given the edits up.
    const leave = () => (draft.state.getState().finished ? backup.write(undefined) : keep());
    function beforeUnload(event: Event) {
      keep();
      if (draft.unsaved) event.preventDefault();
    }
    const stops = [
      onlineManager.subscribe((online) => online && draft.retry()),
      draft.state.subscribe(({ status }) => (status === 'saved' || status === 'failed') && keep()),
    ];
    addEventListener('beforeunload', beforeUnload);
    // A phone may discard a page in the background without any warning.
    document.addEventListener('visibilitychange', keep);
    draft.open();
    return () => {
      for (const stop of stops) stop();
      removeEventListener('beforeunload', beforeUnload);
      document.removeEventListener('visibilitychange', keep);
      leave();
      void draft.close().then(() => {
        leave();
        void queries.invalidateQueries({ queryKey: ['list'] });
      });
    };
  }, [draft, backup, queries]);

  const { id } = state;
  useEffect(() => {
    function onFrame({ data: { key, args } }: Frame) {
      if (key === 'record_saved') void draft.refresh(args?.[0] as Announced);
    }
    return id ? listen(id, onFrame, () => void draft.refresh()) : undefined;
  }, [draft, id]);

  return { draft, ...state };
}
