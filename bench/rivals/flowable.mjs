// Flowable behind its REST API, built from Maven Central into `.cache`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { megabytesOf } from '../server.mjs';
import { send } from './load.mjs';

const BUILD = join(import.meta.dirname, '../../.cache/flowable');

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export class Flowable {
  #database;
  #process;

  constructor(database) {
    this.#database = database;
    cpSync(join(import.meta.dirname, 'flowable'), BUILD, {
      recursive: true,
      preserveTimestamps: true,
    });
    execFileSync('mvn', ['--quiet', '--batch-mode', 'package'], {
      cwd: BUILD,
      stdio: ['ignore', 2, 2],
    });
  }

  async start() {
    const { host, pathname, username, password } = new URL(this.#database.url);
    const { schema } = this.#database;
    const port = await freePort();
    const env = {
      ...process.env,
      SERVER_PORT: port,
      SPRING_DATASOURCE_URL: `jdbc:postgresql://${host}${pathname}?currentSchema=${schema}`,
      SPRING_DATASOURCE_USERNAME: decodeURIComponent(username),
      SPRING_DATASOURCE_PASSWORD: decodeURIComponent(password),
    };
    const jar = join(BUILD, 'target/flowable-peer.jar');
    this.#process = spawn('java', ['-jar', jar], { env, stdio: ['ignore', 2, 2] });
    this.url = `http://127.0.0.1:${port}/process-api`;
    while (!(await this.call('/repository/process-definitions').catch(() => false))) {
      if (this.#process.exitCode !== null) throw new Error('Flowable did not start');
      await sleep(50);
    }
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, 'exit');
  }

  get pid() {
    return this.#process.pid;
  }

  megabytes(field) {
    return megabytesOf(this.#process.pid, field);
  }

  call(path, body) {
    // Its answer to a lost optimistic lock is to try again; this happens about once in a run.
    return send(this.url + path, { body }).catch((error) => {
      if (!error.message.includes('updated by another transaction')) throw error;
      return this.call(path, body);
    });
  }
}
