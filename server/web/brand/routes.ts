import { id as uuid } from '#domain/api/fields.ts';
import { PRODUCT_NAME } from '#domain/contest/brand.ts';
import { pickLanguage } from '#domain/language/languages.ts';
import { inLanguage, t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { iconPath, readBrandImage, readLook } from '#server/contest/branding/read-brand.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { languagesAsked } from '#server/contest/languages/asked.ts';
import { catalogueOf } from '#server/contest/languages/catalogues.ts';
import { readLanguages } from '#server/contest/languages/settings.ts';
import { limitRequests } from '#server/platform/guards/rate-limits.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import type { Api } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import type { Services } from '#server/platform/services.ts';
import { drawIcon, ICONS, type IconFile } from './draw-icon.ts';

const DARK = '#0c0c0e';
const SCREENSHOTS = { narrow: '780x1688', wide: '1440x900' };

/** The installed app's manifest, and the brand's pictures. */
export function brandFileRoutes(api: Api, { db }: Services): void {
  api.get('/manifest.webmanifest', limitRequests, async (c) => {
    const look = await readLook(db);
    const { isFeedEnabled } = await readContestRow(db);
    const name = look.name || PRODUCT_NAME;
    const icon = (file: IconFile): object => {
      const { size } = ICONS[file];
      const src = iconPath(look, file) ?? `/icon-${size}.png`;
      return { src, sizes: `${size}x${size}`, type: 'image/png' };
    };
    const language = pickLanguage(await readLanguages(db), languagesAsked(c));
    const manifest = inLanguage(catalogueOf(language), () => ({
      id: '/',
      start_url: '/',
      scope: '/',
      lang: language,
      name,
      short_name: name,
      description: t('Stake testnet points on the builders you believe in.'),
      display: 'standalone',
      theme_color: look.accent || DARK,
      background_color: DARK,
      icons: [
        icon('icon-192.png'),
        icon('icon-512.png'),
        { ...icon('maskable-512.png'), purpose: 'maskable' },
      ],
      shortcuts: [
        isFeedEnabled && { name: t('New post'), url: '/?open_post_modal=true#feed' },
        { name: t('My Staking'), url: PAGE_PATHS.dashboard },
        { name: t('Notifications'), url: PAGE_PATHS.inbox },
        { name: t('Leaderboards'), url: PAGE_PATHS.leaderboards },
      ].filter(Boolean),
      screenshots: Object.entries(SCREENSHOTS).map(([form_factor, sizes]) => ({
        src: `/screenshot-${form_factor}.webp`,
        type: 'image/webp',
        label: t('The builders of a demo contest'),
        form_factor,
        sizes,
      })),
      ...(isFeedEnabled && {
        share_target: {
          action: PAGE_PATHS.shareTarget,
          method: 'GET',
          enctype: 'application/x-www-form-urlencoded',
          params: { title: 'title', text: 'text', url: 'url' },
        },
      }),
    }));
    return c.body(JSON.stringify(manifest), 200, {
      'Content-Type': 'application/manifest+json',
      'Cache-Control': 'no-cache',
      Vary: 'Accept-Language, Cookie',
    });
  });

  api.get('/brand/images/:file', limitRequests, async (c) => {
    const id = uuid.safeParse(/^(.+)\.webp$/.exec(c.req.param('file') ?? '')?.[1]).data;
    const webp = await readBrandImage(db, id ?? null);
    if (!webp) return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
    return c.body(new Uint8Array(webp), 200, {
      'Content-Type': 'image/webp',
      'Cache-Control': CACHED_FOR_GOOD,
    });
  });

  for (const file of Object.keys(ICONS) as IconFile[]) {
    // Every first visit asks for an icon, so the latest one is drawn once.
    let latest: { path: string | null; png: Promise<Buffer> } | undefined;
    api.get(`/brand/${file}`, limitRequests, async (c) => {
      const look = await readLook(db);
      const path = iconPath(look, file);
      if (!latest || latest.path !== path) {
        latest = { path, png: inTurn('picture', () => drawIcon(db, look, file)) };
      }
      const png = await latest.png.catch((error) => {
        latest = undefined;
        throw error;
      });
      // An old address, as in a mail, shows today's icon.
      const isCurrent = path === `${c.req.path}?v=${c.req.query('v')}`;
      return c.body(new Uint8Array(png), 200, {
        'Content-Type': 'image/png',
        'Cache-Control': isCurrent ? CACHED_FOR_GOOD : 'no-cache',
      });
    });
  }
}
