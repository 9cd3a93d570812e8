import { randomUUID } from 'node:crypto';
import { type PrivateKeyAccount, privateKeyToAccount } from 'viem/accounts';
import { BP, POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { BUILDERS, LOCATIONS, ORGANISER, QUIET_BUILDER, SAMPLE_PEOPLE, SCOUTS } from './cast.ts';
import { chance } from './chance.ts';
import { openingWeights } from './github/opening-weights.ts';
import { demoKey } from './keys.ts';
import { DEMO_PROJECTS, type DemoProject } from './projects/catalogue.ts';
import { FIRST_ID } from './stand-ins/github/store.ts';

interface Person {
  id: string;
  account: PrivateKeyAccount;
  nickname: string;
  username: string;
  shortIntro: string;
  location: string;
}

/** A builder or a project, as something to stake on. */
export interface Pool {
  account: PrivateKeyAccount;
  /** What it opens with. */
  weight: number;
}

interface Project extends DemoProject, Pool {
  /** In the catalogue, from 0. */
  place: number;
}

interface Builder extends Person, Pool {
  githubId: number;
  projects: Project[];
}

interface Stake {
  scout: Person;
  kind: PoolKind;
  pool: Pool;
  /** Whose pool it is, or whose project's. */
  builder: Builder;
  amount: bigint;
}

export interface Plan {
  builders: Builder[];
  scouts: Person[];
  organisers: Person[];
  /** In each round every scout stakes once, on a builder or a project that is new to them. */
  rounds: Stake[][];
}

const BUILDERS_BACKED = 7;
const PROJECTS_BACKED = 3;
/** The last few builders have no backer, so that an empty pool is on show too. */
const UNBACKED = 4;

function toPerson([nickname, username, shortIntro]: (typeof BUILDERS)[number]): Person {
  const account = privateKeyToAccount(demoKey(username));
  const location = LOCATIONS[Math.floor(chance(username, 'place') * LOCATIONS.length)] ?? '';
  return { id: randomUUID(), account, nickname, username, shortIntro, location };
}

function toBuilder(person: Person, rank: number, weight: number): Builder {
  const projects = DEMO_PROJECTS.flatMap((project, place) => {
    if (project.owner !== person.username) return [];
    const account = privateKeyToAccount(demoKey(`the project ${project.name}`));
    return { ...project, place, account, weight };
  });
  return { ...person, githubId: FIRST_ID + rank + 1, weight, projects };
}

/** Scouts lean towards the stronger builders, and stake more on them. */
function stakesOf(scout: Person, builders: Builder[]): Stake[] {
  const isSample = SAMPLE_PEOPLE.some(({ username }) => username === scout.username);
  const appeal = ({ username, weight }: Builder): number =>
    isSample && username === QUIET_BUILDER
      ? 1
      : chance(scout.username, username) ** (1 / (weight + 15));
  return builders
    .slice(0, -UNBACKED)
    .map((builder) => ({ builder, appeal: appeal(builder) }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, BUILDERS_BACKED)
    .map(({ builder }) => {
      const size = chance(scout.username, builder.username, 'size');
      const quarters = 400 + Math.floor(size * builder.weight ** 2 * 7);
      return {
        scout,
        kind: POOL_KIND.builder,
        pool: builder,
        builder,
        amount: (BigInt(quarters) * BP) / 4n,
      };
    });
}

/** They lean towards the projects of the stronger builders too. */
function projectStakesOf(scout: Person, builders: Builder[]): Stake[] {
  return builders
    .flatMap((builder) =>
      builder.projects.map((pool) => {
        const appeal = chance(scout.username, pool.name) ** (1 / (builder.weight + 40));
        return { builder, pool, appeal };
      }),
    )
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, PROJECTS_BACKED)
    .map(({ builder, pool }) => {
      const size = chance(scout.username, pool.name, 'size');
      const quarters = 400 + Math.floor(size * builder.weight ** 2 * 2);
      return {
        scout,
        kind: POOL_KIND.project,
        pool,
        builder,
        amount: (BigInt(quarters) * BP) / 4n,
      };
    });
}

export function planDemo(now: number): Plan {
  const weights = openingWeights(now);
  const builders = BUILDERS.map(toPerson).map((person, rank) =>
    toBuilder(person, rank, weights.get(person.username) ?? 1),
  );
  const scouts = SCOUTS.map(toPerson);
  const stakes = scouts.map((scout) => [
    ...stakesOf(scout, builders),
    ...projectStakesOf(scout, builders),
  ]);
  const rounds = Array.from({ length: BUILDERS_BACKED + PROJECTS_BACKED }, (_, round) =>
    stakes.flatMap((own) => own[round] ?? []),
  );
  return { builders, scouts, organisers: [toPerson(ORGANISER)], rounds };
}
