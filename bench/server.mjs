// The binary under test, on a loopback port, and its calls.
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A memory figure of Linux: `VmRSS` is the present one and `VmHWM` the peak. NaN elsewhere. */
export function megabytesOf(pid, field) {
  const status = `/proc/${pid}/status`;
  if (!existsSync(status)) return NaN;
  return new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(status, 'utf8'))[1] / 1024;
}

/** The CPU time in ms that a process has used, or without one that all have. Linux only. */
export function cpuMs(pid) {
  const ticks = pid
    ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').slice(11, 13)
    : readFileSync('/proc/stat', 'utf8').split(/\s+/, 8).slice(1).toSpliced(3, 2);
  return ticks.reduce((sum, count) => sum + count * 10, 0);
}

export class Server {
  password = randomUUID();
  url = '';
  /** Further `ZHONGSHU_*` variables. */
  settings = {};
  /** What it has written to standard error. */
  log = '';
  /** Keeps that off this program's own. */
  quiet = false;
  #binary;
  #storage;
  #process;

  constructor(binary, dataDir, databaseUrl) {
    const database = databaseUrl ? ['--database-url', databaseUrl] : [];
    this.#binary = resolve(binary);
    this.#storage = ['--data-dir', dataDir, ...database];
  }

  get #env() {
    // Settings in the shell, such as a real database's address, must not reach the server.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('ZHONGSHU_'));
    const own = { ZHONGSHU_ADMIN_PASSWORD: this.password, ZHONGSHU_LOG: 'warn' };
    return { ...Object.fromEntries(inherited), ...own, ...this.settings };
  }

  /** Runs another of the binary's commands on the same data. */
  run(...command) {
    return spawnSync(this.#binary, [...command, ...this.#storage], {
      env: this.#env,
      encoding: 'utf8',
    });
  }

  async start() {
    const args = ['serve', '--listen', '127.0.0.1:0', ...this.#storage];
    const child = spawn(this.#binary, args, { env: this.#env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#process = child;
    child.stderr.on('data', (text) => (this.log += text));
    if (!this.quiet) child.stderr.pipe(process.stderr, { end: false });
    this.url = await new Promise((ready, fail) => {
      let printed = '';
      child.stdout.on('data', (text) => {
        printed += text;
        const url = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(printed)?.[1];
        if (url) ready(url);
      });
      child.on('error', fail);
      child.on('exit', (code) => fail(new Error(`the server ended with ${code}`)));
    });
  }

  get pid() {
    return this.#process?.pid;
  }

  async stop(signal = 'SIGTERM') {
    this.url = '';
    if (this.#process?.pid && this.#process.kill(signal)) await once(this.#process, 'exit');
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  megabytes(field) {
    return megabytesOf(this.#process.pid, field);
  }

  async signIn(username) {
    const session = await new Client(this).post('/sys/login', {
      username,
      password: this.password,
    });
    return new Client(this, session.token);
  }
}

class Client {
  constructor(server, token = '') {
    this.server = server;
    this.token = token;
  }

  #send(path, body, method = body ? 'POST' : 'GET') {
    const isJson = body && !(body instanceof FormData);
    return fetch(`${this.server.url}/platform${path}`, {
      method,
      headers: {
        'X-Access-Token': this.token,
        ...(isJson && { 'Content-Type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
  }

  async post(path, body, method) {
    const { success, message, result } = await (await this.#send(path, body, method)).json();
    if (!success) throw new Error(`${path}: ${message}`);
    return result;
  }

  put(path, body) {
    return this.post(path, body, 'PUT');
  }

  get(path, query = {}) {
    return this.post(`${path}?${new URLSearchParams(query)}`);
  }

  upload(path, bytes) {
    const form = new FormData();
    form.append('file', new Blob([bytes]), 'benchmark.xlsx');
    return this.post(path, form);
  }

  async file(path, body) {
    const response = await this.#send(path, body);
    if (!response.headers.has('Content-Disposition'))
      throw new Error(`${path}: ${await response.text()}`);
    return Buffer.from(await response.arrayBuffer());
  }
}
