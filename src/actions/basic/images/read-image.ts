import { type Size, storedSize } from '#domain/feed/image-size.ts';
import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';

/** The first bytes of JPEG, PNG, GIF, WebP and AVIF, read as Latin-1. A file's name can lie. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp.*avi[fs])/s;

/** Room for a 200-megapixel photo. */
const MAX_CHOSEN_MB = 100;
/** Above the server's, which encodes it once more. */
const QUALITY = 0.92;

interface ReadImage extends Size {
  bytes: ArrayBuffer;
}

/**
 * Shrinks an image to the size that the server would keep. Refuses now, with the cause, what the
 * server would refuse after the person has moved on.
 */
export async function readImage(file: File): Promise<ReadImage> {
  if (file.size > MAX_CHOSEN_MB * 2 ** 20) {
    throw new Error(t('{name} is larger than {max} MB.', { name: file.name, max: MAX_CHOSEN_MB }));
  }
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 40).arrayBuffer()));
  if (!SIGNATURE.test(start)) {
    throw new Error(t('{name} is not a JPEG, PNG, WebP, GIF or AVIF image.', { name: file.name }));
  }
  const bitmap = await createImageBitmap(file).catch((cause) => {
    throw new Error(t('{name} is damaged and cannot be read.', { name: file.name }), { cause });
  });
  try {
    const size = storedSize(bitmap);
    const fits =
      size.width === bitmap.width && size.height === bitmap.height && file.size <= MAX_UPLOAD_BYTES;
    // WebP keeps transparency. A browser that cannot write it gives PNG.
    const type = start.startsWith('\xff') ? 'image/jpeg' : 'image/webp';
    const sent = fits ? file : await redraw(bitmap, size, type);
    if (!sent || sent.size > MAX_UPLOAD_BYTES) {
      throw new Error(t('{name} is too large for this browser to shrink.', { name: file.name }));
    }
    return { bytes: await sent.arrayBuffer(), ...size };
  } finally {
    bitmap.close();
  }
}

async function redraw(bitmap: ImageBitmap, size: Size, type: string): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, size.width, size.height);
  return new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));
}
