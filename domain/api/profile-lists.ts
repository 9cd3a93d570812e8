import { z } from 'zod';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { AVAILABILITY, type Availability, MAX_ABOUT_LENGTH, tidyLine } from '../people/profile.ts';
import {
  type EntryFields,
  fieldsOf,
  type ListName,
  PROFILE_LISTS,
} from '../people/profile-lists.ts';
import { type EditBase, editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, listOf, prose, serial, text } from './fields.ts';

export function entryOf(list: ListName): z.ZodType<EntryFields & { id: number }> {
  const shape = Object.fromEntries(fieldsOf(list).map(({ name }) => [name, z.string()]));
  return z.object({ id: z.int(), ...shape });
}

function bodyOf(list: ListName, isNew: boolean): z.ZodType<EntryFields & { base?: EditBase }> {
  const shape = fieldsOf(list).map(({ name, limit, required }) => {
    const field = prose(limit, tidyLine);
    return [name, isNew && required ? field : field.optional()];
  });
  return z.object({ ...Object.fromEntries(shape), ...(!isNew && { base: editBase }) });
}

export function listEndpoints<List extends ListName>(list: List) {
  const { noun } = PROFILE_LISTS[list];
  const path: (typeof PROFILE_LISTS)[List]['path'] = PROFILE_LISTS[list].path;
  const reply = entryOf(list);
  const all = { path, access: 'user' } as const;
  const one = { path: `${path}{id}/`, access: 'user', params: z.object({ id: serial }) } as const;
  return {
    read: endpoint({
      ...all,
      method: 'GET',
      summary: `Your ${noun}s`,
      reply: listOf(reply),
    }),
    add: endpoint({
      ...all,
      method: 'POST',
      summary: `Add a ${noun}. Adding the same one again changes nothing.`,
      body: bodyOf(list, true),
      reply,
    }),
    edit: endpoint({
      ...one,
      method: 'PATCH',
      summary: `Change a ${noun} of yours`,
      body: bodyOf(list, false),
      reply,
    }),
    remove: endpoint({ ...one, method: 'DELETE', summary: `Remove a ${noun}`, reply: done }),
  };
}

export type ListEndpoints = {
  [List in ListName]: ReturnType<typeof listEndpoints<List>>;
}[ListName];

export const skillCount = z.object({ name: z.string(), user_count: z.int() });

export const getLabelResources = endpoint({
  method: 'GET',
  path: '/api/profile/users/label-resources/',
  summary: 'Skills to choose from, the most used first',
  access: 'public',
  query: z.object({ search: text(MAX_SEARCH_LENGTH).optional() }),
  reply: listOf(skillCount),
});

export const basicInfo = z.object({
  about: prose(MAX_ABOUT_LENGTH),
  availability: z.enum(Object.keys(AVAILABILITY) as Availability[]),
});

const basicInfoRoute = {
  path: '/api/profile/home/resume/basic-info/',
  access: 'user',
  reply: basicInfo,
} as const;

export const getBasicInfo = endpoint({
  ...basicInfoRoute,
  method: 'GET',
  summary: 'What you say about yourself',
});

export const editBasicInfo = endpoint({
  ...basicInfoRoute,
  method: 'PATCH',
  summary: 'Change what you say about yourself',
  body: basicInfo.partial().extend({ base: editBase }),
});
