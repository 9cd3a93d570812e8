import { z } from 'zod';
import { AUDITED, type AuditedAction } from '../contest/console.ts';
import { type DetailKind, MAX_DETAIL_LENGTH, PRIVATE_DETAILS } from '../people/account.ts';
import { MAX_NICKNAME_LENGTH, tidyLine } from '../people/profile.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, instant, listOf, prose, text } from './fields.ts';
import { login } from './passport.ts';
import { authUser } from './profiles.ts';

export const setUpAccount = endpoint({
  method: 'POST',
  path: '/api/passport/social/user_setup/',
  summary: 'Choose the names of a new account',
  access: 'user',
  body: z.object({ username: text(200), nickname: prose(MAX_NICKNAME_LENGTH, tidyLine) }),
  reply: authUser,
});

export const makeDeviceCode = endpoint({
  method: 'POST',
  path: '/api/passport/device/code/',
  summary: 'A one-time code that signs in another device, in place of your last',
  access: 'user',
  needsProof: true,
  rate: 'signIn',
  reply: z.object({ code: z.string(), expires_at: instant }),
});

export const logInWithDeviceCode = endpoint({
  method: 'POST',
  path: '/api/passport/device/login/',
  summary: 'Sign in with a code from another device',
  access: 'public',
  rate: 'signIn',
  body: z.object({ code: text(100) }),
  reply: login,
});

export const logOutOthers = endpoint({
  method: 'POST',
  path: '/api/passport/logout/others/',
  summary: 'End every login of yours but this one, and any device code',
  access: 'user',
  reply: done,
});

export const getCorrections = endpoint({
  method: 'GET',
  path: '/api/corrections',
  summary: 'The latest that organisers did to you or to what is yours, and why, newest first',
  access: 'user',
  reply: listOf(
    z.object({
      id: z.int(),
      action: z.enum(Object.keys(AUDITED) as AuditedAction[]),
      target: z.string(),
      reason: z.string().nullable(),
      at: instant,
    }),
  ),
});

const confirmation = z.object({
  username: text(200).meta({ description: 'Your own, to confirm.' }),
});

export const deleteWritings = endpoint({
  method: 'DELETE',
  path: '/api/passport/user/posts/',
  summary: 'Erase all your posts and comments, also those that are hidden',
  access: 'user',
  despiteBan: true,
  needsProof: true,
  body: confirmation,
  reply: done,
});

export const deleteAccount = endpoint({
  method: 'DELETE',
  path: '/api/passport/user/delete/',
  summary: 'Erase your personal data, and end every login',
  access: 'user',
  despiteBan: true,
  needsProof: true,
  body: confirmation,
  reply: done,
});

function details<const Path extends string>(kind: DetailKind, path: Path, what: string) {
  const each = <Field extends z.ZodType>(field: Field) =>
    z.object(Object.fromEntries(Object.keys(PRIVATE_DETAILS[kind]).map((name) => [name, field])));
  const shared = { path, access: 'user', reply: each(z.string()) } as const;
  return [
    endpoint({ ...shared, method: 'GET', summary: `Your ${what}` }),
    endpoint({
      ...shared,
      method: 'POST',
      summary: `Change your ${what}. A field that is left out stays as it is.`,
      body: each(prose(MAX_DETAIL_LENGTH, tidyLine).optional()).extend({ base: editBase }),
    }),
  ] as const;
}

export const [getContacts, saveContacts] = details(
  'contacts',
  '/api/profile/users/private-contacts/',
  'private contacts',
);

export const [getExtraInfo, saveExtraInfo] = details(
  'extra',
  '/api/passport/user-extra-info/',
  'extra information',
);
