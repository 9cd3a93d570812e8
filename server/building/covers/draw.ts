import { createHash } from 'node:crypto';

/** From 0 up to 1: the same for the same cover and the same `which`. */
type Dice = (which: number) => number;

const times = (count: number, draw: (step: number) => string): string =>
  Array.from({ length: count }, (_, step) => draw(step)).join('');

const between = (low: number, high: number, share: number): number =>
  Math.round(low + (high - low) * share);

/** Each draws on 900 by 300 in one translucent ink, which deepens where shapes overlap. */
const MOTIFS: ((dice: Dice) => string)[] = [
  function waves(dice) {
    const shift = between(-300, 0, dice(0));
    return times(6, (step) => {
      const swell = 64 - step * 7;
      return `<path d="M${shift - step * 14} ${110 + step * 33}q160 ${-swell} 320 0t320 0t320 0t320 0V300H-400z"/>`;
    });
  },
  function rings(dice) {
    const centre = `cx="${between(330, 640, dice(0))}" cy="320"`;
    const sun = `<circle ${centre} r="64" fill="#fff" fill-opacity=".7"/>`;
    return times(6, (step) => `<circle ${centre} r="${120 + step * 50}"/>`) + sun;
  },
  function tiles(dice) {
    return times(27, (step) => {
      const [x, y] = [(step % 9) * 100 + 50, Math.floor(step / 9) * 100 + 50];
      const turn = Math.floor(dice(step) * 4) * 90;
      const depth = between(12, 30, dice(step + 27)) + (step % 9) * 5;
      return `<path transform="translate(${x} ${y}) rotate(${turn})" d="M-50-50H50A100 100 0 0 1-50 50z" fill-opacity="${depth}%"/>`;
    });
  },
  function diamonds(dice) {
    const grows = dice(0) < 0.5;
    return times(7, (step) => {
      const size = 80 + (grows ? step : 6 - step) * 8;
      return `<path d="M${225 + step * 75} ${150 - size}l${size} ${size}-${size} ${size}-${size}-${size}z" fill-opacity="${12 + step * 4}%"/>`;
    });
  },
  function bars(dice) {
    return times(19, (step) => {
      const top = Math.round(190 - step * 5 + Math.sin(step * 0.62 + dice(0) * 6) * 42);
      return `<rect x="${44 + step * 44}" y="${top}" width="24" height="300" rx="12" fill-opacity="${20 + step * 3}%"/>`;
    });
  },
  function moons(dice) {
    const rise = between(-10, 10, dice(0));
    return times(
      6,
      (step) =>
        `<circle cx="${180 + step * 102}" cy="${150 + (step - 3) * rise}" r="${40 + step * 18}"/>`,
    );
  },
  function hills(dice) {
    const sun = `<circle cx="${between(300, 700, dice(0))}" cy="92" r="38" fill="#fff" fill-opacity=".7"/>`;
    const ridge = (row: number): string =>
      times(7, (step) => {
        const y = 110 + row * 44 + (step % 2 ? -1 : 1) * between(4, 40, dice(1 + row * 7 + step));
        return `L${step * 190 - 40 - row * 62} ${y}`;
      });
    return sun + times(4, (row) => `<path d="M-240 300${ridge(row)}V300z" fill-opacity="24%"/>`);
  },
];

const GOLDEN_ANGLE = 137.508;

/** An abstract picture. Covers with neighbouring numbers differ in both motif and hue. */
export function drawCover(number: number): string {
  const hash = createHash('sha512').update(`cover ${number}`).digest();
  const hue = Math.round(number * GOLDEN_ANGLE + 80) % 360;
  const motif = MOTIFS[number % MOTIFS.length]?.((which) => hash.readUInt8(which) / 256);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300" viewBox="0 0 900 300" preserveAspectRatio="xMidYMid slice">',
    `<linearGradient id="sky"><stop stop-color="hsl(${hue},38%,89%)"/><stop offset="1" stop-color="hsl(${(hue + 12) % 360},32%,72%)"/></linearGradient>`,
    '<path d="M0 0h900v300H0z" fill="url(#sky)"/>',
    `<g fill="hsl(${(hue + 8) % 360},28%,34%)" fill-opacity="17%">${motif}</g>`,
    '</svg>',
  ].join('');
}
