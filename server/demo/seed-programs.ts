import { DAY, dayStartOf, HOUR } from '#domain/time.ts';
import { coverPath } from '#server/building/covers/routes.ts';
import { programs } from '#server/contest/programs/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

type Entry = readonly [title: string, daysAhead: number, hourUtc: number, description: string];

// biome-ignore format: one invented program a line
const PROGRAMS: readonly Entry[] = [
  ['First Contract Workshop', -12, 15, 'Two hours from an empty folder to a deployed, tested contract. Bring a laptop; no Solidity is assumed. The recording and the exercises stay online.'],
  ['Open Office Hours', 2, 17, 'Book twenty minutes with an engineer who has shipped what you are building. Bring a design, a failing test or a gas bill that you cannot explain.'],
  ['Security Review Clinic', 9, 13, 'Auditors read the contracts of six submitted projects in public and explain what they look for. Projects that fix their findings can earn the Audited tag.'],
  ['Public Goods Microgrants', 23, 9, 'Small grants for libraries, documentation and tools that other builders depend on. The application is one page, and every applicant gets an answer within a week.'],
  ['Demo Day', 76, 16, 'Five minutes on stage for each of the leading projects, then questions from the scouts who backed them. Live demos only: no slides.'],
];

/** Far from the numbers of the projects' covers. */
const FIRST_COVER = 9001;

export async function seedPrograms(tx: Db, now: number): Promise<void> {
  const today = dayStartOf(now);
  await tx.insert(programs).values(
    PROGRAMS.map(([title, daysAhead, hourUtc, description], place) => ({
      title,
      description,
      imageUrl: coverPath(FIRST_COVER + place),
      startsAt: today + daysAhead * DAY + hourUtc * HOUR,
      link: `https://example.org/programs/${title.toLowerCase().replaceAll(' ', '-')}`,
    })),
  );
}
