import type { UserCard, UserStaking } from '../api/types.ts';
import { type SortKey, searchRows } from '../text/search-rows.ts';
import type { BuilderOrder } from './builder-order.ts';

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '’': "'",
};

/** Drops case, accents and width. Done here, so that no database locale has a say. */
export function foldForSearch(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    // Only these marks are accents: those of kana or Devanagari make another letter.
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return bare.replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

interface Searchable {
  nickname: string;
  username: string;
  shortIntro?: string;
}

export function searchTextOf({ nickname, username, shortIntro = '' }: Searchable): string {
  return foldForSearch(`${nickname} @${username} ${shortIntro}`);
}

function searchWords(search: string): string[] {
  return foldForSearch(search).split(/\s+/).filter(Boolean);
}

/** Each of `words` must occur in the search text, and each of `addresses` be the pool's. */
export function searchTerms(search: string): { words: string[]; addresses: string[] } {
  const terms = searchWords(search);
  const isAddress = (term: string): boolean => /^0x[0-9a-f]{40}$/.test(term);
  return { words: terms.filter((term) => !isAddress(term)), addresses: terms.filter(isAddress) };
}

const byActivity = (pool: UserStaking): SortKey => [pool.active_score, pool.builder_id];
const byWeight = (pool: UserStaking): SortKey => [pool.weight, pool.pool_id];
const byStake = (pool: UserStaking): SortKey => [BigInt(pool.total_staked), pool.pool_id];

const SORT_KEYS: Record<BuilderOrder, (pool: UserStaking) => SortKey> = {
  '-user_state__active_score': byActivity,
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
