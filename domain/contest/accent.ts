// The organiser gives one colour. Each theme gets the nearest shades of it that pass WCAG AA:
// 3:1 for a fill against any surface, and 4.5:1 for text on a surface or on that fill.
import { withoutInvisible } from '../text/invisible.ts';

type Rgb = number[];

export interface Shades {
  fill: string;
  on_fill: string;
  text: string;
  soft: string;
}

export const DEFAULT_ACCENT = '#f2b03d';

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

/** From `styles.css`: a card, and the surface that is nearest to the theme's text. */
const THEMES = {
  light: { card: WHITE, raised: rgbOf('#f1f1ef'), ink: BLACK, tint: 0.08 },
  dark: { card: rgbOf('#141417'), raised: rgbOf('#1d1d21'), ink: WHITE, tint: 0.12 },
};

/** As `#rrggbb`, from three or six hex digits. */
export function parseColour(typed: string): string | null {
  const plain = withoutInvisible(typed).normalize('NFKC').trim().toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(plain)?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : null;
}

export function shadesOf(accent: string, theme: keyof typeof THEMES): Shades {
  const { card, raised, ink, tint } = THEMES[theme];
  const colour = rgbOf(accent);
  const soft = mix(card, colour, tint);
  // White needs some room, as a button brightens under the pointer.
  const takesWhite = (fill: Rgb): boolean => contrast(fill, WHITE) >= 5;
  const fill = nearest(
    colour,
    ink,
    (shade) => contrast(shade, raised) >= 3 && (takesWhite(shade) || contrast(shade, BLACK) >= 4.5),
  );
  const text = nearest(colour, ink, (shade) =>
    [raised, soft].every((surface) => contrast(shade, surface) >= 4.5),
  );
  return {
    fill: hexOf(fill),
    on_fill: hexOf(takesWhite(fill) ? WHITE : BLACK),
    text: hexOf(text),
    soft: hexOf(soft),
  };
}

/** Black or white, whichever reads better on the colour itself. */
export function inkOn(accent: string): string {
  const colour = rgbOf(accent);
  return hexOf(contrast(colour, WHITE) > contrast(colour, BLACK) ? WHITE : BLACK);
}

function nearest(colour: Rgb, ink: Rgb, passes: (shade: Rgb) => boolean): Rgb {
  const shades = Array.from({ length: 100 }, (_, percent) => mix(colour, ink, percent / 100));
  return shades.find(passes) ?? ink;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, at) => Math.round(channel + ((to[at] ?? 0) - channel) * share));
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function hexOf(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
