import { said } from '../language/t.ts';

export const MAX_REASON_LENGTH = 500;
export const MAX_REFERENCE_LENGTH = 200;
export const MAX_LABEL_LENGTH = 30;
/** Of official tags, and of topics. */
export const MAX_LABELS = 30;
export const MAX_PAGE_TEXT = 5000;
export const MAX_PRIZE_TOTAL = 1_000_000_000;
export const MAX_PROGRAM_TITLE = 200;
export const MAX_PROGRAM_DESCRIPTION = 1000;

export const TAG_ICONS = ['sparkles', 'hack-winner', 'audited', 'open-source'] as const;

export const TOPIC_ICONS = [
  'hash',
  'megaphone',
  'rocket',
  'hammer',
  'gamepad',
  'help',
  'lightbulb',
] as const;

/** What the audit log can hold, and how it reads before the target's name. */
export const AUDITED = {
  'campaign.edit': 'Changed the campaign',
  'brand.edit': 'Changed the branding',
  'language.edit': 'Changed the language',
  'sponsor.create': 'Added the sponsor',
  'sponsor.edit': 'Edited the sponsor',
  'sponsor.delete': 'Deleted the sponsor',
  'switch.on': 'Switched on',
  'switch.off': 'Switched off',
  'program.create': 'Added the program',
  'program.edit': 'Edited the program',
  'program.delete': 'Deleted the program',
  'tag.create': 'Added the tag',
  'tag.delete': 'Deleted the tag',
  'tag.give': said('Gave the tag'),
  'tag.take': said('Took back the tag'),
  'topic.create': 'Added the topic',
  'topic.delete': 'Deleted the topic',
  'announcement.create': 'Announced',
  'announcement.pin': 'Pinned the announcement',
  'announcement.unpin': 'Unpinned the announcement',
  'report.dismiss': 'Dismissed the reports about',
  'post.hide': said('Hid the post'),
  'post.unhide': said('Unhid the post'),
  'comment.hide': said('Removed a comment'),
  'comment.unhide': said('Brought back a comment'),
  'person.ban': said('Banned'),
  'person.restore': said('Restored'),
  'person.exclude': said('Excluded from prizes'),
  'person.include': said('Readmitted to prizes'),
  'project.ban': said('Banned the project'),
  'project.restore': said('Restored the project'),
  'project.withdraw': said('Withdrew the project'),
  'project.reinstate': said('Reinstated the project'),
  'project.track': said('Changed the track'),
  'project.let_in': said('Let in after the deadline'),
  'project.shut_out': said('Took back the late entry of'),
  'week.read': said('Had a week read again'),
  'week.restore': said('Put back a week’s earlier score'),
  'place.take': said('Moved away projects, scores and prize credit'),
  'place.give': said('Handed over projects, scores and prize credit'),
  'place.decline': said('Declined to move a place'),
  'repo.release': said('Released the repository'),
  'invitation.issue': 'Issued the invitation code',
  'invitation.revoke': 'Revoked the invitation code',
  'criterion.create': 'Added the criterion',
  'criterion.edit': 'Edited the criterion',
  'criterion.delete': 'Deleted the criterion',
  'judge.invite': 'Invited the judge',
  'judge.renew': 'Made a new link for the judge',
  'judge.revoke': 'Revoked the judge',
  'judge.tracks': 'Set the tracks of the judge',
  'judge.absent': 'Marked as absent the judge',
  'judge.back': 'Marked as back the judge',
  'judging.deal': 'Dealt',
  'organiser.add': 'Added the organiser',
  'organiser.remove': 'Removed the organiser',
  'settings.change': 'Started with a changed setting',
  'backup.restore': 'Started from a backup',
  'claim.recover': 'Recovered a claim from the chain',
  'contest.extend': 'Extended the contest',
  'schedule.edit': 'Changed the schedule:',
  'job.retry': 'Retried the job',
  'contest.end': 'Ended the contest',
  'award.create': 'Added the award',
  'award.edit': 'Edited the award',
  'award.delete': 'Deleted the award',
  'award.give': 'Gave the award',
  'award.take': said('Took back the award'),
  'winners.publish': 'Published the winners',
  'results.settle': 'Settled the results',
  'results.amend': 'Amended the results',
  'credit.grant': said('Granted prize credit'),
  'credit.void': said('Voided prize credit'),
  'credit.restore': said('Restored prize credit'),
  'payment.mark': said('Marked as paid'),
  'payment.unmark': said('Took back the mark for paid'),
} as const;

export type AuditedAction = keyof typeof AUDITED;

/** The id in a post's link, with whatever follows it, or an id alone. */
export function postIdIn(link: string): string | null {
  const [path = ''] = link.split(/[?#]/);
  const ids = path.match(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi);
  return ids?.at(-1)?.toLowerCase() ?? null;
}
