/** Made on first use: it loads Unicode's tables, which would hold up the first screen. */
let segmenter: Intl.Segmenter | undefined;

/** Characters as people see them: an emoji or an accented letter is one. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
