export const MAX_AWARDS = 100;
export const MAX_AWARD_NAME = 80;
/** Of a team's split, for one person. */
export const MAX_PARTS = 100;

export const WINNER_KINDS = ['project', 'builder', 'scout'] as const;
export type WinnerKind = (typeof WINNER_KINDS)[number];

/**
 * Each member's parts, in the team's order. Whoever joined after the owner set them has none. If
 * nobody who is still on the team has any, all have one.
 */
export function partsOf(team: string[], set: { userId: string; parts: number }[]): number[] {
  const parts = team.map((member) =>
    set.reduce((sum, row) => sum + (row.userId === member ? row.parts : 0), 0),
  );
  return parts.some((own) => own > 0) ? parts : team.map(() => 1);
}
