import pg from 'pg';
import { DAY } from '#domain/time.ts';
import { hashOf } from '#server/identity/passport/hash.ts';

export const TOKENS = Array.from({ length: 10 }, (_, n) => `benchmark-scout-${n}`);
export const [TOKEN] = TOKENS;
const POSTS_PER_BUILDER = 10;
const TRACKS = 4;
/** Has written 300 posts, in a contest of either size. */
export const AUTHOR = 'mira1';
/** Five builders and five projects hold it. */
export const RARE_WORD = 'quokka';

const WORDS = `building wallet onchain games payments privacy oracle bridge indexer rust solidity
  design open source tools for the with and small teams markets identity storage agents lending
  music maps voting research mobile proofs rollup savings tickets art 零知识 钱包 ゲーム 결제`;
const NAMES = `ada mira jonas priya teo amara lucas noor ivan sofia kwame elin omar hana diego
  知遥 伟 湊 서율 芳`;
const SURNAMES = `okonde lindqvist raghunathan alves novak haddad moreau tanaka osei kowalski reyes
  fischer 林 王 佐藤 김 陈`;

const arrayOf = (text: string) => `'{${text.split(/\s+/).join()}}'::text[]`;
/** Earlier entries are drawn more often. */
const anyOf = (text: string) =>
  `(${arrayOf(text)})[1 + floor(random() ^ 1.5 * ${text.split(/\s+/).length})]`;
const prose = (words: number) => `concat_ws(' ', ${Array(words).fill(anyOf(WORDS)).join()})`;
const userId = (n: string) => `md5('user' || ${n})::uuid`;
const wallet = (kind: string, n: string) => `'0x' || md5('${kind}' || ${n}) || '00000000'`;
/** Four in ten have no score, and six in ten no stake, so every order has long ties. */
const SCORE = 'case when random() < 0.4 then 0 else round((random() ^ 2 * 100)::numeric, 1) end';
const STAKE = 'case when random() < 0.6 then 0 else ceil(random() ^ 4 * 2000)::numeric * 1e19 end';

const people = (size: number) => `
  insert into users (id, address, username, nickname, avatar, short_intro, search_text, is_banned,
    created_at)
  select ${userId('n')}, ${wallet('builder', 'n')}, username, nickname, '/avatars/' || username,
    intro, concat(nickname, ' @', username, ' ', intro), n % 1000 = 0, now()
  from (
    select n, case n when 1 then '${AUTHOR}' else left(md5(n::text), 5) || '_' || n end as username,
      ${anyOf(NAMES)} || ' ' || ${anyOf(SURNAMES)} as nickname,
      concat_ws(' ', ${prose(10)}, case when n % ${size / 5} = 7 then '${RARE_WORD}' end) as intro
    from generate_series(1, ${size}) n
  ) people;
  analyze users`;

const entrants = (size: number, now: number) => `
  create temporary table drawn as
    select n, ${SCORE} as builder_score, ${SCORE} as project_score, ${prose(2)} as title,
      concat_ws(' ', ${prose(24)}, case when n % ${size / 5} = 7 then '${RARE_WORD}' end) as intro,
      ${now} - (${size} - n) * ${Math.floor((80 * DAY) / size)}::bigint as at
    from generate_series(1, ${size}) n;
  insert into pools (kind, address, weight, total_staked)
    select 0, ${wallet('builder', 'n')},
      case when n % 1000 = 0 then 0 else greatest(1, round(builder_score)) end, ${STAKE} from drawn
    union all
    select 1, ${wallet('project', 'n')}, greatest(1, round(project_score)), ${STAKE} from drawn;
  analyze pools;
  insert into builders (user_id, weekly_scores, build_index, active_score, banned, joined_at)
    select ${userId('n')}, array_fill(builder_score, '{8}'), builder_score, builder_score * 100,
      n % 1000 = 0, now() from drawn;
  insert into projects (owner_id, project_name, title, introduction, search_text, wallet, track_id,
      submitted_at, weekly_scores, build_index, active_score, created_at)
    select ${userId('n')}, 'project-' || n, title, intro, concat_ws(' ', title, 'project-' || n, intro),
      ${wallet('project', 'n')}, 1 + floor(random() ^ 2 * ${TRACKS}), at,
      array_fill(project_score, '{8}'), project_score, project_score * 100, at from drawn;
  insert into repos select n, 'code', 'team-' || n || '/code', title, 'https://example.org/' || n,
    random() ^ 8 * 900, 'Solidity', '{}', n from drawn;
  insert into project_repos select n, n, now() from drawn;
  insert into achievements (user_id, icon_tag, level, display_name)
    select ${userId('n')}, badge, 1 + n % 3, initcap(badge)
    from drawn, unnest('{shipper,mentor}'::text[]) badge where builder_score > 30;
  insert into members (user_id, joined_at) select user_id, joined_at from builders;
  -- Their next reading of GitHub is a month away.
  insert into index_subjects (user_id, project_id, enrolled_at, turn_at, is_awaited)
    select user_id, null, ${now}, ${now + 30 * DAY}, false from builders
    union all select null, id, ${now}, ${now + 30 * DAY}, false from projects;
  insert into positions (account, kind, target, amount)
    select ${wallet('builder', '2 + id / 20')}, kind, address, total_staked from pools
    where total_staked > 0;
  insert into positions (account, kind, target, amount)
    select ${wallet('builder', '1')}, 0, ${wallet('builder', 'n')}, 1e18
    from generate_series(11, ${size}, ${size / 25}) n;
  insert into logins (token_hash, user_id, expires_at)
    values ${TOKENS.map((token, n) => `('${hashOf(token)}', ${userId(`${n + 1}`)}, now() + interval '1 day')`)}`;

/** Over twelve weeks. Three in ten are activities; one in a hundred is deleted or hidden. */
const feed = (size: number, count: number, now: number) => `
  insert into posts (id, user_id, type, content, like_count, trend_score, is_deleted, is_hidden,
    created_at)
  select md5('post' || n)::uuid, ${userId('author')}, case when n % 10 < 3 then 'GITHUB' else 'ORG' end,
    content, likes, at + round(${DAY} * ln(1 + likes) / ln(2)), n % 199 = 0, n % 211 = 0, at
  from (
    select n, floor(random() ^ 12 * 60) as likes, repeat(${prose(4)} || '. ', 3) as content,
      case when n % ${Math.floor(count / 300)} = 0 then 1
        else 2 + floor(random() ^ 2 * ${size - 1}) end as author,
      ${now} - (${count} - n) * ${Math.floor((84 * DAY) / count)}::bigint as at
    from generate_series(1, ${count}) n
  ) drafts`;

export async function execute(url: string, statements: string) {
  const client = new pg.Client({ connectionString: url, options: '-c search_path=buildstake' });
  await client.connect();
  return client.query(statements).finally(() => client.end());
}

/** Fills a deployed contest with `size` builders, as many projects, and their posts. */
export async function seed(url: string, size: number) {
  const now = Date.now();
  const fill = (statements: string) => execute(url, `select setseed(0.5); ${statements}`);
  await fill(people(size));
  await Promise.all([fill(entrants(size, now)), fill(feed(size, size * POSTS_PER_BUILDER, now))]);
  await execute(url, 'vacuum analyze');
  await execute(url, 'checkpoint');
}
