import { currentCatalogue, keyOf, SERVER, t } from './t.ts';

let ownNames = new Map<string, string>();
let patterns: { of: object; all: [pattern: RegExp, message: string][] } | undefined;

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

function patternsOf(messages: object): [RegExp, string][] {
  const start = keyOf('', SERVER);
  if (patterns?.of === messages) return patterns.all;
  const all = Object.keys(messages)
    .filter((key) => key.startsWith(start) && key.includes('{') && !/\{\w+,/.test(key))
    .sort((a, b) => b.length - a.length)
    .map((key): [RegExp, string] => {
      const message = key.slice(start.length);
      // A value never runs into the next sentence.
      const source = message
        .replace(/[$()*+.?[\\\]^|]/g, '\\$&')
        .replace(/\{(\w+)\}/g, '(?<$1>(?:(?!\\. ).)+)');
      return [RegExp(`^${source}$`), message];
    });
  patterns = { of: messages, all };
  return all;
}

function lookUp(text: string): string | undefined {
  const { messages } = currentCatalogue();
  for (const context of [SERVER, undefined]) {
    if (Object.hasOwn(messages, keyOf(text, context))) return t(text, {}, context);
  }
  for (const [pattern, message] of patternsOf(messages)) {
    const values = pattern.exec(text)?.groups;
    if (values) return t(message, values, SERVER);
  }
  return undefined;
}

/**
 * A text from the server in the reader's language: one of its own sentences, or a name that the
 * organiser gave. Anything else stays as it is. Never pass it what a person wrote.
 */
export function worded<Text extends string | null | undefined>(text: Text): Text | string {
  if (!text) return text;
  const own = ownNames.get(text);
  if (own || currentCatalogue().language === 'en') return own ?? text;
  const sentence = (one: string): string =>
    lookUp(one) ?? lookUp(one.replace(/\.$/, ''))?.concat(t('.', {}, 'end of a sentence')) ?? one;
  return (
    lookUp(text) ??
    text
      .split(/(?<=\.) /)
      .map(sentence)
      .join(' ')
  );
}
