import { FIXED_LISTS, TEAM_IS_OWNERS } from '../building/project.ts';
import { said, t } from '../language/t.ts';
import { formatDays, formatList } from '../text/display.ts';
import * as say from '../text/messages.ts';
import { SECOND } from '../time.ts';

export const BUILDING_REFUSALS = {
  ...FIXED_LISTS,
  already_submitted: 'This project is submitted already.',
  bad_binding_nonce:
    'This signature has expired, was used already or was made for another project. Please sign again.',
  bad_contract_address:
    '“{text}” is not a contract address. Paste 0x and 40 hex digits, or a block explorer’s link to the contract.',
  bad_repo_url: say.INVALID_REPO_URL,
  bad_video_link: 'The video link must be a web address, such as https://example.org/demo.',
  banned_project_keeps_owner: 'The organiser has banned this project, so it cannot be handed over.',
  banned_project_stays: 'The organiser has banned this project, so it cannot be deleted.',
  banned_project_stays_in: 'The organiser has banned this project, so you cannot withdraw it.',
  binding_not_signed: 'That wallet did not sign the binding message. Please sign again.',
  contract_not_linked: 'This project does not link that contract.',
  entry_banned: 'The organiser has banned this entry from the contest.',
  gas_free_budget_spent:
    'Today’s gas-free claims are used up. Pay the gas yourself, or try again after midnight UTC.',
  github_already_attested:
    'The GitHub account {login} has already attested another wallet, {wallet}. Sign in with that wallet, or link a different account.',
  github_changed:
    'Link the GitHub account that your Builder Attestation was issued for, then join again.',
  github_too_young: ({ login, days, seconds }: { login: string; days: number; seconds: number }) =>
    said('The GitHub account {login} is less than {days} days old. It qualifies in {wait}.', {
      login,
      days,
      wait: formatDays(seconds * SECOND, Math.ceil),
    }),
  handover_excluded:
    'A submitted project cannot pass to or from someone who is excluded from prizes.',
  heir_cannot_own: '@{username} is banned, or has too many projects to take another.',
  heir_is_full: ({ username, max }: { username: string; max: number }) =>
    t(
      '@{username} has reached this contest’s limit of {max, plural, one {# submission} other {# submissions}}.',
      { username, max },
    ),
  heir_not_builder: '@{username} must be on the whitelist to own a submitted project.',
  heir_not_teammate: 'A project can only be handed to a teammate who has accepted.',
  needs_attestation: say.NEEDS_ATTESTATION,
  needs_github: 'Link your GitHub account first.',
  needs_whitelist: say.NEEDS_WHITELIST,
  no_readme: 'This repository has no README, or it is not public.',
  no_such_project: 'This project does not exist. It may have been deleted.',
  needs_wallet_sign_in: 'Sign in with your wallet first.',
  not_invited: 'You have no invitation to this team. Its owner may have taken it back.',
  not_submitted: 'This project has not been submitted.',
  not_your_project: 'This project is someone else’s.',
  owner_stays: 'You own this project. Hand it over before you leave its team.',
  project_needs_wallet: say.CONNECT_PROJECT_WALLET,
  project_required: say.SELECT_PROJECT,
  project_wallet_fixed: 'A project’s wallet cannot be changed after submission.',
  project_withdrawn: 'This project is withdrawn. Only an organiser can reinstate it.',
  repo_barred:
    'This repository’s organisation does not let this site read it, as with an IP allow list or SAML.',
  repo_import_failed: say.IMPORT_FAILED,
  repo_not_imported: 'Import a repository before you link it to a project.',
  repo_unreadable: say.REPO_UNREADABLE,
  repos_changed:
    'The project’s repositories changed while they were being checked. Please submit again.',
  repos_not_verified: 'Please verify that you control {names}.',
  repos_occupied: 'The linked repos have already been verified by other projects: {titles}',
  submissions_closed: say.SUBMISSIONS_CLOSED,
  submitted_project_stays: 'A submitted project cannot be deleted: people may have staked on it.',
  team_is_owners: TEAM_IS_OWNERS,
  too_many_projects: 'You can have at most {max} projects. Delete one to make room.',
  too_many_submissions: ({ max }: { max: number }) =>
    t(
      'You have reached this contest’s limit of {max, plural, one {# submission} other {# submissions}}.',
      { max },
    ),
  track_required: say.SELECT_TRACK,
  unknown_attestation: '{field} matches no attestation of this campaign.',
  unknown_campaign: '{field} matches no campaign.',
  unknown_teammates: ({ usernames }: { usernames: string[] }) =>
    t('Nobody here has the username {names}.', {
      names: formatList(
        usernames.map((name) => `“${name}”`),
        'disjunction',
      ),
    }),
  unknown_track: '{field} matches no track.',
  verified_contract_stays:
    'A verified contract cannot be removed from a submitted project. Keep {address} in the list.',
  wallet_bound: 'This wallet is bound to “{title}”. Each project needs a wallet of its own.',
  wrong_directory: "{field} is not that of this contest's directory.",
} as const;
