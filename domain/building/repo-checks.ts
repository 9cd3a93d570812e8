import type { RepoCheck } from '../api/types.ts';
import { charactersOf } from '../text/characters.ts';
import { REPO_UNREADABLE } from '../text/messages.ts';

const OCCUPANTS_LISTED = 3;
const TITLE_SHOWN = 30;

function shortTitle(title: string): string {
  const letters = charactersOf(title);
  return letters.length > TITLE_SHOWN ? `${letters.slice(0, TITLE_SHOWN).join('')}…` : title;
}

/** Why these repositories cannot be submitted, if no proof of control would mend it. */
export function repoObstacle(checks: RepoCheck[]): string | null {
  if (checks.some((check) => check.validation_status === 'UNABLE_VERIFY')) return REPO_UNREADABLE;
  const occupants = new Map(
    checks.flatMap(({ occupied_by: other }) => (other ? [[other.project_id, other.title]] : [])),
  );
  if (occupants.size === 0) return null;
  const titles = [...occupants.values()].slice(0, OCCUPANTS_LISTED).map(shortTitle);
  return `The linked repos have already been verified by other projects: ${titles.join(', ')}`;
}
