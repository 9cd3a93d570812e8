// The lists of a profile. The API, the server's checks and the page's editor are all made from this.

import { MAX_LINK_LENGTH } from '../building/project.ts';
import { t } from '../language/t.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { isBlank } from '../text/invisible.ts';
import { parseWebLink } from '../text/web-link.ts';

type EntryField = 'name' | 'title' | 'url' | 'company' | 'school' | 'degree' | 'start' | 'end';
export type EntryFields = Partial<Record<EntryField, string>>;

interface FieldRule {
  name: EntryField;
  label: string;
  limit: number;
  required?: true;
  kind?: 'link' | 'year';
}

interface ListRule {
  path: string;
  noun: string;
  most: number;
  fields: readonly FieldRule[];
}

const YEARS = [
  { name: 'start', label: t('From year'), limit: 20, kind: 'year' },
  { name: 'end', label: t('To year'), limit: 20, kind: 'year' },
] as const;

export const PROFILE_LISTS = {
  links: {
    path: '/api/profile/users/custom_links/',
    noun: 'link',
    most: 10,
    fields: [
      { name: 'url', label: t('Address'), limit: MAX_LINK_LENGTH, required: true, kind: 'link' },
      { name: 'title', label: t('Title'), limit: 60 },
    ],
  },
  labels: {
    path: '/api/profile/users/labels/',
    noun: 'skill',
    most: 20,
    fields: [{ name: 'name', label: t('Skill'), limit: 30, required: true }],
  },
  positions: {
    path: '/api/profile/resume/positions/',
    noun: 'position',
    most: 20,
    fields: [
      { name: 'title', label: t('Role'), limit: 100, required: true },
      { name: 'company', label: t('Organisation'), limit: 100 },
      ...YEARS,
    ],
  },
  educations: {
    path: '/api/profile/resume/educations/',
    noun: 'school',
    most: 10,
    fields: [
      { name: 'school', label: t('School'), limit: 100, required: true },
      { name: 'degree', label: t('Course'), limit: 100 },
      ...YEARS,
    ],
  },
} as const satisfies Record<string, ListRule>;

export type ListName = keyof typeof PROFILE_LISTS;

export function fieldsOf(list: ListName): readonly FieldRule[] {
  return PROFILE_LISTS[list].fields;
}

/** Every field of the list as it is stored, and a refusal for each that is at fault. */
export function readEntry(
  list: ListName,
  typed: EntryFields,
): { fields: EntryFields; problems: Record<string, Refusal> } {
  const fields: EntryFields = {};
  const problems: Record<string, Refusal> = {};
  for (const { name, required, kind } of fieldsOf(list)) {
    const value = typed[name] ?? '';
    fields[name] = value;
    if (isBlank(value)) {
      fields[name] = '';
      if (required) problems[name] = { code: 'entry_field_required', list };
    } else if (kind === 'link') {
      fields[name] = parseWebLink(value) ?? '';
      if (!fields[name]) problems[name] = 'bad_entry_link';
    } else if (kind === 'year') {
      fields[name] = value.normalize('NFKC');
      if (!/^(19|20)\d\d$/.test(fields[name])) problems[name] = 'bad_entry_year';
    }
  }
  if (!problems.start && fields.start && fields.end && fields.end < fields.start) {
    problems.end ??= 'entry_ends_before_start';
  }
  return { fields, problems };
}

/** An entry in a heading and a quieter line. */
export function describeEntry(entry: EntryFields): [heading: string, detail: string] {
  const { name, title, url, company, school, degree, start, end } = entry;
  const site = url?.replace(/^https?:\/\/(www\.)?|\/$/g, '');
  const years = start && start !== end ? `${start}–${end || t('now')}` : end;
  const [heading = '', ...rest] = [name, title, school, site, company, degree, years].filter(
    Boolean,
  );
  return [heading, rest.join(' · ')];
}
