import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { offerOf, useWantedLanguage } from './use-language.ts';

/** Until a person has chosen, their mail and pushes follow the page. */
export function useMailLanguage({ user, accounts }: SignedIn): void {
  const { wanted, choice } = useWantedLanguage();
  const offer = offerOf(useContest());
  const known = user.language ?? offer.default;
  const isUntold = !user.is_language_chosen && (choice === wanted || known !== wanted);
  const online = useOnline();
  useLoader(online && isUntold ? wanted : null, async (store) => {
    const body = { [choice === wanted ? 'language' : 'browser_language']: wanted };
    await api.heldTo(store.viewer).call('PATCH /api/notifications/settings', { body });
    await accounts.reconcile(api);
  });
}
