// A post of a builder's activity is stored in English, and put in its reader's language as it is shown.
import { ENGLISH, inLanguage, t } from '../language/t.ts';

type Wording = (value: string) => string;

export const ACTIVITY_TITLES = {
  pull: (title) => t('Merged: {title}', { title }),
  pulls: (count) => t('Merged {count} pull requests', { count }),
  release: (title) => t('Released {title}', { title }),
  releases: (count) => t('Published {count} releases', { count }),
} satisfies Record<string, Wording>;

export const ACTIVITY_LINES = {
  source: (repository) => t('In {repository}', { repository }),
  earlier: (count) => t('…and {count} earlier', { count }),
} satisfies Record<string, Wording>;

/** `value` is a pattern. The English wordings have no character that is special in one. */
function reword(text: string, wordings: Record<string, Wording>, value: string): string {
  for (const say of Object.values(wordings)) {
    const english = inLanguage(ENGLISH, () => say('@'));
    const found = RegExp(`^${english.replace('@', `(${value})`)}$`).exec(text)?.[1];
    if (found) return say(found);
  }
  return text;
}

export const activityTitle = (title: string): string => reword(title, ACTIVITY_TITLES, '.+');

/** Its other lines are the titles of the builder's own work, which have a space before their source. */
export const activityContent = (content: string): string =>
  content
    .split('\n')
    .map((line) => reword(line, ACTIVITY_LINES, '[^ ]+'))
    .join('\n');
