import { translationOf } from './named.ts';
import { currentCatalogue, keyOf, SERVER, t } from './t.ts';

let patterns: { of: object; all: [pattern: RegExp, message: string][] } | undefined;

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
  const whole = translationOf(text);
  if (whole) return whole;
  for (const [pattern, message] of patternsOf(messages)) {
    const values = pattern.exec(text)?.groups;
    if (values) return t(message, values, SERVER);
  }
  return undefined;
}

/**
 * A sentence that the server sent in English, in the reader's language. Anything unknown stays as it
 * is. Never pass it what a person wrote.
 */
export function worded<Text extends string | null | undefined>(text: Text): Text | string {
  if (!text || currentCatalogue().language === 'en') return text;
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
