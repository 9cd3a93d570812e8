import { randomUUID } from 'node:crypto';
import type { Converted } from '#server/people/uploads/convert.ts';
import { EARLIER } from './earlier.ts';
import { drawPicture } from './pictures.ts';
import type { ScriptedPost } from './script.ts';
import { THIS_WEEK } from './this-week.ts';

export interface PlannedPost extends Omit<ScriptedPost, 'images'> {
  id: string;
  images: Converted[];
}

/** The demo's posts, oldest first, with their pictures drawn. */
export function planFeed(): Promise<PlannedPost[]> {
  const script = [...THIS_WEEK, ...EARLIER].sort((a, b) => b.hoursAgo - a.hoursAgo);
  return Promise.all(
    script.map(async ({ images = [], ...post }) => {
      const pictures = images.map((shape, place) => drawPicture(`${post.by}/${place}`, shape));
      return { ...post, id: randomUUID(), images: await Promise.all(pictures) };
    }),
  );
}
