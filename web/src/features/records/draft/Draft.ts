import { createStore } from 'zustand';
import type { StoreApi } from 'zustand';
import { ApiError } from '@/api/client';
import { errorText } from '@/shared/errorText';
import { changedFields, payloadOf } from '@/shared/record/model/payload';
import { entered } from '@/shared/record/model/values';
import type { FormField, RecordData } from '@/shared/record/types';
import type { DraftCalls, Saved } from './calls';
import { Copies } from './Copies';
import type { Attempt } from './Copies';
import { heftOf } from './heft';
import { placeOf, takeTheirs } from '@/shared/record/model/merge';
import type { Clash } from '@/shared/record/model/merge';
import { describeChanges } from './news';

const PAUSE_MS = 1000;
/** For someone who types without a pause. */
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 5000;
const MOST_MERGES = 3;
const MOST_UNANSWERED = 3;
const STALE = 409;

export interface DraftState {
  status: 'untouched' | 'saving' | 'saved' | 'failed';
  /** A finished record must not fall back to a draft, so it is saved only when asked, and checked. */
  finished?: boolean;
  /** Why the server will not take it. Absent when a later try may get through. */
  refusal?: string;
  /** Set once the server has the record. */
  id?: string;
  /** The last save by someone else. */
  news?: { by: string; changes: string[] };
  /** Nothing is saved until these are settled. */
  clashes: Clash[];
}

/** All that is needed to go on after a reload. */
export interface Unsaved extends Pick<Copies, 'stored' | 'seen' | 'mine'> {
  id: string;
  revision?: number;
  unanswered: Attempt[];
  clashes: Clash[];
}

/** The result that comes with a stale save's refusal. */
interface Conflict {
  record: Saved;
  changes: { byName: string }[];
}

/** What the socket says of a save. */
export interface Announced {
  revision: number;
  byName: string;
}

/** A taken id is no refusal: an earlier try has arrived late, and the next will find it. */
const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && [200, 400, 403, 413].includes(error.status) && !error.fieldErrors.id;

/** Chosen here, so that a first save that got no answer can be looked for. */
function newId() {
  const random = Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte % 16);
  return Date.now().toString(16).padStart(12, '0') + random.map((n) => n.toString(16)).join('');
}

/** A record being filled in, which keeps itself saved and takes in other people's saves. */
export class Draft {
  readonly values: StoreApi<RecordData>;
  readonly state: StoreApi<DraftState>;
  readonly #fields: FormField[];
  readonly #calls: DraftCalls;
  readonly #copies: Copies;
  #id: string;
  /** Undefined until the server has the record. */
  #revision?: number;
  /** Newest first. Any of these saves may yet arrive, until the revision moves on. */
  #unanswered: Attempt[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #deadline = Infinity;
  #closed = false;

  /** Starts from a stored record, or from the first values of a new one. */
  constructor(fields: FormField[], calls: DraftCalls, start: Saved | { first: RecordData }) {
    const record = 'id' in start ? start : undefined;
    this.#fields = fields;
    this.#calls = calls;
    this.#copies = new Copies(
      fields,
      record?.data ?? {},
      'first' in start ? start.first : undefined,
    );
    this.#id = record?.id ?? newId();
    this.#revision = record?.revision;
    this.values = createStore(() => this.#copies.mine);
    this.state = createStore<DraftState>(() => ({
      status: 'untouched',
      id: record?.id,
      clashes: [],
    }));
  }

  edit = (patch: RecordData, { pushed } = { pushed: false }) => {
    if (pushed) this.#copies.pushed(patch);
    else this.#copies.mine = { ...this.#copies.mine, ...patch };
    this.#show();
    if (pushed) return;
    if (this.state.getState().status !== 'failed') this.state.setState({ status: 'saving' });
    const heft = heftOf(this.#copies.mine);
    this.#deadline = Math.min(this.#deadline, Date.now() + LONGEST_WAIT_MS * heft);
    this.#saveIn(Math.min(PAUSE_MS * heft, this.#deadline - Date.now()));
  };

  /**
   * Saves now; with `complete`, under all of the form's rules. Resolves to the record's id, or to
   * nothing if there are clashes to settle first.
   */
  save({ complete = false } = {}) {
    clearTimeout(this.#timer);
    this.#deadline = Infinity;
    return this.#inTurn(async () => {
      const saved = await this.#merging(() => this.#write()).catch((error) => this.#fail(error));
      this.#settled();
      const checked = saved && complete ? await this.#merging(() => this.#check()) : saved;
      return checked && this.#id;
    });
  }

  /** For when a save that failed has a better chance: the server or the session is back. */
  retry() {
    if (this.state.getState().status === 'failed') this.#saveIn(0);
  }

  /** Takes in a save that was announced, or that may have been missed. */
  async refresh(announced?: Announced) {
    await this.#inTurn(async () => {
      const known = this.#revision ?? Infinity;
      if (known === Infinity || (announced && announced.revision <= known)) return;
      if (this.#calls.isOpen()) this.#absorb(await this.#calls.read(this.#id), announced?.byName);
      // A late save of mine may have brought back what I had since undone.
      if (this.state.getState().status === 'saved' && this.#copies.unsaved.length > 0)
        this.edit({});
      // If it cannot be read now, the next save finds out what changed.
    }).catch(() => {});
  }

  deleteRows = (key: string, ids: string[]) =>
    this.#inTurn(async () => {
      const reply = await this.#merging(async () => {
        const rows = { id: this.#id, revision: this.#revision ?? 0, ids };
        const { message, result } = await this.#calls.deleteRows(rows);
        this.#copies.deleted(key, ids, result.data);
        this.#moveOn(result.revision);
        return { message };
      });
      if (!reply) throw new Error('请先处理与他人修改的冲突');
      return reply;
    });

  /** The clashes that are not among `theirs` keep my values. */
  settle(theirs: Clash[]) {
    this.state.setState({ clashes: [], news: undefined });
    this.edit(takeTheirs(this.#fields, this.#copies.mine, theirs));
  }

  /** Drops the edits that have not been saved. */
  discard() {
    this.#copies.mine = this.#copies.seen = this.#copies.stored;
    this.#show();
    this.state.setState({ status: 'saved', refusal: undefined, clashes: [] });
  }

  /** What would be lost with the page. */
  get unsaved(): Unsaved | undefined {
    const { status, clashes } = this.state.getState();
    if (status === 'untouched' || status === 'saved') return undefined;
    const { stored, seen, mine } = this.#copies;
    const [id, revision, unanswered] = [this.#id, this.#revision, this.#unanswered];
    return { id, revision, stored, seen, mine, unanswered, clashes };
  }

  /** Goes on from where an earlier page stopped. The next save merges whatever happened since. */
  resume({ id, revision, unanswered, clashes, ...copies }: Unsaved) {
    [this.#id, this.#revision, this.#unanswered] = [id, revision, unanswered];
    Object.assign(this.#copies, copies);
    this.state.setState({ status: 'saving', clashes });
    this.#show();
  }

  /** Saves by itself from now on. */
  open() {
    this.#closed = false;
    if (this.unsaved) this.#saveIn(0);
  }

  /** One last save, and no more tries after it. */
  async close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.unsaved && !this.#finished) await this.save().catch(() => {});
  }

  get #finished() {
    return !!this.state.getState().finished;
  }

  #moveOn(revision: number) {
    this.#revision = revision;
    this.#unanswered = [];
  }

  #show() {
    this.values.setState(this.#copies.mine, true);
  }

  #saveIn(ms: number) {
    clearTimeout(this.#timer);
    if (this.#closed || this.#finished) return;
    this.#timer = setTimeout(() => void this.save().catch(() => {}), ms);
  }

  /** One call at a time, since each needs the revision that the last one made. */
  #inTurn<Result>(task: () => Promise<Result>) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Runs a write, and again after merging if it was stale. Gives nothing if there are clashes. */
  async #merging<Result>(write: () => Promise<Result>) {
    if (!this.#calls.isOpen()) throw new Error('暂时连不上服务器，恢复后会自动保存');
    await this.#askAfterUnanswered();
    for (let merges = 0; this.state.getState().clashes.length === 0; merges += 1) {
      try {
        return await write();
      } catch (error) {
        const stale = error instanceof ApiError && error.code === STALE && error.result;
        if (!stale) throw error;
        const { record, changes } = stale as Conflict;
        this.#absorb(record, [...new Set(changes.map(({ byName }) => byName))].join('、'));
        if (merges === MOST_MERGES) throw new Error('其他人正在频繁保存这份记录，稍后会自动重试');
      }
    }
    return undefined;
  }

  async #askAfterUnanswered() {
    if (this.#unanswered.length === 0) return;
    const record = await this.#calls.read(this.#id).catch((error: unknown) => {
      if (this.#revision !== undefined || !isRefusal(error)) throw error;
    });
    if (record) this.#absorb(record);
  }

  async #write() {
    const [id, revision, attempt] = [this.#id, this.#revision, this.#copies.attempt()];
    const isNew = revision === undefined;
    const changed = changedFields(this.#fields, this.#copies.stored, attempt.wanted);
    if (!isNew && changed.length === 0) {
      this.#copies.saved(attempt, this.#copies.stored);
      return true;
    }
    const data = payloadOf(isNew ? entered(this.#fields) : changed, attempt.wanted);
    const write = { id, data, partial: !this.#finished };
    const earlier = this.#unanswered;
    const different = earlier.filter(({ mine }) => mine !== attempt.mine);
    this.#unanswered = [attempt, ...different].slice(0, MOST_UNANSWERED);
    const call = isNew ? this.#calls.add(write) : this.#calls.edit({ ...write, revision });
    const record = await call.catch((error: unknown) => {
      if (isRefusal(error)) this.#unanswered = earlier;
      throw error;
    });
    this.#moveOn(record.revision);
    this.#copies.saved(attempt, record.data);
    this.#show();
    this.state.setState({ id });
    return true;
  }

  async #check() {
    const write = { id: this.#id, revision: this.#revision ?? 0, data: {}, partial: false };
    const { revision, data } = await this.#calls.edit(write);
    // It now has its serial number, and has lost the fields that are not shown.
    this.#copies.stored = data;
    this.#copies.absorb(data);
    this.#moveOn(revision);
    this.#show();
    return true;
  }

  #absorb({ id, revision, data }: Saved, by?: string) {
    if (revision === this.#revision) return;
    for (const attempt of this.#unanswered) if (this.#copies.landed(attempt, data)) break;
    const changes = describeChanges(this.#fields, this.#copies.stored, data);
    const all = [...this.state.getState().clashes, ...this.#copies.absorb(data)];
    this.#moveOn(revision);
    this.#show();
    this.state.setState({
      id,
      clashes: [...new Map(all.map((clash) => [placeOf(clash), clash])).values()],
      ...(changes.length > 0 && { news: { by: by || '其他人', changes } }),
    });
  }

  #settled() {
    const isPending = this.#copies.unsaved.length + this.state.getState().clashes.length > 0;
    this.state.setState({ status: isPending ? 'saving' : 'saved', refusal: undefined });
  }

  #fail(error: unknown): never {
    const refusal = isRefusal(error) ? errorText(error) : undefined;
    this.state.setState({ status: 'failed', refusal });
    if (!refusal) this.#saveIn(RETRY_MS);
    throw error;
  }
}
