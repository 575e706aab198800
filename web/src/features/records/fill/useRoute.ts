import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand';
import { api, ApiError } from '@/api/client';
import { splitCommas } from '@/shared/commaList';
import { deriver } from '@/shared/record/model/derive';
import { payloadOf } from '@/shared/record/model/payload';
import { isGrid } from '@/shared/record/model/values';
import type { FormField, RecordData } from '@/shared/record/types';
import { useDebounced } from '@/shared/useDebounced';
import { heftOf } from '../draft/heft';

const PAUSE_MS = 600;

interface Step {
  nodeId: string;
  nodeName: string;
}

interface Source {
  formCode: string;
  fields: FormField[];
  values: StoreApi<RecordData>;
  enabled: boolean;
}

/** The way that a request would go as it is filled in now, and the starter's say in it. */
export function useRoute({ formCode, fields, values, enabled }: Source) {
  const [processKey, setProcessKey] = useState<string>();
  const [people, setPeople] = useState<Record<string, string>>({});
  /** Steps whose people the server asked for, though the prediction had not. */
  const [demanded, setDemanded] = useState<Step[]>([]);
  const [insisting, setInsisting] = useState(false);

  // A flow cannot read a grid's cells, so those count only through the totals that they change.
  const derive = useMemo(() => deriver(fields), [fields]);
  const plain = fields.filter((field) => !isGrid(field));
  const facts = useStore(values, (typed) => JSON.stringify(payloadOf(plain, derive(typed).values)));
  const settledFacts = useDebounced(facts, PAUSE_MS * useStore(values, heftOf));
  const prediction = useQuery({
    queryKey: ['prediction', formCode, processKey, settledFacts],
    queryFn({ signal }) {
      const body = { formCode, processKey, data: payloadOf(fields, values.getState()) };
      return api.post('/process/tPProcess/predict', body, { signal, quiet: true });
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
    enabled,
  });

  const steps = prediction.data?.trial?.steps ?? [];
  const asked = steps.filter(({ choose }) => choose === 'starter');
  const extra = demanded.filter(({ nodeId }) => !asked.some((step) => step.nodeId === nodeId));

  return {
    prediction,
    extra,
    people,
    insisting,
    processKey: processKey ?? prediction.data?.processKey ?? undefined,
    choosePeople: (nodeId: string, names: string) => setPeople({ ...people, [nodeId]: names }),
    chooseFlow(key: string) {
      setProcessKey(key);
      // The server refuses people for a step that this flow lacks.
      setPeople({});
      setDemanded([]);
    },
    nextUsers: Object.fromEntries(
      Object.entries(people)
        .filter(([, names]) => names)
        .map(([nodeId, names]) => [nodeId, splitCommas(names)]),
    ),

    /** The first step that still lacks its people, which is marked from now on. */
    lacking() {
      setInsisting(true);
      return asked.find(({ nodeId }) => !people[nodeId]);
    },

    /** Offers a picker for each step that a refusal asks about. */
    heed(error: unknown) {
      const result =
        error instanceof ApiError ? (error.result as { choose?: Step[] } | null) : null;
      if (result?.choose) setDemanded(result.choose);
    },
  };
}

export type Route = ReturnType<typeof useRoute>;
