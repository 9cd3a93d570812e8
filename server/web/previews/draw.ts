import type { OverlayOptions } from 'sharp';
import { loadSharp } from '#server/platform/images.ts';
import type { Layers } from './subjects.ts';

export const CARD = { width: 1200, height: 630 };

const AVATAR = 360;
const RING = 12;
const STRIPE = 24;
const MARGIN = 48;

function disc(size: number): Buffer {
  const circle = `<circle cx="50%" cy="50%" r="50%" fill="#fff"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${circle}</svg>`,
  );
}

/** A JPEG, which every unfurler takes. It has no text, as a server may have no fonts. */
export async function drawCard(
  { ground, avatar }: Layers,
  { icon, accent }: { icon?: Buffer; accent: string },
): Promise<Buffer> {
  const sharp = await loadSharp();
  const card = sharp(ground).resize(CARD).flatten({ background: '#fff' });
  const overlays: OverlayOptions[] = icon ? [{ input: icon, left: MARGIN, top: MARGIN }] : [];
  if (accent) {
    const create = { width: CARD.width, height: STRIPE, channels: 3, background: accent } as const;
    overlays.push({ input: { create }, gravity: 'south' });
  }
  if (avatar) {
    const round = await sharp(avatar)
      .resize(AVATAR, AVATAR)
      .composite([{ input: disc(AVATAR), blend: 'dest-in' }])
      .png()
      .toBuffer();
    overlays.push({ input: disc(AVATAR + 2 * RING) }, { input: round });
  }
  return card.composite(overlays).jpeg({ quality: 85 }).toBuffer();
}
