import { App } from 'antd';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { useAccess } from '../access/useAccess';
import type { GridParts } from './context';
import { currentDefault } from './defaults';
import { schemaOf } from './model/columns';
import type { Schema } from './model/columns';
import { Editing } from './model/editing';
import { Keyboard } from './model/keyboard';
import { Pushes } from './model/pushes';
import type { Rights } from './model/state';
import { GridStore } from './model/store';
import type { GridHost } from './model/store';
import type { Row } from './model/types';
import { Uploads } from './model/uploads';
import type { GridProps } from './props';
import { resolve, sendFile, useDictionaries } from './sources';

const NO_ROWS: Row[] = [];

function assemble(schema: Schema, rows: Row[], rights: Rights, host: GridHost): GridParts {
  const store = new GridStore(schema, rows, rights, host);
  const editing = new Editing(store);
  return {
    store,
    editing,
    keyboard: new Keyboard(store, editing),
    pushes: new Pushes(store),
    uploads: new Uploads(store, sendFile),
  };
}

/** Builds a grid's model, anew only when its definition differs, and keeps it up with the props. */
export function useGridParts(props: GridProps) {
  const { columns, authPrefix, readOnly, compute, onChange } = props;
  const value = props.value ?? NO_ROWS;
  const { message } = App.useApp();
  const { hiddenUnder, disabledUnder } = useAccess();
  const withheld = authPrefix ? hiddenUnder(authPrefix) : new Set<string>();
  const locked = authPrefix ? disabledUnder(authPrefix) : new Set<string>();
  const may = (name: string) => !withheld.has(name) && !locked.has(name);
  const edit = !readOnly;
  const add = edit && may('add');
  const remove = edit && may('remove') && may('batch_delete');
  const rights = useMemo(() => ({ edit, add, remove }), [edit, add, remove]);

  const warn = (text: string) => void message.warning(text);
  const host = { resolve, warn, currentDefault, compute, onChange };
  const given = columns.map((one) => (locked.has(one.key) ? { ...one, disabled: true } : one));
  const schema = schemaOf(given, props, withheld);
  const definition = JSON.stringify(schema);
  const build = () => ({ definition, parts: assemble(schema, value, rights, host) });
  const [built, setBuilt] = useState(build);
  if (built.definition !== definition) setBuilt(build());
  const { store, editing, uploads } = built.parts;

  useLayoutEffect(() => store.setHost(host));
  useLayoutEffect(() => store.load(value), [store, value]);
  useLayoutEffect(() => {
    if (!rights.edit) editing.cancel();
    if (store.now.rights !== rights) store.update({ rights });
  }, [store, editing, rights]);
  useEffect(() => {
    store.lookUp(store.now.rows);
    return () => uploads.stopAll();
  }, [store, uploads]);
  useDictionaries(store);
  return built.parts;
}
