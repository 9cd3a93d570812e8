import { DEFAULT_ACCENT, inkOn } from '#domain/contest/accent.ts';
import { type Look, readBrandImage } from '#server/contest/branding/read-brand.ts';
import type { Db } from '#server/platform/db/database.ts';
import { loadSharp } from '#server/platform/images.ts';

/** `share` is how much of a side the logo takes. A launcher may crop a maskable icon to a circle. */
export const ICONS = {
  'icon-192.png': { size: 192, share: 1 },
  'icon-512.png': { size: 512, share: 1 },
  'maskable-512.png': { size: 512, share: 0.5625 },
};

export type IconFile = keyof typeof ICONS;

/** The logo in a square or, without one, the product's mark on the accent colour. */
export async function drawIcon(db: Db, look: Look, file: IconFile): Promise<Buffer> {
  const sharp = await loadSharp();
  const { size, share } = ICONS[file];
  const logo = await readBrandImage(db, look.logoId);
  if (!logo)
    return sharp(mark(look.accent || DEFAULT_ACCENT, size))
      .png()
      .toBuffer();
  const background = await groundFor(logo);
  const margin = (size * (1 - share)) / 2;
  return sharp(logo)
    .flatten({ background })
    .resize(size * share, size * share, { fit: 'contain', background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .png()
    .toBuffer();
}

function mark(accent: string, size: number): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 24 24"><rect width="24" height="24" fill="${accent}"/><path d="M7.5 16.5v-2.5M12 16.5v-5.5M16.5 16.5v-9" stroke="${inkOn(accent)}" stroke-width="3" stroke-linecap="round"/></svg>`,
  );
}

/** An opaque logo goes on with its corner's colour. A clear one gets a ground that it shows on. */
async function groundFor(logo: Uint8Array): Promise<string> {
  const sharp = await loadSharp();
  const pixels = await sharp(logo).resize(32, 32, { fit: 'fill' }).ensureAlpha().raw().toBuffer();
  if (pixels[3] === 255) return `#${pixels.toString('hex', 0, 3)}`;
  let lightness = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    lightness += alpha * (0.3 * red + 0.59 * green + 0.11 * blue - 190);
  }
  return lightness > 0 ? '#0c0c0e' : '#ffffff';
}
