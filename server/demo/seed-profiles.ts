import type { Availability } from '#domain/people/profile.ts';
import { type EntryFields, type ListName, readEntry } from '#domain/people/profile-lists.ts';
import { memberLikes, members } from '#server/people/community/tables.ts';
import { entryKey } from '#server/people/resumes/entries.ts';
import { entries, resumes } from '#server/people/resumes/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { chance } from './chance.ts';
import type { Plan } from './plan.ts';

// Every skill, employer and school here is given out by chance, and all of them are invented.

/** The commonest first. */
const BUILDER_SKILLS =
  'Solidity,TypeScript,React,Rust,Security,Go,Design,Indexing,Python,Zero knowledge,Mobile,Writing';
const SCOUT_SKILLS = 'Research,Product,Community,Design,Security,Writing';
const ROLES = 'Protocol engineer,Product engineer,Backend developer,Security researcher';
const COMPANIES = 'Larkfield Labs,Tern & Tide,Oddment Works,Copperleaf Co-op,Northlight Studio';
const SCHOOLS = 'Harbourside Polytechnic,University of Eastmere,Kestrel Institute';
const COURSES = 'Computer science,Mathematics,Interaction design,Electrical engineering';
const NOTES = [
  'Someone to review my contracts before the next release.',
  'A designer for a weekend.',
  'Five testers with old phones.',
  'A team that needs a second engineer.',
];

/** How many of the builders, from the most active down, have written a résumé. */
const WITH_RESUME = 24;

const ABOUT: Record<string, [about: string, availability: Availability]> = {
  miraok: [
    'I ran payroll for a remote team of nine, and spent the last week of every month fixing it. Now I build the tool that I wanted then.\n\nI ship on Fridays and write up what broke.',
    'hiring',
  ],
  teolq: [
    'Ten years of databases, three of chains. I like a query plan that fits on one screen.',
    'teams',
  ],
  sanav: [
    'My father lost his keys twice. I work on recovery that he could use by himself.',
    'hiring',
  ],
  inesv: [
    'I try every project before I stake on it, and tell its builder where I got stuck.',
    'none',
  ],
};

function pick(list: string, ...words: (string | number)[]): string {
  const choices = list.split(',');
  return choices[Math.floor(chance(...words) * choices.length)] as string;
}

function skillsOf(username: string, list: string): [ListName, EntryFields][] {
  return list
    .split(',')
    .filter((name, place) => chance('skill', username, name) < 1.5 / (place + 2))
    .map((name) => ['labels', { name }]);
}

function resumeOf(username: string, year: number): [ListName, EntryFields][] {
  const since = year - 1 - Math.floor(chance('since', username) * 3);
  const years = (from: number, to: number) => ({ start: `${since - from}`, end: `${since - to}` });
  const job = { title: pick(ROLES, 'role', username), company: pick(COMPANIES, 'firm', username) };
  const school = pick(SCHOOLS, 'school', username);
  return [
    ['positions', { title: 'Independent builder', start: `${since}` }],
    ['positions', { ...job, ...years(3, 0) }],
    ['educations', { school, degree: pick(COURSES, 'course', username), ...years(7, 3) }],
    ['links', { title: 'Build notes', url: `https://example.org/~${username}` }],
  ];
}

/** Gives the demo's people skills and résumés, and a community with likes. Builders are in it. */
export async function seedProfiles(tx: Db, plan: Plan, startedAt: Date): Promise<void> {
  const { builders, scouts, organisers } = plan;
  const everyone = [...organisers, ...scouts.toReversed(), ...builders.toReversed()];
  await tx.insert(members).values(
    everyone.map(({ id, username }) => ({
      userId: id,
      lookingFor: builders.some((builder) => builder.id === id)
        ? (NOTES[Math.floor(chance('note', username) * NOTES.length * 4)] ?? '')
        : '',
      isWelcomed: true,
      joinedAt: startedAt,
    })),
  );

  const listed = [
    ...builders.map(({ id, username }, place) => ({
      id,
      own: [
        ...skillsOf(username, BUILDER_SKILLS),
        ...(place < WITH_RESUME ? resumeOf(username, startedAt.getUTCFullYear()) : []),
      ],
    })),
    ...scouts.map(({ id, username }) => ({ id, own: skillsOf(username, SCOUT_SKILLS) })),
  ];
  await tx.insert(entries).values(
    listed.flatMap(({ id: userId, own }) =>
      own.map(([list, typed]) => {
        const { fields } = readEntry(list, typed);
        return { userId, list, fields, key: entryKey(fields) };
      }),
    ),
  );

  await tx.insert(resumes).values(
    everyone.flatMap(({ id: userId, username }) => {
      const [about, availability] = ABOUT[username] ?? [];
      return about ? { userId, about, availability } : [];
    }),
  );

  await tx
    .insert(memberLikes)
    .values(
      builders.flatMap((builder, place) =>
        scouts
          .filter((scout) => chance('like', builder.username, scout.username) < 3 / (place + 6))
          .map((scout) => ({ userId: builder.id, likerId: scout.id })),
      ),
    );
}
