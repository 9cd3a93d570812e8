import type { Nft } from './nfts.ts';

const AMBER = '#f2b03d';
const CHARCOAL = '#141417';
const TICKS = 72;
const PETALS = 18;

/** Each has its own ground, and an emblem drawn about the origin. */
const LOOKS = {
  builder: {
    ground: ['#26262c', '#0c0c0e'],
    ink: AMBER,
    emblem: '<path d="M-34 36V16M0 36V-8M34 36v-72" stroke-width="22"/>',
    paper: CHARCOAL,
  },
  backer: {
    ground: ['#f8cd7a', '#e59b1c'],
    ink: CHARCOAL,
    emblem: '<path d="M-38 2 0-34 38 2M-38 40 0 4l38 36" stroke-width="18"/>',
    paper: AMBER,
  },
};

const around = (count: number, shape: string): string =>
  Array.from({ length: count }, (_, step) =>
    shape.replace('/>', ` transform="rotate(${(step * 360) / count})"/>`),
  ).join('');

/** A square seal: an emblem in a rosette, as on a banknote. */
export function drawAttestation({ kind, title }: Nft): string {
  const { ground, ink, emblem, paper } = LOOKS[kind];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 600 600" role="img">
<title>${title}</title>
<radialGradient id="ground" cy=".42" r=".8"><stop stop-color="${ground[0]}"/><stop offset="1" stop-color="${ground[1]}"/></radialGradient>
<path d="M0 0h600v600H0z" fill="url(#ground)"/>
<g transform="translate(300 258)" fill="none" stroke="${ink}" stroke-linecap="round" stroke-linejoin="round">
<g stroke-opacity=".34" stroke-width="1.2">${around(PETALS, '<ellipse rx="168" ry="74"/>')}</g>
<circle r="178" stroke-width="2"/>
<g stroke-opacity=".6" stroke-width="2">${around(TICKS, '<path d="M0 190v9"/>')}</g>
<path d="M0-100 87-50V50L0 100-87 50V-50z" fill="${ink}" stroke-width="16"/>
<g stroke="${paper}">${emblem}</g>
</g>
<g fill="${ink}" text-anchor="middle" font-family="Inter, system-ui, sans-serif">
<text x="305" y="522" font-size="40" font-weight="700" letter-spacing="10">${kind.toUpperCase()}</text>
<text x="303" y="556" font-size="17" font-weight="500" letter-spacing="6" fill-opacity=".75">ATTESTATION</text>
</g>
</svg>`;
}
