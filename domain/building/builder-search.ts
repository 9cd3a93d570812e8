import type { UserCard, UserStaking } from '../api/types.ts';
import { riseOf } from '../scoring/trend.ts';
import { latinDigit } from '../text/digits.ts';
import { withoutInvisible } from '../text/invisible.ts';
import { type SortKey, searchRows } from '../text/search-rows.ts';
import type { BuilderOrder } from './builder-order.ts';

/** Each plain form, and the letters that are typed for it but that Unicode does not reduce to it. */
const VARIANTS = {
  ss: 'ß',
  ae: 'æ',
  oe: 'œ',
  th: 'þ',
  o: 'ø',
  l: 'ł',
  d: 'đð',
  h: 'ħ',
  i: 'ı',
  σ: 'ς',
  "'": '‘’ʻʼʹʾʿ′\u05f3',
  '"': '“”„\u05f4',
  // Arabic, Persian and Urdu keyboards each have their own alef, kaf, yeh and heh.
  '\u0627': '\u0671',
  '\u0643': '\u06a9\u06aa',
  '\u064a': '\u0649\u06cc\u06cd\u06d0\u06d2',
  '\u0647': '\u0629\u06be\u06c1\u06c3\u06d5',
  // Five Hebrew letters change at the end of a word, and Yiddish joins three pairs.
  '\u05db': '\u05da',
  '\u05de': '\u05dd',
  '\u05e0': '\u05df',
  '\u05e4': '\u05e3',
  '\u05e6': '\u05e5',
  '\u05d5\u05d5': '\u05f0',
  '\u05d5\u05d9': '\u05f1',
  '\u05d9\u05d9': '\u05f2',
};

const PLAIN_LETTERS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, all]) => [...all].map((one) => [one, plain] as const)),
);

/**
 * Accents, the vowel marks of Hebrew, Arabic and Syriac, and the stroke that stretches an Arabic
 * word. The marks of kana or Devanagari stay, as they make another letter.
 */
const OPTIONAL_MARKS = /(?=\p{Mn})[\u0300-\u036f\u0591-\u074a\u0898-\u08ff]|\u0640/gu;

/**
 * Drops case, accents, width and what is invisible. Done here, so that no database locale has a
 * say. The server folds its stored rows again when it starts, but only those beyond ASCII.
 */
export function foldForSearch(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  // Decomposing would turn an acute accent that stands for an apostrophe into a space.
  return withoutInvisible(text.replaceAll('´', "'").normalize('NFKD'))
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/(?!\d)\p{Nd}/gu, latinDigit)
    .replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .normalize('NFC');
}

interface Searchable {
  nickname: string;
  username: string;
  shortIntro?: string;
}

export function searchTextOf({ nickname, username, shortIntro = '' }: Searchable): string {
  return foldForSearch(`${nickname} @${username} ${shortIntro}`);
}

/** Whether two names of a tag or a topic would be read as one. */
export function isSameName(a: string, b: string): boolean {
  const plain = (name: string): string => foldForSearch(name).replace(/\s+/g, ' ').trim();
  return plain(a) === plain(b);
}

/** A tag is shown after a `#`, and stored without it. */
function searchWords(search: string): string[] {
  const words = foldForSearch(search).split(/\s+/).filter(Boolean);
  return words.map((word) => word.replace(/^#+(?=[^#])/, ''));
}

/** Each of `words` must occur in the search text, and each of `addresses` be the pool's. */
export function searchTerms(search: string): { words: string[]; addresses: string[] } {
  const terms = searchWords(search);
  const isAddress = (term: string): boolean => /^0x[0-9a-f]{40}$/.test(term);
  return { words: terms.filter((term) => !isAddress(term)), addresses: terms.filter(isAddress) };
}

const byActivity = (pool: UserStaking): SortKey => [pool.active_score, pool.builder_id];
const byRise = (pool: UserStaking): SortKey => [
  riseOf({ weeks: pool.weekly_scores, buildIndex: pool.building_progress }),
  pool.builder_id,
];
const byWeight = (pool: UserStaking): SortKey => [pool.weight, pool.pool_id];
const byStake = (pool: UserStaking): SortKey => [BigInt(pool.total_staked), pool.pool_id];

const SORT_KEYS: Record<BuilderOrder, (pool: UserStaking) => SortKey> = {
  '-user_state__active_score': byActivity,
  '-user_state__rising': byRise,
  '-user_state__est_apy': byWeight,
  user_state__est_apy: byWeight,
  '-user_state__total_staking': byStake,
  user_state__total_staking: byStake,
};

/** The builders among `cards` that the directory would list for this query, in its order. */
export function searchBuilders<Card extends UserCard>(
  cards: Card[],
  query: { order: BuilderOrder; search: string },
): Card[] {
  const terms = { order: query.order, ...searchTerms(query.search) };
  return searchRows(cards, terms, {
    sortKeyOf: ({ user_staking: pool }) => (pool ? SORT_KEYS[query.order](pool) : null),
    addressOf: (card) => card.user_staking?.address,
    textOf: ({ nickname, username, short_intro: shortIntro }) =>
      searchTextOf({ nickname, username, shortIntro }),
  });
}
