// A keyword, alone and with filters, among 200,000 notices, beside a LIKE scan of the same PostgreSQL.
import { Crawls } from '../collection-crawls.mjs';
import {
  FILTERS,
  NO_FILTER,
  SEARCHES,
  scan,
  search as timeSearches,
} from '../collection-searches.mjs';
import { startSite } from '../notice-site.mjs';
import { Postgres } from '../peers.mjs';
import { p95 } from '../report.mjs';
import { serve } from './load.mjs';

const CALLS = 100;

export async function search(options) {
  const { folder, postgres, rounds, scale, afterwards } = options;
  const count = 200_000 * scale;
  const site = await startSite();
  afterwards(() => site.stop());
  const database = new Postgres(folder, postgres);
  const server = await serve(options, database, { ZHONGSHU_OUTBOUND_ALLOW: '127.0.0.1' });
  const admin = await server.signIn('admin');
  await new Crawls(admin, site).crawl(count, () => {});
  database.settle();

  const rows = [];
  for (const [how, filters] of Object.entries({ alone: NO_FILTER, filtered: FILTERS }))
    for (const { name, call, words } of SEARCHES.filter(({ target }) => target)) {
      const [ours, peer] = [[], []];
      await scan(admin, database, words, filters);
      for (let round = 0; round < rounds; round++) {
        ours.push(p95(await timeSearches(admin, call, words, CALLS, filters)));
        peer.push(p95(await scan(admin, database, words, filters)));
      }
      const what = `${name}, ${how}, p95, ${count.toLocaleString('en')} notices`;
      rows.push({ what, unit: 'ms', ours, peer, peerName: 'LIKE', aim: '0.05 ×' });
    }
  return rows;
}
