import { iconPath, readLook } from '#server/contest/branding/read-brand.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { drawIcon } from '../brand/draw-icon.ts';
import { drawCard } from './draw.ts';
import { SUBJECTS } from './subjects.ts';

export function previewRoutes(api: Api, { db }: Services): void {
  for (const [kind, find] of Object.entries(SUBJECTS)) {
    api.get(`/previews/${kind}/:file`, async (c) => {
      await c.var.charge('preview');
      const key = /^([^\0]+)\.jpg$/.exec(c.req.param('file') ?? '')?.[1];
      const subject = key && (await find(db, key));
      if (!subject) return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
      const look = await readLook(db);
      const card = await inTurn('picture', async () => {
        const hasIcon = iconPath(look, 'icon-192.png') !== null;
        const icon = hasIcon ? await drawIcon(db, look, 'icon-192.png') : undefined;
        return drawCard(await subject.layers(), { icon, accent: look.accent });
      });
      return c.body(new Uint8Array(card), 200, {
        'Content-Type': 'image/jpeg',
        // Briefly, so that a ban or a deletion soon takes the picture down too.
        'Cache-Control': 'public, max-age=600',
      });
    });
  }
}
