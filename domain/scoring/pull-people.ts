import type { WeekEvidence } from '../api/types.ts';
import type { Person, Pull } from './index-work.ts';

type People = Pick<WeekEvidence['counted']['data'][number], 'author' | 'approvers'>;

const accountOf = ({ id, login, isBot }: Person): NonNullable<People['approvers']> =>
  id === null || isBot ? [] : [{ id, login }];

/** Kept with a pull request's evidence, so that accounts which serve only each other can be found. */
export function peopleOf({ author, approvers = [] }: Pull): People {
  return {
    author: accountOf(author)[0],
    approvers: approvers.filter(({ id }) => id !== author.id).flatMap(accountOf),
  };
}
