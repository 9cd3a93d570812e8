import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../building/project.ts';
import { parseColour } from '../contest/accent.ts';
import {
  INFO_PAGE_NAMES,
  MAX_BRAND_NAME,
  MAX_INFO_PAGE,
  MAX_SPONSOR_NAME,
} from '../contest/brand.ts';
import { tidyText, tidyTitle } from '../text/text.ts';
import { parseWebLink } from '../text/web-link.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, id, prose, text } from './fields.ts';
import { problem } from './problem.ts';

const shades = z.object({
  fill: z.string(),
  on_fill: z.string(),
  text: z.string(),
  soft: z.string(),
});

export const brand = z
  .object({
    name: z.string().nullable(),
    accent: z.object({ colour: z.string(), light: shades, dark: shades }).nullable(),
    icon_url: z.string().nullable().meta({ description: 'A square PNG of 192 px.' }),
    hero_url: z.string().nullable(),
    pages: z.array(z.enum(INFO_PAGE_NAMES)).meta({ description: 'Those that are written.' }),
    sponsors: z.array(
      z.object({
        id,
        name: z.string(),
        link: z.string().meta({ description: 'May be empty.' }),
        logo_id: id.nullable(),
      }),
    ),
  })
  .meta({ id: 'Brand' });

export const getBranding = endpoint({
  method: 'GET',
  path: '/api/branding',
  summary:
    'The branding as the organiser gave it, with the pages in Markdown. Unset texts are empty.',
  access: 'public',
  reply: z.object({
    name: z.string(),
    accent: z.string(),
    logo_id: id.nullable(),
    hero_id: id.nullable(),
    rules: z.string(),
    questions: z.string(),
    conduct: z.string(),
  }),
});

const change = { access: 'organiser', reply: done } as const;

const image = id.nullable().meta({ description: 'An upload of yours. Null removes the image.' });
const page = prose(MAX_INFO_PAGE);

/** Text that is empty, or that `parse` accepts and rewrites. */
function emptyOr(parse: (typed: string) => string | null, code: 'bad_colour' | 'bad_link') {
  return text(MAX_LINK_LENGTH)
    .refine((typed) => !tidyText(typed) || !!parse(typed), problem(code))
    .overwrite((typed) => parse(typed) ?? '');
}

export const editBranding = endpoint({
  ...change,
  method: 'PATCH',
  path: '/api/admin/branding',
  summary: 'Change the branding. A field that is left out stays; an empty text unsets it.',
  body: z
    .object({
      name: prose(MAX_BRAND_NAME, tidyTitle),
      accent: emptyOr(parseColour, 'bad_colour'),
      logo_id: image,
      hero_id: image,
      rules: page,
      questions: page,
      conduct: page,
      base: editBase,
    })
    .partial(),
});

const sponsorBody = z.object({
  name: prose(MAX_SPONSOR_NAME, tidyTitle).min(1, problem('required')),
  link: emptyOr(parseWebLink, 'bad_link').optional(),
  logo_id: image.optional(),
});

export const createSponsor = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/sponsors',
  summary: 'Add a sponsor, after the others',
  body: sponsorBody,
});

export const editSponsor = endpoint({
  ...change,
  method: 'PATCH',
  path: '/api/admin/sponsors/{id}',
  summary: 'Edit a sponsor. A field that is left out stays as it is.',
  params: z.object({ id }),
  body: sponsorBody.partial().extend({ base: editBase }),
});

export const deleteSponsor = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/admin/sponsors/{id}',
  summary: 'Delete a sponsor',
  params: z.object({ id }),
});
