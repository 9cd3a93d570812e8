/** The steps of the console's overview, in the order in which people meet them. */
export const STEPS = ['arrive', 'draw', 'stake', 'attest', 'join', 'submit'] as const;
export type Step = (typeof STEPS)[number];

export const NOBODY: Record<Step, number> = {
  arrive: 0,
  draw: 0,
  stake: 0,
  attest: 0,
  join: 0,
  submit: 0,
};
