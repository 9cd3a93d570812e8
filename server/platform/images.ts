import type sharp from 'sharp';

/** Loaded on first use: start-up does not wait for libvips. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: loaded } = await import('sharp');
  // No image is worked on twice, and the cache would keep each one's decoder in memory.
  loaded.cache(false);
  // Each further thread has buffers of its own, and takes a core from the other requests.
  loaded.concurrency(1);
  return loaded;
}
