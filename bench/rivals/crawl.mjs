// A crawl of a site on loopback into SQLite, beside Scrapy.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Crawls } from '../collection-crawls.mjs';
import { startSite } from '../notice-site.mjs';
import { Sqlite } from '../peers.mjs';
import { timed } from '../report.mjs';
import { serve } from './load.mjs';

const SCRAPY = join(import.meta.dirname, 'scrapy');
const INSTALL = join(import.meta.dirname, '../../scripts/install-python-tool');

export async function crawl(options) {
  const { folder, rounds, scale, afterwards } = options;
  const count = 10_000 * scale;
  const python = String(execFileSync(INSTALL, [join(SCRAPY, 'requirements.txt'), 'scrapy'])).trim();
  const site = await startSite();
  afterwards(() => site.stop());
  const server = await serve(options, new Sqlite(folder), { ZHONGSHU_OUTBOUND_ALLOW: '127.0.0.1' });
  const crawls = new Crawls(await server.signIn('admin'), site);

  const [ours, peer] = [[], []];
  for (let round = 0; round <= rounds; round++) {
    ours.push((count / (await timed(() => crawls.crawl(count, () => {}))).ms) * 1000);
    const task = [site.listUrl(round * count, (round + 1) * count), join(folder, `${round}.db`)];
    const { stored, seconds } = JSON.parse(
      execFileSync(python, [join(SCRAPY, 'spider.py'), ...task]),
    );
    assert.equal(stored, count);
    peer.push(count / seconds);
  }
  const what = `Crawling ${count.toLocaleString('en')} notices`;
  return [
    {
      what,
      unit: 'a second',
      ours: ours.slice(1),
      peer: peer.slice(1),
      peerName: 'Scrapy',
      aim: '5 ×',
    },
  ];
}
