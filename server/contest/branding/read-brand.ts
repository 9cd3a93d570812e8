import { createHash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { Brand, ReplyOf } from '#domain/api/types.ts';
import { shadesOf } from '#domain/contest/accent.ts';
import { brandImagePath, INFO_PAGE_NAMES } from '#domain/contest/brand.ts';
import type { Db } from '#server/platform/db/database.ts';
import { brandImages, branding } from './tables.ts';

/** What an icon is drawn from. */
export interface Look {
  accent: string;
  logoId: string | null;
}

const UNSET = { name: '', accent: '', logoId: null, heroId: null };

export async function readBranding(db: Db): Promise<ReplyOf<'GET /api/branding'>> {
  const [row = { ...UNSET, rules: '', questions: '', conduct: '' }] = await db
    .select()
    .from(branding);
  const { name, accent, logoId, heroId, rules, questions, conduct } = row;
  return { name, accent, logo_id: logoId, hero_id: heroId, rules, questions, conduct };
}

/** Without the pages' texts, which are long. */
export async function readLook(db: Db): Promise<Look & { name: string; heroId: string | null }> {
  const { name, accent, logoId, heroId } = branding;
  const [look = UNSET] = await db.select({ name, accent, logoId, heroId }).from(branding);
  return look;
}

export async function readBrand(db: Db): Promise<Brand> {
  const { name, accent, logoId, heroId, sponsors } = branding;
  const isWritten = INFO_PAGE_NAMES.map((page) => sql`${branding[page]} <> ''`);
  const written = sql<boolean[]>`array[${sql.join(isWritten, sql`, `)}]`;
  const [row = { ...UNSET, sponsors: [], written: [] }] = await db
    .select({ name, accent, logoId, heroId, sponsors, written })
    .from(branding);
  const colour = row.accent;
  return {
    name: row.name || null,
    accent: colour
      ? { colour, light: shadesOf(colour, 'light'), dark: shadesOf(colour, 'dark') }
      : null,
    icon_url: iconPath(row, 'icon-192.png'),
    hero_url: row.heroId && brandImagePath(row.heroId),
    pages: INFO_PAGE_NAMES.filter((_, at) => row.written[at]),
    sponsors: row.sponsors,
  };
}

/** It changes with the icon. Null while the product's own icon serves. */
export function iconPath({ accent, logoId }: Look, file: string): string | null {
  const source = logoId ?? accent;
  if (!source) return null;
  return `/brand/${file}?v=${createHash('sha256').update(source).digest('hex').slice(0, 8)}`;
}

export async function readBrandImage(db: Db, id: string | null): Promise<Uint8Array | undefined> {
  if (!id) return undefined;
  const [image] = await db.select().from(brandImages).where(eq(brandImages.id, id));
  return image?.webp;
}
