import { t } from '../language/t.ts';
import { TASK_TITLES } from '../scoring/mission-texts.ts';
import { formatInstant, formatList } from '../text/display.ts';
import * as say from '../text/messages.ts';

const STEPS = {
  builder_attestation: t('claim a Builder Attestation'),
  whitelist: t('join the whitelist'),
  submission: t('submit a project'),
  attestation: t('claim an attestation'),
  faucet: t('request the faucet'),
  stake: t('stake on a builder or a project'),
};

export type JourneyStep = keyof typeof STEPS;

export const SCORING_REFUSALS = {
  addresses_differ: 'The two addresses differ. Copy it from your wallet again.',
  bad_demo_contract: 'Paste the contract’s address: 0x and 40 hex digits.',
  banned_from_missions: 'The organiser has banned this account from the contest.',
  index_just_refreshed: 'Your index was just refreshed. Please try again in a minute.',
  index_needs_whitelist: 'Join the builder whitelist to get a build index.',
  left_contest: say.LEFT_CONTEST,
  may_be_practice_address:
    'This address is used in the contest, so it may be a practice wallet. If it is in a wallet of your own, sign with that. Otherwise give another.',
  mission_expired: 'This mission has expired.',
  mission_incomplete: ({ tasks }: { tasks: (keyof typeof TASK_TITLES)[] }) =>
    t('This mission is not complete yet. Still to do: {tasks}.', {
      tasks: tasks.map((task) => TASK_TITLES[task]).join('; '),
    }),
  missions_locked: ({ steps }: { steps: JourneyStep[] }) =>
    t('To open these missions, {steps}.', { steps: formatList(steps.map((step) => STEPS[step])) }),
  missions_not_started: ({ at }: { at: string }) =>
    t('Missions start on {time}.', { time: formatInstant(at) }),
  no_such_builder: 'There is no such builder on the whitelist.',
  no_such_entry: 'You have no such project in the contest.',
  no_such_mission: 'You have no such mission or task. Please reload the page.',
  no_such_submission: 'No such project has been submitted.',
  not_a_monday: '{field} must be a Monday.',
  not_payable: 'Money that is sent to this address is lost. Give that of a wallet of your own.',
  payout_address_final:
    'The results are settled, and the organiser has {address} to pay you at. If that is wrong, tell them.',
  payout_needs_claim: 'Claim a mission before you give a payout address.',
} as const;
