/** Tested in order against a file's first bytes, read as Latin-1. */
const SIGNATURES = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG\r\n/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF.{4}WEBP/s],
  // AVIF and HEIC share a container, and differ in the brands that its first box lists.
  ['AVIF', /^.{4}ftyp(.{4}){0,12}avi[fs]/s],
  ['HEIC', /^.{4}ftyp(.{4}){0,12}(hei[cxms]|hev[cx]|m[is]f1)/s],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['BMP', /^BM.{4}\0{4}/s],
  ['PDF', /^%PDF-/],
  ['SVG', /^(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/is],
] as const;

export type FileType = (typeof SIGNATURES)[number][0];

/** By content alone. It also knows some types that are refused, so that a refusal can name them. */
export function fileTypeOf(file: Buffer): FileType | undefined {
  const start = file.toString('latin1', 0, 1024);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
