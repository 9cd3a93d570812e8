import * as routes from '#domain/api/emails.ts';
import { languagesAsked } from '#server/contest/languages/asked.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import { requireProof, requireUser, serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { currentLogin, enter } from '../passport/enter.ts';
import {
  addEmail,
  askToProve,
  askToVerify,
  makePrimary,
  proveByEmail,
  readEmails,
  removeEmail,
  verifyEmail,
} from './addresses.ts';
import type { Asker } from './codes.ts';
import { mailCode } from './codes.ts';
import { checkNewPassword } from './password-hash.ts';
import {
  changePassword,
  finishRegistration,
  resetPassword,
  signInWithPassword,
} from './passwords.ts';

const done = () => ({ ok: true as const });

const askerOf = (c: ApiContext): Asker => ({ client: c.var.client, languages: languagesAsked(c) });

export function emailRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, routes.register, ({ body: { email, password1 } }, c) => {
    checkNewPassword(password1);
    return mailCode(services, { type: 'register', email }, askerOf(c)).then(done);
  });
  serve(api, routes.resendRegistration, ({ body: { email } }, c) =>
    mailCode(services, { type: 'register', email }, askerOf(c)).then(done),
  );
  serve(api, routes.sendCode, ({ body: { email, code_type: type }, viewer }, c) =>
    type === 'verify_email'
      ? askToVerify(services, requireUser(viewer).id, email, askerOf(c)).then(done)
      : mailCode(services, { type, email }, askerOf(c)).then(done),
  );

  serve(api, routes.finishRegistration, async ({ body }, c) =>
    enter(c, services, await finishRegistration(services, body)),
  );
  serve(api, routes.logInWithPassword, async ({ body }, c) =>
    enter(c, services, await signInWithPassword(services, body.login, body.password, c.var.client)),
  );
  serve(api, routes.resetPassword, async ({ body }, c) =>
    enter(c, services, await resetPassword(services, body)),
  );
  serve(api, routes.changePassword, async ({ viewer, body }, c) => {
    if (!(await readEmails(db, viewer.id)).has_password) requireProof(viewer);
    return changePassword(services, currentLogin(c, services), body, c.var.client).then(done);
  });

  serve(api, routes.sendProofCode, ({ viewer, params }, c) =>
    askToProve(services, viewer.id, params.email, askerOf(c)).then(done),
  );
  serve(api, routes.proveByEmail, async ({ viewer, params, body }, c) =>
    enter(c, services, await proveByEmail(services, viewer.id, params.email, body.code)),
  );

  serve(api, routes.getEmails, ({ viewer }) => readEmails(db, viewer.id));
  serve(api, routes.addEmail, async ({ viewer, body }, c) => {
    await addEmail(services, viewer.id, body.email, askerOf(c));
    return readEmails(db, viewer.id);
  });
  serve(api, routes.verifyEmail, async ({ viewer, params, body }) => {
    await verifyEmail(services, viewer.id, params.email, body.code);
    return readEmails(db, viewer.id);
  });
  serve(api, routes.makeEmailPrimary, async ({ viewer, params }) => {
    await makePrimary(db, viewer.id, params.email);
    return readEmails(db, viewer.id);
  });
  serve(api, routes.removeEmail, async ({ viewer, params }) => {
    await removeEmail(services, viewer.id, params.email);
    return readEmails(db, viewer.id);
  });
}
