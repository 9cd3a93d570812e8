import type { Converted } from '#server/people/uploads/convert.ts';
import { chance } from '../chance.ts';
import type { Shape } from './script.ts';

const RINGS = 7;

/** An abstract picture: two sets of rings over a gradient, the same for the same seed. */
export async function drawPicture(seed: string, [width, height]: Shape): Promise<Converted> {
  const hue = Math.floor(chance(seed, 'hue') * 360);
  const colour = (turn: number, light: number): string =>
    `hsl(${(hue + turn) % 360},52%,${light}%)`;
  const rings = [0, 1].flatMap((set) => {
    const x = width * (0.1 + set * 0.5 + chance(seed, set, 'x') * 0.3);
    const y = height * (0.15 + chance(seed, set, 'y') * 0.7);
    const step = (Math.sqrt(width * height) * (0.62 - set * 0.24)) / RINGS;
    return Array.from({ length: RINGS }, (_, ring) => {
      const fill = colour(set * 50 + ring * 7, 38 + ring * 7);
      return `<circle cx="${x}" cy="${y}" r="${step * (RINGS - ring)}" fill="${fill}" opacity="0.5"/>`;
    });
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="g" x2="1" y2="1">
      <stop stop-color="${colour(0, 16)}"/><stop offset="1" stop-color="${colour(50, 34)}"/>
    </linearGradient>
    <rect width="100%" height="100%" fill="url(#g)"/>${rings.join('')}
  </svg>`;
  const { default: sharp } = await import('sharp');
  // The least effort, because the first start and every reset wait for it.
  const webp = await sharp(Buffer.from(svg))
    .removeAlpha()
    .webp({ quality: 90, effort: 0 })
    .toBuffer();
  return { webp, width, height };
}
