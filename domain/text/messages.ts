import { t } from '../language/t.ts';

/** Texts that the server answers with and the page also says by itself. */
export const SELF_FOLLOW = t('You are always following yourself.');
export const FAUCET_SENT = t('Faucet sent. It may take up to 10 mins to receive.');
export const FAUCET_FAILED = t('Failed to submit faucet.');
export const WALLET_FAILED = t('Failed to connect to your wallet.');
export const NEEDS_ATTESTATION = t(
  'You must hold a Builder Attestation to be eligible to join the builder whitelist.',
);
export const NEEDS_WHITELIST = t('Join the builder whitelist before you submit a project.');
export const CONTEST_ENDED = t('The contest has ended.');
export const INVALID_REPO_URL = t('Invalid repository URL.');
export const IMPORT_FAILED = t(
  'Failed to fetch repo. It could be due to a wrong URL or the repo is private.',
);
export const SELECT_PROJECT = t('Please select a project first.');
export const CONNECT_PROJECT_WALLET = t('Please connect the project to a wallet address.');
export const SELECT_TRACK = t('Please select a category for your project.');
export const REPO_UNREADABLE = t(
  'This project has linked a deleted repo or a private repo. Please check.',
);

export const BANNED = t(
  'The organiser has banned this account. You can still read, unstake, claim your staking rewards, and delete your posts or your account.',
);
export const NEEDS_WALLET = t('Link a wallet to your account first.');

export const LEFT_CONTEST = t(
  'You left the contest when you deleted your account or moved your place, so you cannot compete as a builder again.',
);

/** Accounts are never merged, so this is the only way to move a way in. */
export const TO_MOVE_GITHUB = t(
  'To move it, sign in with it, delete that account, then link it here. If you have lost that account’s wallet, ask an organiser to move your place.',
);
export const STAKES_STAY = t(
  'Stakes, BP and unclaimed rewards stay with the lost key, and so do those of a project’s wallet: nobody can move them. The old pool closes, and its backers can unstake.',
);

export const EXCLUDED = t(
  'The organiser has excluded you from prizes, so you have no rank and no share. You still earn BP.',
);
export const SUBMISSIONS_CLOSED = t(
  'Submissions have closed. Only an organiser can let a project in late.',
);
