import type { Project } from '../api/types.ts';

export type TeamRole = 'owner' | 'teammate' | 'invited';

export function roleIn(project: Project, userId: string | undefined): TeamRole | null {
  if (project.owner.id === userId) return 'owner';
  if (project.teammates.some(({ id }) => id === userId)) return 'teammate';
  return project.invited?.some(({ id }) => id === userId) ? 'invited' : null;
}

export function mayEdit(project: Project, userId: string | undefined): boolean {
  const role = roleIn(project, userId);
  return role === 'owner' || role === 'teammate';
}

/** What the owner edits as `teammates`: those who have accepted, and those who have yet to answer. */
export function listedNames({ teammates, invited = [] }: Project): string[] {
  return [...teammates, ...invited].map(({ username }) => username);
}
