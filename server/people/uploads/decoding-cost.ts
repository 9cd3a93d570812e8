import type { Metadata } from 'sharp';

/** The most memory that decoding one image may take. The JPEG of a 64-megapixel camera fits. */
export const MAX_DECODING_BYTES = 120e6;

/** An image that is read row by row has up to this many in memory while it is shrunk. */
const ROWS_HELD = 2000;
const BYTES_PER_COLUMN = 1500;

/** For formats that are decoded whole, whatever size is asked for. */
function bytesPerPixel({ format, channels, depth, isProgressive, pages = 1 }: Metadata): number {
  const isDeep = depth !== 'uchar';
  if (format === 'heif') return isDeep ? 28 : channels > 3 ? 22 : 18;
  if (format === 'gif') return 5;
  if (format === 'webp') return pages > 1 ? 8 : 5;
  if (!isProgressive) return 0;
  return channels * (isDeep || format === 'jpeg' ? 2 : 1);
}

/** An estimate from the header. The file's own size says nothing: 1 kB of AVIF can take 1 GB. */
export function decodingCost(image: Metadata): number {
  const { width, height, channels, depth } = image;
  const rows = Math.min(height, ROWS_HELD) * channels * (depth === 'uchar' ? 1 : 2);
  return width * (Math.max(height * bytesPerPixel(image), rows) + BYTES_PER_COLUMN);
}
