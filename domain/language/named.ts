import { currentCatalogue, keyOf, SERVER, t } from './t.ts';

let ownNames = new Map<string, string>();

/** The organiser's names for tracks, topics and the like, as lines of `name = translation`. */
export function readNames(lines = ''): Map<string, string> {
  return new Map(
    lines.split('\n').flatMap((line) => {
      const [, name, translation] = /^\s*(.+?)\s*[=＝]\s*(\S.*?)\s*$/.exec(line) ?? [];
      return name && translation ? [[name, translation]] : [];
    }),
  );
}

export function setOwnNames(lines: string | undefined): void {
  ownNames = readNames(lines);
}

export function translationOf(text: string): string | undefined {
  const has = (context?: string): boolean =>
    Object.hasOwn(currentCatalogue().messages, keyOf(text, context));
  if (has(SERVER)) return t(text, {}, SERVER);
  return has() ? t(text) : undefined;
}

/** A name from the server in the reader's language: the organiser's word for it, or else the catalogue's. */
export function named<Text extends string | null | undefined>(text: Text): Text | string {
  return text && (ownNames.get(text) ?? translationOf(text) ?? text);
}
