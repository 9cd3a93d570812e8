import { VISITOR } from '#domain/web/headers.ts';
import { api } from '#src/queries/server.ts';
import type { Session } from '#src/queries/session.tsx';
import { outdated$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import type { Accounts, AskForLogin } from '#src/store/database/accounts.ts';
import { inheritCache } from '#src/store/database/inherit.ts';
import { loadPage } from '#src/ui/navigation.ts';
import { keepNextAction, type NextAction } from './next-action.ts';

export const methodsResource = replyTo('GET /api/passport/methods/', {});

/** Where every way of signing in ends. */
export async function enter({ accounts }: Session, ask: AskForLogin): Promise<void> {
  await accounts.signIn(api, ask);
  await keepWhatWasSeen(accounts);
}

export async function keepWhatWasSeen(accounts: Accounts): Promise<void> {
  const own = accounts.storeOf(await accounts.viewer());
  await inheritCache(accounts.storeOf(VISITOR), own).catch(console.warn);
}

/** After a change to the account's connections, which most screens depend on. */
export async function refreshAccount({ accounts }: Session): Promise<void> {
  await accounts.enter((await api.call('GET /api/passport/user/', {})).data);
  outdated$.next();
}

export async function signInWithGithub(
  { accounts }: Session,
  nextAction?: NextAction,
): Promise<void> {
  await accounts.settleLogout(api);
  const next = location.pathname + location.search + location.hash;
  const { data } = await api.call('POST /api/passport/github/login/', {
    body: { process: 'login', next },
  });
  keepNextAction(nextAction);
  loadPage(data.authorize_url);
}
