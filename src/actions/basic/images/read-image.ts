import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';

/** The first bytes of JPEG, PNG, GIF, WebP and AVIF, read as Latin-1. A file's name can lie. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp.*avi[fs])/s;

interface ReadImage {
  bytes: ArrayBuffer;
  width: number;
  height: number;
}

/** Refuses now, with the cause, what the server would refuse after the person has moved on. */
export async function readImage(file: File): Promise<ReadImage> {
  if (file.size > MAX_UPLOAD_BYTES) {
    throw new Error(`${file.name} is larger than ${MAX_UPLOAD_BYTES / 2 ** 20} MB.`);
  }
  const bytes = await file.arrayBuffer();
  if (!SIGNATURE.test(String.fromCharCode(...new Uint8Array(bytes.slice(0, 40))))) {
    throw new Error(`${file.name} is not a JPEG, PNG, WebP, GIF or AVIF image.`);
  }
  const bitmap = await createImageBitmap(new Blob([bytes])).catch((cause) => {
    throw new Error(`${file.name} is damaged and cannot be read.`, { cause });
  });
  const { width, height } = bitmap;
  bitmap.close();
  return { bytes, width, height };
}
