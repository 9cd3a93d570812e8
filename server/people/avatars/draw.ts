import { createHash } from 'node:crypto';

interface Tones {
  mid: string;
  light: string;
}

/** Each draws on a 64 by 64 square; `shift` (-4 to 4) keeps two of a kind from looking alike. */
const MOTIFS: ((tones: Tones, shift: number) => string)[] = [
  ({ mid, light }, shift) =>
    `<circle cx="${32 + shift}" cy="34" r="16" fill="${light}"/><path d="M0 36h64v28H0z" fill="${mid}"/>`,
  ({ mid, light }, shift) =>
    `<circle cx="6" cy="62" r="38" fill="${mid}"/><circle cx="43" cy="${22 + shift}" r="9" fill="${light}"/>`,
  ({ mid, light }, shift) =>
    `<g transform="rotate(${shift * 11} 32 32)"><path d="M30 15a17 17 0 0 0 0 34z" fill="${light}"/><path d="M51 15a17 17 0 0 0 0 34z" fill="${mid}"/></g>`,
  ({ mid, light }, shift) =>
    `<path d="M-4 64 ${24 + shift} 18 54 64z" fill="${mid}"/><path d="M20 64 43 ${31 + shift} 68 64z" fill="${light}"/>`,
  ({ mid, light }, shift) =>
    `<circle cx="32" cy="${46 + shift}" r="25" fill="none" stroke="${mid}" stroke-width="8"/><circle cx="32" cy="${46 + shift}" r="13" fill="${light}"/>`,
  ({ mid, light }, shift) =>
    `<g transform="rotate(${shift * 45} 32 32)"><path d="M32 32V10a22 22 0 0 1 22 22z" fill="${light}"/><path d="M32 32v22a22 22 0 0 1-22-22z" fill="${mid}"/></g>`,
  ({ mid, light }, shift) =>
    `<g transform="rotate(${shift * 45} 32 32)"><path d="m32 24 17 15-17 15-17-15z" fill="${mid}"/><path d="m32 10 17 15-17 15-17-15z" fill="${light}"/></g>`,
  ({ mid, light }, shift) =>
    `<path d="M15 ${34 + shift}h9V64h-9zM41 ${28 - shift}h9V64h-9z" fill="${mid}"/><path d="M28 16h9v48h-9z" fill="${light}"/>`,
];

/** The same seed always gives the same picture. Only its hash reaches the markup. */
export function drawAvatar(seed: string): string {
  const hash = createHash('sha256').update(seed).digest();
  const hue = hash.readUInt16BE(0) % 360;
  const tones = { mid: `hsl(${hue},38%,62%)`, light: `hsl(${(hue + 16) % 360},55%,89%)` };
  const motif = MOTIFS[hash.readUInt8(2) % MOTIFS.length]?.(tones, (hash.readUInt8(3) % 9) - 4);
  const ground = `<path d="M0 0h64v64H0z" fill="hsl(${hue},30%,36%)"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">${ground}${motif}</svg>`;
}
