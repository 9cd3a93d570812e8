import { storedSize } from '#domain/feed/image-size.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { loadSharp } from '#server/platform/images.ts';
import { decodingCost, MAX_DECODING_BYTES } from './decoding-cost.ts';
import { DECODING, encodeWebp } from './encode.ts';
import { type FileType, fileTypeOf } from './file-type.ts';

const ACCEPTED: FileType[] = ['JPEG', 'PNG', 'WebP', 'GIF', 'AVIF'];
/** Room for a 64-megapixel phone camera. */
const MAX_MEGAPIXELS = 65;

export interface Converted {
  webp: Buffer;
  width: number;
  height: number;
}

/** Upright, in sRGB, no larger than needed and without metadata. An animation keeps one frame. */
export async function convertImage(file: Buffer): Promise<Converted> {
  if (file.length === 0) throw refuseField('file', 'file_empty');
  // Decided here, so that no other kind of file reaches a decoder.
  const type = fileTypeOf(file);
  if (!type || !ACCEPTED.includes(type)) {
    throw refuseField('file', type ? { code: 'wrong_image_type', type } : 'not_an_image', 415);
  }
  const damaged = (): never => {
    throw refuseField('file', { code: 'image_damaged', type });
  };

  const sharp = await loadSharp();
  const header = await sharp(file, DECODING).metadata().catch(damaged);
  const { width, height } = header;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw refuseField('file', { code: 'image_too_large', max: MAX_MEGAPIXELS, width, height }, 413);
  }
  const size = storedSize(header.autoOrient);
  if (decodingCost(header) > MAX_DECODING_BYTES) {
    throw refuseField(
      'file',
      {
        code: 'image_too_costly',
        type,
        ...header.autoOrient,
        fitting_width: size.width,
        fitting_height: size.height,
      },
      413,
    );
  }
  return { webp: (await encodeWebp(file, size)) ?? damaged(), ...size };
}
