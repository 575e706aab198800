// Searches by a keyword and filters, through the server and as a LIKE scan.
import assert from 'node:assert/strict';
import { COMMON_WORDS, RARE_WORDS } from './notices.mjs';
import { timed } from './report.mjs';

const QUERY = '/reptile/project/queryFullConditon';
const FACETS = '/reptile/project/facets';

/** `share` is of the number of calls. */
export const SEARCHES = [
  { name: 'Search, words in up to 1%', call: QUERY, words: RARE_WORDS, target: 100, share: 2 },
  { name: 'Search, common words', call: QUERY, words: COMMON_WORDS, target: 500, share: 0.6 },
  { name: 'Facets, words in up to 1%', call: FACETS, words: RARE_WORDS, share: 0.4 },
  { name: 'Facets, common words', call: FACETS, words: COMMON_WORDS, share: 0.2 },
];

/** Each as parameters and as SQL. */
export const FILTERS = [
  [
    { publishDate_begin: '2025-01-01', budgetYuan_begin: '50' },
    `publish_date >= '2025-01-01' AND budget_fen >= 5000`,
  ],
  [{ noticeType: '招标' }, `notice_type = '招标'`],
  [
    { province: '广东省', noticeType: '中标', awardYuan_begin: '1000000' },
    `province = '广东省' AND notice_type = '中标' AND award_fen >= 100000000`,
  ],
  [
    { region: '南山区', purchaser: '*医院*' },
    `region_text LIKE '%南山区%' AND purchaser LIKE '%医院%'`,
  ],
  [
    { publishDate_begin: '2025-06-01', publishDate_end: '2025-06-30' },
    `publish_date BETWEEN '2025-06-01' AND '2025-06-30'`,
  ],
];

export const NO_FILTER = [[{}, 'TRUE']];

const queryOf = (words, filters, at) => ({
  keyword: words[at % words.length],
  ...filters[at % filters.length][0],
});

/** The time of each call, after one with each word to warm up. */
export async function search(client, call, words, count, filters = FILTERS) {
  const times = [];
  for (let at = 0; at < words.length + count; at++)
    times.push((await timed(() => client.get(call, queryOf(words, filters, at)))).ms);
  return times.slice(words.length);
}

/** Counts five times, and checks that the server finds as many. Gives the times. */
export async function scan(client, database, words, filters = FILTERS) {
  const counts = database.run(
    FILTERS.map((_, at) => {
      const like = `LIKE '%${queryOf(words, filters, at).keyword}%'`;
      const [, filter] = filters[at % filters.length];
      return `SELECT count(*) FROM collect_project p WHERE ${filter} AND EXISTS (SELECT 1
        FROM collect_notice n WHERE n.project_id = p.id AND (n.title ${like} OR n.body ${like}))`;
    }),
  );
  for (const [at, { values }] of counts.entries())
    assert.equal((await client.get(QUERY, queryOf(words, filters, at))).total, Number(values[0]));
  assert(counts.some(({ values }) => Number(values[0]) > 0));
  return counts.map(({ ms }) => ms);
}
