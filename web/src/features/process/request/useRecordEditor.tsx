import { App } from 'antd';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { ApiError } from '@/api/client';
import { ClashDialog } from '@/shared/record/ClashDialog';
import { takeTheirs } from '@/shared/record/model/merge';
import type { Clash } from '@/shared/record/model/merge';
import { payloadOf } from '@/shared/record/model/payload';
import { RecordForm } from '@/shared/record/RecordForm';
import type { RecordFormHandle } from '@/shared/record/RecordForm';
import type { FieldRights, RecordData } from '@/shared/record/types';
import { useUnsavedWarning } from '@/shared/tab';
import type { Operation } from '../types';
import { carryOver } from './carryOver';

const STALE = 409;
const WARNING_SECONDS = 8;

interface Base {
  record: Operation['request']['record'];
  /** What was typed over an earlier revision. */
  carried: RecordData;
  /** The places in it that a colleague has changed too. */
  clashes: Clash[];
  /** Kept while there are clashes, so that a further save is compared with the same edits. */
  disputed?: { seen: RecordData; mine: RecordData };
}

export type RecordEditor = ReturnType<typeof useRecordEditor>;

/** The form as this task may change it. `form` is absent when there is nothing to change. */
export function useRecordEditor({ task, request, editableFields }: Operation) {
  const { fields, record: latest } = request;
  const handle = useRef<RecordFormHandle>(null);
  const { message } = App.useApp();
  const [{ record, carried, clashes, disputed }, setBase] = useState<Base>({
    record: latest,
    carried: {},
    clashes: [],
  });
  const [touched, setTouched] = useState(false);
  const editable = editableFields.length > 0;
  useUnsavedWarning(editable && touched);
  const changes = () => ({
    ...payloadOf(
      fields.filter(({ key }) => key in carried),
      carried,
    ),
    ...handle.current?.changes(),
  });

  const catchUp = useEffectEvent(() => {
    const { seen, mine } = disputed ?? { seen: record.data, mine: changes() };
    const next = carryOver(fields, seen, mine, latest.data);
    const isOpen = task.status === 'open';
    if (isOpen && next.clashes.length > 0)
      return setBase({ ...next, record: latest, disputed: { seen, mine } });
    setBase({ ...next, record: latest, clashes: [] });
    const kept = Object.keys(mine).length > 0 ? '并保留了您的修改' : '';
    if (isOpen)
      void message.warning(
        `表单刚被他人修改，已载入最新内容${kept}，请核对后再办理`,
        WARNING_SECONDS,
      );
  });
  const settle = (theirs: Clash[]) =>
    setBase({ record, carried: takeTheirs(fields, carried, theirs), clashes: [] });
  const outdated = latest.revision !== record.revision;
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- only the mounted form knows what was typed
    if (outdated) catchUp();
  }, [outdated]);

  const data = useMemo(() => ({ ...record.data, ...carried }), [record, carried]);
  const rights = useMemo(
    (): FieldRights => Object.fromEntries(editableFields.map((key) => [key, 'editable'])),
    [editableFields],
  );

  return {
    form: editable && (
      <>
        <RecordForm
          key={`${record.revision} ${clashes.length}`}
          ref={handle}
          {...{ fields, data, rights }}
          otherwise="readOnly"
          texts={record.texts}
          onChange={() => setTouched(true)}
        />
        {clashes.length > 0 && (
          <ClashDialog
            {...{ fields, clashes }}
            values={data}
            okText="采用所选"
            cancelText="保留我的"
            onSettle={settle}
            onClose={() => settle([])}
          />
        )}
      </>
    ),
    validate: async () => handle.current?.validate() ?? true,
    /** The revision goes even without changes, so that nobody approves what they have not seen. */
    edits() {
      const changed = changes();
      const any = Object.keys(changed).length > 0;
      return { data: any ? changed : undefined, revision: record.revision };
    },
    /** Whether the form has shown the refusal, or will once the latest revision has come. */
    showErrors: (error: unknown) =>
      (error instanceof ApiError && error.code === STALE) || !!handle.current?.showErrors(error),
  };
}
