import { randomUUID } from 'node:crypto';
import { brandImages, branding } from '#server/contest/branding/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { drawPicture } from './feed/pictures.ts';

const SPONSORS = ['Tidewater Labs', 'Oakum Fund', 'Northlight'];

const PAGES = {
  rules: `*These rules are part of the demo.*

## Who may enter

Anyone with a GitHub account that is at least 30 days old, alone or in a team.

## What to submit

1. A project in one of the four tracks.
2. A public repository that you control.
3. A story that tells what it does and how you built it.`,
  questions: `## Do BP cost anything?

No. They are testnet points, and the faucet gives them away.

## Can I enter something that I began earlier?

Yes, but only the work of the contest's own weeks counts for its build index.`,
  conduct: `Criticise the work and not the person. Credit what you borrow.

The organisers hide posts and ban accounts that break these two rules. This demo has no real organisers to write to.`,
};

/** The name, logo, hero image and colour are left for the sample organiser to try. */
export async function seedBranding(tx: Db): Promise<void> {
  const sponsors = [];
  for (const name of SPONSORS) {
    const id = randomUUID();
    await tx.insert(brandImages).values({ id, webp: (await drawPicture(name, [96, 96])).webp });
    sponsors.push({ id, name, link: 'https://example.org/', logo_id: id });
  }
  await tx.insert(branding).values({ ...PAGES, sponsors });
}
