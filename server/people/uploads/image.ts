import type { Post } from '#domain/api/types.ts';

export type Image = Post['images'][number];
export type ImageSize = Omit<Image, 'url'>;

export function uploadPath(id: string): string {
  return `/uploads/${id}.webp`;
}

export function toImage({ id, width, height }: ImageSize): Image {
  return { id, url: uploadPath(id), width, height };
}
