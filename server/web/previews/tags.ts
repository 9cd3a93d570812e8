import { createHash } from 'node:crypto';
import { html } from 'hono/html';
import { PRODUCT_NAME } from '#domain/contest/brand.ts';
import { tidyLine } from '#domain/people/profile.ts';
import { charactersOf } from '#domain/text/characters.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { iconPath, readLook } from '#server/contest/branding/read-brand.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Services } from '#server/platform/services.ts';
import { CARD } from './draw.ts';
import { SUBJECTS, type SubjectKind } from './subjects.ts';

const MAX_DESCRIPTION = 200;
/** The rendered first screen has a description already. */
const PLAIN_HEAD = /<title>.*?<\/title>(<meta name="description"[^>]*>)?/;

/** The pages that unfurl, each with any parameter of its path that names its subject. */
export const PREVIEWED = [
  { path: PAGE_PATHS.infoPage, kind: 'contest', parameter: 'page' },
  { path: PAGE_PATHS.profile, kind: 'users', parameter: 'username' },
  { path: PAGE_PATHS.project, kind: 'projects', parameter: 'name' },
  { path: PAGE_PATHS.post, kind: 'posts', parameter: 'slug' },
  { path: PAGE_PATHS.winners, kind: 'winners', parameter: null },
] as const;

function shorten(text: string): string {
  const line = tidyLine(text);
  const start = line.slice(0, MAX_DESCRIPTION * 4).replace(/\p{Surrogate}$/u, '');
  const characters = charactersOf(start);
  const kept = characters.slice(0, MAX_DESCRIPTION).join('');
  return kept === line ? line : `${kept.trimEnd()}…`;
}

async function headOf(services: Services, kind: SubjectKind, key: string): Promise<string | null> {
  const { db, origins } = services;
  const subject = key.includes('\0') ? undefined : await SUBJECTS[kind](db, key);
  if (!subject) return null;
  const { title: site } = await readContestRow(db);
  const look = await readLook(db);
  const icon = iconPath(look, 'icon-192.png');
  const { title } = subject;
  const description = shorten(subject.description) || `Part of ${site}.`;
  const drawnFrom = subject.imageVersion + (icon ?? '') + look.accent;
  const version = createHash('sha256').update(drawnFrom).digest('hex').slice(0, 8);
  // From the settings, never from the request's Host, which anyone can forge.
  const [origin] = origins;
  const image = `${origin}/previews/${kind}/${encodeURIComponent(subject.key)}.jpg?v=${version}`;
  const openGraph = {
    type: subject.type,
    site_name: look.name || site,
    url: origin + subject.path,
    title,
    description,
    image,
    'image:type': 'image/jpeg',
    'image:width': CARD.width,
    'image:height': CARD.height,
  };
  const twitter = { card: 'summary_large_image', title, description, image };
  return [
    html`<title>${title} · ${look.name || PRODUCT_NAME}</title>`,
    icon && html`<link rel="icon" href="${icon}">`,
    look.accent && html`<meta name="theme-color" content="${look.accent}">`,
    html`<meta name="description" content="${description}">`,
    ...Object.entries(openGraph).map(
      ([name, value]) => html`<meta property="og:${name}" content="${value}">`,
    ),
    ...Object.entries(twitter).map(
      ([name, value]) => html`<meta name="twitter:${name}" content="${value}">`,
    ),
  ].join('');
}

/** Unfurlers run no script. If the tags cannot be made, the bare shell still serves people. */
export async function addPreview(
  services: Services,
  kind: SubjectKind,
  key: string,
  shell: string,
): Promise<string> {
  try {
    const head = await headOf(services, kind, key);
    // A function, as `$&` in someone's text would be expanded in a string.
    return head ? shell.replace(PLAIN_HEAD, () => head) : shell;
  } catch (err) {
    services.log.error({ err }, 'Could not describe a shared link');
    return shell;
  }
}
