import { splitLinks } from '../links.ts';
import { DAY } from '../time.ts';

export const MAX_TITLE_LENGTH = 200;
export const MAX_POST_LENGTH = 5000;
export const MAX_COMMENT_LENGTH = 1000;
export const MAX_POST_IMAGES = 4;
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif', 'image/avif'];
/** After this, an announcement is old news to whoever has yet to see it. */
export const BANNER_LIFETIME = 3 * DAY;

const MAX_EMBEDS = 3;
const MAX_SLUG_WORDS = 6;
const ID_LENGTH = 36;

/** It ends in the id, so a post has its address before it is sent and opens from the cache. */
export function postSlug(title: string, id: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return [...(plain.match(/[a-z0-9]{1,20}/g) ?? []).slice(0, MAX_SLUG_WORDS), id].join('-');
}

export function postIdOf(slug: string): string {
  return slug.slice(-ID_LENGTH).toLowerCase();
}

/** A post's first links, each once. Nothing is fetched from them. */
export function embedsOf(content: string): { url: string }[] {
  const links = new Set(splitLinks(content).flatMap(({ href }) => href ?? []));
  return [...links].slice(0, MAX_EMBEDS).map((url) => ({ url }));
}
