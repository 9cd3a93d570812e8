import { z } from 'zod';
import { isProxyRule } from '#server/platform/guards/client-address.ts';
import { chainSection } from './chain-section.ts';
import { campaign, faucet, missions, prize, rewards, tracks } from './contest-sections.ts';
import { moment, siteAddress, slug, wallet, whole, words } from './fields.ts';

const PROXY_FORMS = 'an IP address, a CIDR range, "loopback" or "private"';

const server = z.strictObject({
  host: words(253).default('127.0.0.1').describe('The address to listen on.'),
  port: whole(0, 65_535).default(4173),
  trusted_proxies: z
    .array(z.string().trim().toLowerCase().refine(isProxyRule, `must be ${PROXY_FORMS}`))
    .default(['loopback'])
    .describe(`Whose X-Forwarded-For is believed. Each is ${PROXY_FORMS}.`),
});

const mail = z.strictObject({
  smtp_url: words(1000)
    .nullable()
    .default(null)
    .describe('Such as smtp://host:587. One with a password belongs in SMTP_URL.'),
  from: words(300).nullable().default(null).describe('Such as "Contest <hi@example.org>".'),
});

const backups = z.strictObject({
  folder: words(1000).default('backups').describe('Relative to this file. Another disk is safest.'),
  keep: whole(0, 1000).default(7).describe('How many days to keep. With 0, none is taken.'),
});

/** Compared as soon as they can be read, even while other keys have mistakes. */
const dates = z.object({
  starts_at: z.date(),
  ends_at: z.date(),
  missions: z.object({ starts_at: z.date().nullable() }).catch({ starts_at: null }),
});

const checkDates = z.superRefine(
  (settings: unknown, context) => {
    const { starts_at, ends_at, missions } = dates.parse(settings);
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (ends_at <= starts_at) refuse(['ends_at'], 'must be after starts_at');
    if (missions.starts_at && (missions.starts_at < starts_at || missions.starts_at >= ends_at)) {
      refuse(['missions', 'starts_at'], 'must be between starts_at and ends_at');
    }
  },
  { when: ({ value }) => dates.safeParse(value).success },
);

export const settingsSchema = z
  .strictObject({
    $schema: z.string().optional(),
    public_url: siteAddress.describe('Where people open the page. Sign-in works only from here.'),
    name: slug.describe('Names the contest in the API.'),
    title: words(120),
    starts_at: moment.describe(
      'Such as 2027-03-01 (midnight UTC) or 2027-03-01T18:00+01:00. Rewards begin at the time that this has at deploy.',
    ),
    ends_at: moment.describe('Rewards and staking stop then. Until then it can be moved later.'),
    organisers: z
      .array(wallet)
      .describe(
        'The wallets that may use the console, which can add and remove others. The first at deploy can replace the operator.',
      ),
    tracks,
    max_submissions: whole(1, 100).default(3).describe('Projects that one builder may submit.'),
    feed: z.boolean().default(true).describe('Whether the page has a feed.'),
    programs: z.boolean().default(true).describe('Whether the page lists programs.'),
    invite_only: z.boolean().default(false).describe('Whether joining takes an invitation code.'),
    campaign: campaign.prefault({}),
    prize,
    missions: missions.prefault({}),
    rewards,
    faucet: faucet.prefault({}),
    chain: chainSection,
    keystore: words(1000)
      .default('operator.keystore.json')
      .describe('The operator’s encrypted key, relative to this file.'),
    backups: backups.prefault({}).describe('The backup that `serve` takes each day.'),
    server: server.prefault({}),
    mail: mail.prefault({}).describe('Without it, signing in by email is not offered.'),
  })
  .check(checkDates);

export type Settings = z.output<typeof settingsSchema>;
export type TypedSettings = z.input<typeof settingsSchema>;

/** For editors, which check and complete the file by it. */
export function jsonSchemaText(): string {
  const schema = z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ title: 'Buildstake settings', ...schema }, null, 2)}\n`;
}
