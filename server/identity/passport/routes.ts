import type { Hex } from 'viem';
import { logInWithDeviceCode, logOutOthers, makeDeviceCode } from '#domain/api/account.ts';
import * as passport from '#domain/api/passport.ts';
import { getSolanaNonce, logInWithSolana } from '#domain/api/solana.ts';
import { lockAccount, readAuthUser } from '#server/people/profiles/accounts.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { ConnectionServices } from '../connections/services.ts';
import * as deviceCodes from './device-codes.ts';
import { currentLogin, enter, leave, loginToConnect } from './enter.ts';
import { endLogin, endOtherLogins } from './logins.ts';
import { issueNonce } from './nonces.ts';
import { signIn } from './sign-in.ts';
import { signInWithSolana } from './solana.ts';
import { tokenOf } from './token.ts';

export function passportRoutes(api: Api, services: ConnectionServices): void {
  const { db, wallClock, github } = services;

  serve(api, passport.getSignInMethods, async () => ({
    email: services.mail !== undefined,
    github: github.oauth !== undefined,
    inbox_url: services.mail?.inboxUrl ?? null,
  }));

  serve(api, passport.getNonce, async () => {
    const now = wallClock.now();
    return { nonce: await issueNonce(db, now), issued_at: new Date(now).toISOString() };
  });

  serve(api, passport.logIn, async ({ body }, c) => {
    const current = loginToConnect(c, services, body.process);
    return enter(c, services, await signIn(services, body.message, body.signature as Hex, current));
  });

  serve(api, getSolanaNonce, async ({ params }) => ({
    nonce: await issueNonce(db, wallClock.now(), params.address),
  }));

  serve(api, logInWithSolana, async ({ body }, c) => {
    const current = loginToConnect(c, services, body.process);
    return enter(c, services, await signInWithSolana(services, body, current));
  });

  serve(api, makeDeviceCode, (_call, c) =>
    deviceCodes.makeDeviceCode(services, currentLogin(c, services)),
  );

  serve(api, logInWithDeviceCode, async ({ body }, c) =>
    enter(c, services, await deviceCodes.signInWithDeviceCode(services, body.code)),
  );

  serve(api, passport.logOut, async (_call, c) => {
    const token = tokenOf(c, services);
    if (token) await endLogin(db, token);
    return leave(c, services);
  });

  serve(api, logOutOthers, async ({ viewer }, c) => {
    await db.transaction(async (tx) => {
      // A device that is signing in with a code holds the same lock, so it is not missed.
      await lockAccount(tx, viewer.id);
      await endOtherLogins(tx, currentLogin(c, services));
    });
    return { ok: true as const };
  });

  serve(api, passport.getPassportUser, ({ viewer }) => readAuthUser(db, viewer.id));
}
