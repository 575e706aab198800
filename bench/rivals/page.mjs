// A filtered, scoped and counted page of users over HTTP, beside pgbench on that page's SQL.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importOrganisation, inventOrganisation, managerOf } from '../organisation.mjs';
import { Postgres, timePages } from '../peers.mjs';
import { call, repeat, serve } from './load.mjs';

const CLIENTS = 8;
/** The birthday sends it to the database: the roster in memory knows only names, sex and status. */
const PAGE = '/sys/user/list?sex=2&status=1&birthday_begin=1980-01-01&column=createTime&order=desc';

/** The server's two statements, with their values written in. It knows the departments from memory. */
function statements(departIds, columns) {
  const matching = `FROM sys_user WHERE NOT deleted AND sex = 2 AND status = 1 AND birthday >= '1980-01-01' AND id IN
    (SELECT user_id FROM sys_user_depart WHERE depart_id = ANY ('{${departIds}}'))`;
  return [
    `SELECT ${columns} ${matching} ORDER BY create_time DESC, id DESC LIMIT 10`,
    `SELECT count(*) ${matching}`,
  ];
}

export async function page(options) {
  const { folder, postgres, rounds, seconds, scale } = options;
  const database = new Postgres(folder, postgres);
  const server = await serve(options, database);
  const admin = await server.signIn('admin');
  const organisation = inventOrganisation(100_000 * scale, 2000 * scale);
  await importOrganisation(admin, organisation);
  const { departId, client } = await managerOf(server, admin, organisation.branch);
  database.settle();

  const [{ values: departIds }] = database.run([
    `WITH RECURSIVE subtree (id) AS (SELECT id FROM sys_depart WHERE id = '${departId}' UNION ALL
      SELECT sys_depart.id FROM sys_depart JOIN subtree ON parent_id = subtree.id) SELECT id FROM subtree`,
  ]);
  const [expected] = timePages(database, [statements(departIds, 'username')]);
  const { records, total } = await call(client, PAGE);
  assert.deepEqual(
    [records.map(({ username }) => username), total],
    [expected.values, expected.total],
  );

  const script = join(folder, 'page.sql');
  writeFileSync(script, `${statements(departIds, '*').join(';\n')};\n`);
  const flags = [
    '--no-vacuum',
    '--protocol=prepared',
    `--client=${CLIENTS}`,
    `--time=${Math.ceil(seconds)}`,
  ];
  // With more clients than cores, parallel workers only cost time. The server's count uses none.
  const url = `${database.url}%20-cmax_parallel_workers_per_gather%3D0`;
  const [ours, peer] = [[], []];
  for (let round = 0; round <= rounds; round++) {
    ours.push(
      (await repeat(Array(CLIENTS).fill(client), seconds, (manager) => call(manager, PAGE))).rate,
    );
    const printed = execFileSync('pgbench', [...flags, `--file=${script}`, url]);
    peer.push(Number(/tps = ([\d.]+)/.exec(printed)[1]));
  }
  const what = `A page of ${total.toLocaleString('en')} among ${organisation.users.length.toLocaleString('en')} users`;
  return [
    {
      what,
      unit: 'a second',
      ours: ours.slice(1),
      peer: peer.slice(1),
      peerName: 'pgbench',
      aim: '0.5 ×',
    },
  ];
}
