/** The area is bounded and not the sides, so that a long screenshot stays wide enough to read. */
const MAX_STORED_PIXELS = 3e6;
const MAX_WEBP_SIDE = 16_383;

export interface Size {
  width: number;
  height: number;
}

/** The size at which an image is kept. Asking again about the answer changes nothing. */
export function storedSize({ width, height }: Size): Size {
  const longest = Math.max(width, height);
  const scale = Math.min(
    1,
    Math.sqrt(MAX_STORED_PIXELS / (width * height)),
    MAX_WEBP_SIDE / longest,
  );
  // The hair keeps a side that comes out whole from being rounded down.
  const scaled = (side: number): number => Math.max(1, Math.floor(side * scale + 1e-9));
  return { width: scaled(width), height: scaled(height) };
}
