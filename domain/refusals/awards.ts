export const AWARD_REFUSALS = {
  award_given: '“{name}” has a winner. Take it back first.',
  award_other_track: '“{name}” is for another track than its project’s.',
  award_needs_reason:
    'The winners are published, so give a reason. Those who lose the award see it.',
  no_award_given: 'Give at least one award first.',
  no_parts: 'Give at least one person a part.',
  no_such_award: 'This award does not exist. It may have been deleted.',
  no_such_candidate: 'The contest has no such {kind}.',
  split_is_fixed: 'The winners are published, so the split can no longer change.',
  split_team_changed: 'The team has changed. Close this, and set the split again.',
  team_only: 'Only the project’s team can see this.',
  too_many_awards: 'There can be {max} awards at most. Delete one first.',
  winner_not_competing: '“{name}” cannot go to {winner}, whose status is {status}.',
  winners_changed: 'The winners have changed. Please review them again.',
  winners_not_due: ({ at }: { at: string }) =>
    `The winners are to be announced on ${new Date(at).toUTCString()}. To publish sooner, move that date.`,
  winners_unpublished:
    'Awards are given, but not published. Publish them, or accept the results without them.',
} as const;
