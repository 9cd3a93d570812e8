import { t } from '../language/t.ts';

export const MAX_PROJECT_TITLE = 200;
export const MAX_INTRODUCTION = 350;
export const MAX_STORY = 10_000;
/** How much of a README is read. Its badges and HTML may take far more room than its words. */
export const MAX_README = 4 * MAX_STORY;
export const MAX_SCREENSHOTS = 8;
export const MAX_TAGS = 8;
export const MAX_TAG_LENGTH = 30;
export const MAX_REPOS = 10;
export const MAX_CONTRACTS = 10;
export const MAX_TEAMMATES = 20;
export const MAX_LINK_LENGTH = 500;
export const MAX_PROJECTS_PER_USER = 100;
export const STAR_BADGE_FROM = 100;

export function bindingMessage(nonce: string): string {
  return `Bind this wallet address to the project.\n\nNonce: ${nonce}`;
}

export type ProjectList = 'repo_ids' | 'on_chain_links' | 'teammates';

/** In another project, the same callers would complete the growth mission again. */
export const VERIFIED_CONTRACT_STAYS = t(
  'A verified contract cannot be removed from a submitted project.',
);

export const TEAM_IS_OWNERS = t('Only the project’s owner can change its team.');

export const WITHDRAWING = t(
  'It leaves the lists, and loses its rank and its growth prize. Its pool stops earning, and its scouts can unstake. Its repositories become free for another project; its wallet and contracts do not.',
);

export const FIXED_LISTS = {
  repo_ids_fixed_by_ban: t(
    'The organiser has banned this project, so its repositories cannot change.',
  ),
  on_chain_links_fixed_by_ban: t(
    'The organiser has banned this project, so its contracts cannot change.',
  ),
  repo_ids_fixed_by_end: t('This project’s contest has ended, so its repositories cannot change.'),
  on_chain_links_fixed_by_end: t(
    'This project’s contest has ended, so its contracts cannot change.',
  ),
  teammates_fixed_by_end: t('This project’s contest has ended, so its teammates cannot change.'),
} as const;

interface Standing {
  banned: boolean;
  isEntryOfEndedContest: boolean;
}

/** Why one of a project's lists can no longer change, or null. */
export function listRefusal(list: ProjectList, project: Standing): keyof typeof FIXED_LISTS | null {
  if (project.banned && list !== 'teammates') return `${list}_fixed_by_ban`;
  return project.isEntryOfEndedContest ? `${list}_fixed_by_end` : null;
}

export function whyFixed(list: ProjectList, project: Standing): string | null {
  const code = listRefusal(list, project);
  return code && FIXED_LISTS[code];
}
