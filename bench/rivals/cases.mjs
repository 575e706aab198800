// Whole approval cases, then start-up and idle memory, beside Flowable on the same PostgreSQL.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Postgres } from '../peers.mjs';
import { timed } from '../report.mjs';
import { cpuMs } from '../server.mjs';
import { Flowable } from './flowable.mjs';
import { call, repeat, serve } from './load.mjs';

const CLIENTS = 32;
const STEPS = { first: ['first'], countersign: ['signer0', 'signer1', 'signer2'], last: ['last'] };
const APPROVERS = Object.values(STEPS).flat();
/** In rounds. The JVM needs this long to compile its hot paths. */
const WARM_UP = 6;
const IDLE_MS = 3000;
export const LEAVE = {
  leaveType: 'annual',
  days: '2',
  reason: '探亲',
  startDate: '2027-03-01',
  endDate: '2027-03-02',
};

/** Each client has people of its own, so that no two reach for one task. */
const teams = Array.from({ length: CLIENTS }, (_, at) => `team${at}`);

async function hire(server, admin, team) {
  const people = {};
  for (const role of ['starter', ...APPROVERS]) {
    const username = team + role;
    await admin.post('/sys/user/add', {
      username,
      realname: username,
      password: server.password,
      mustChangePassword: false,
    });
    people[role] = await server.signIn(username);
  }
  const steps = Object.entries(STEPS).map(([id, roles]) => ({
    id,
    type: 'approval',
    voting: { type: 'all' },
    approvers: roles.map((role) => ({ type: 'user', username: team + role })),
  }));
  const nodes = [{ id: 'start', type: 'start' }, ...steps, { id: 'end', type: 'end' }];
  const flows = nodes
    .slice(1)
    .map(({ id }, at) => ({ id: `to-${id}`, from: nodes[at].id, to: id }));
  const flow = { processKey: team, processName: team, formCode: 'leave', graph: { nodes, flows } };
  await admin.post(
    '/process/tPProcess/deployProcess',
    await admin.post('/process/tPProcess/add', flow),
  );
  return { team, people };
}

async function ourCase({ team, people }) {
  const { id } = await call(people.starter, '/form/record/leave/add', { data: LEAVE });
  await call(people.starter, '/process/tPProcess/startUserDefinedProcess', {
    tableName: 'leave',
    id,
    processKey: team,
  });
  for (const role of APPROVERS) {
    const { records, total } = await call(people[role], '/process/task/todoList');
    assert.equal(total, 1);
    await call(people[role], '/process/task/complete', {
      taskId: records[0].taskId,
      outcome: 'approve',
      comment: '同意',
    });
  }
}

const variables = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

async function theirCase(flowable, team) {
  await flowable.call('/runtime/process-instances', {
    processDefinitionKey: 'case',
    variables: variables({ ...LEAVE, team }),
  });
  for (const role of APPROVERS) {
    const { data, total } = await flowable.call(`/runtime/tasks?assignee=${team}${role}`);
    assert.equal(total, 1);
    await flowable.call(`/runtime/tasks/${data[0].id}`, {
      action: 'complete',
      variables: variables({ [`${role}Said`]: '同意' }),
    });
  }
}

/** Runs a side's round, and gives who spent how much CPU on each case. */
async function withCosts({ server, run }, seconds) {
  const clocks = () => [cpuMs(server.pid), cpuMs(process.pid), cpuMs()];
  const before = clocks();
  const { done, rate } = await run(seconds);
  const [own, script, all] = clocks().map((ms, at) => (ms - before[at]) / done);
  return { done, rate, own, script, database: all - own - script };
}

async function restart(server) {
  await server.stop();
  const { ms } = await timed(() => server.start());
  await sleep(IDLE_MS);
  return { seconds: ms / 1000, megabytes: server.megabytes('VmRSS') };
}

export async function cases(options) {
  const { folder, postgres, rounds, seconds, afterwards } = options;
  const [ourDatabase, theirDatabase] = [
    new Postgres(folder, postgres),
    new Postgres(folder, postgres),
  ];
  afterwards(() => theirDatabase.dispose());
  const server = await serve(options, ourDatabase);
  const flowable = new Flowable(theirDatabase);
  afterwards(() => flowable.stop());
  await flowable.start();
  const admin = await server.signIn('admin');
  const offices = [];
  for (const team of teams) offices.push(await hire(server, admin, team));

  const sides = [
    { server, run: (time) => repeat(offices, time, ourCase), warmUp: seconds },
    {
      server: flowable,
      run: (time) => repeat(teams, time, (team) => theirCase(flowable, team)),
      warmUp: seconds * WARM_UP,
    },
  ].map((side) => Object.assign(side, { done: 0, rounds: [], starts: [] }));
  for (let round = -1; round < rounds; round++)
    for (const side of sides) {
      const result = await withCosts(side, round < 0 ? side.warmUp : seconds);
      side.done += result.done;
      if (round >= 0) side.rounds.push(result);
      ourDatabase.settle();
    }

  const [ours, theirs] = sides;
  const count = async (path) =>
    (await flowable.call(`/history/${path}?finished=true&size=1`)).total;
  assert.equal(
    (await admin.get('/process/processInstance/list', { status: 'approved' })).total,
    ours.done,
  );
  assert.equal(await count('historic-process-instances'), theirs.done);
  assert.equal(await count('historic-task-instances'), theirs.done * APPROVERS.length);
  for (let round = 0; round < rounds; round++)
    for (const side of sides) side.starts.push(await restart(side.server));

  const row = (what, unit, aim, pick) => ({
    what,
    unit,
    aim,
    ours: pick(ours),
    peer: pick(theirs),
    peerName: 'Flowable',
  });
  const each = (figure) => (side) => side.rounds.map((round) => round[figure]);
  return [
    row('Approval cases', 'a second', '10 ×', each('rate')),
    row('CPU for a case: the server', 'ms', '', each('own')),
    row('CPU for a case: PostgreSQL and the rest', 'ms', '', each('database')),
    row('CPU for a case: the script', 'ms', '', each('script')),
    row('Start to ready', 's', 'under 1 s', ({ starts }) => starts.map((start) => start.seconds)),
    row('Idle memory', 'MB', 'under 60 MB', ({ starts }) => starts.map((start) => start.megabytes)),
  ];
}
