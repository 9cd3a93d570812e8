import { crc32 } from 'node:zlib';
import sharp from 'sharp';

export const plain = (width = 40, height = 30, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

/** Compresses badly, so that half of its file is half of its pixels. */
export const noisy = (width = 200, height = 200) =>
  sharp({
    create: {
      width,
      height,
      channels: 3,
      background: 'grey',
      noise: { type: 'gaussian', mean: 128, sigma: 60 },
    },
  });

/** A few bytes of PNG whose header claims this size. */
export async function claimingSize(width: number, height: number) {
  const png = await plain().png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

export async function pixelAt(image: Buffer, left: number, top: number) {
  return [...(await sharp(image).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
}
