import { t } from '../language/t.ts';
import { formatCount } from '../text/display.ts';

const DEFAULT_TEXTS = {
  title: t('Builder Economy Contest'),
  description: t('Back builders with BP. Your stake earns more as they ship more, and so do they.'),
  onboarding_button: t('Onboarding'),
  faucet_button: t('Faucet'),
  attest_stage_title: t('Attest building identity'),
  attest_stage_description: t(
    'Link your GitHub account and claim a Builder Attestation. It is free, and stays with your wallet.',
  ),
  attest_stage_button: t('Go Claim'),
  submit_stage_title: t('Join whitelist and submit a project'),
  submit_stage_description: t('Scouts can then stake on you and your project, and you both earn.'),
  join_button: t('Join whitelist'),
  submit_button: t('Submit project'),
  faucet_stage_title: t('Request faucet'),
  faucet_stage_description: t(
    'Get free testnet BP, with a little gas to pay for your transactions.',
  ),
  faucet_stage_button: t('Request faucet'),
  stake_stage_title: t('Go stake'),
  stake_stage_description: t('Pick a builder and stake on them. You can unstake at any time.'),
  stake_stage_button: t('Go stake'),
  backer_stage_title: t('Attest backer identity'),
  backer_stage_description: t(
    'Claim a free Backer Attestation to unlock the community’s missions.',
  ),
  prize_unit: '$',
  prize_currency: 'USDT',
  rules: [
    t('BP is a testnet points token. It has no value and cannot be bought, sold or sent.'),
    t(
      'A stake earns more when the builder’s build index is higher. Stakers share 80% of a pool’s rewards, and its builder gets 20%.',
    ),
    t(
      'Rewards can be claimed every 2 hours. They stop growing when the contest ends; unstaking and claiming stay open.',
    ),
  ].join('\n'),
};

export const PAGE_TEXT_KEYS = Object.keys(DEFAULT_TEXTS) as (keyof typeof DEFAULT_TEXTS)[];

const DEFAULT_PRIZE_TOTAL = 10_000;

export type PageTexts = typeof DEFAULT_TEXTS & { prize_total: number; chat_url: string | null };

interface TextSource {
  title: string;
  content: string;
  prize: number | null;
}

/** The organiser's texts. Each key that is missing or unusable falls back by itself. */
export function readPageTexts(contest: TextSource): PageTexts {
  const given = parsePageTexts(contest.content);
  const defaults = { ...DEFAULT_TEXTS, title: contest.title || DEFAULT_TEXTS.title };
  const texts = Object.entries(defaults).map(([key, text]) => [key, asText(given[key]) ?? text]);
  return {
    ...(Object.fromEntries(texts) as typeof DEFAULT_TEXTS),
    prize_total: asTotal(given.prize_total) ?? contest.prize ?? DEFAULT_PRIZE_TOTAL,
    chat_url: asWebLink(given.chat_url),
  };
}

/** A sign goes before the number and a name after it: `$10,000`, `25 BNB`. */
export function formatPrize({ prize_total, prize_unit }: PageTexts): string {
  const total = formatCount(prize_total);
  return /\p{Sc}$/u.test(prize_unit) ? prize_unit + total : `${total} ${prize_unit}`;
}

/** What the organiser gave, without defaults. */
export function parsePageTexts(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json.trim()));
  } catch {
    return {};
  }
}

function asText(value: unknown): string | null {
  const lines = [value].flat();
  return lines.every((line) => typeof line === 'string') ? lines.join('\n').trim() || null : null;
}

function asTotal(value: unknown): number | null {
  const total = typeof value === 'number' ? value : Number(asText(value) ?? Number.NaN);
  return Number.isFinite(total) && total >= 0 ? total : null;
}

function asWebLink(value: unknown): string | null {
  const link = asText(value);
  return link && /^https?:\/\/\S+$/i.test(link) ? link : null;
}
