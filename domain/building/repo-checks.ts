import type { RepoCheck } from '../api/types.ts';
import { t } from '../language/t.ts';
import { charactersOf } from '../text/characters.ts';
import { REPO_UNREADABLE } from '../text/messages.ts';

const OCCUPANTS_LISTED = 3;
const TITLE_SHOWN = 30;

function shortTitle(title: string): string {
  const letters = charactersOf(title);
  return letters.length > TITLE_SHOWN ? `${letters.slice(0, TITLE_SHOWN).join('')}…` : title;
}

/** Why these repositories cannot be submitted, if no proof of control would mend it. */
export function repoRefusal(
  checks: RepoCheck[],
): 'repo_unreadable' | { code: 'repos_occupied'; titles: string[] } | null {
  if (checks.some((check) => check.validation_status === 'UNABLE_VERIFY')) return 'repo_unreadable';
  const occupants = new Map(
    checks.flatMap(({ occupied_by: other }) => (other ? [[other.project_id, other.title]] : [])),
  );
  if (occupants.size === 0) return null;
  const titles = [...occupants.values()].slice(0, OCCUPANTS_LISTED).map(shortTitle);
  return { code: 'repos_occupied', titles };
}

/** `repoRefusal` as a sentence, followed by the repositories that it is about. */
export function repoObstacle(checks: RepoCheck[]): string | null {
  const refusal = repoRefusal(checks);
  if (!refusal) return null;
  const named = (status: RepoCheck['validation_status']): string =>
    checks
      .flatMap((check) => (check.validation_status === status ? check.full_name : []))
      .join(', ');
  return refusal === 'repo_unreadable'
    ? `${REPO_UNREADABLE} ${t('Make {repos} public, or edit the project to do without.', { repos: named('UNABLE_VERIFY') })}`
    : t(
        'The linked repos have already been verified by other projects: {titles}. Remove {repos} from this project.',
        { titles: refusal.titles.join(', '), repos: named('OCCUPIED') },
      );
}
