/** Where a person or a project stands, and how a screen says it. Only `competing` has a rank. */
export const STATUSES = {
  competing: 'Competing',
  withdrawn: 'Withdrawn',
  excluded: 'Excluded',
  banned: 'Banned',
  deleted: 'Deleted',
} as const;

export type Status = keyof typeof STATUSES;
