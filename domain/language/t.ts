// The English text is the key of its translations. The build finds each call: see docs/languages.md.
// A page has one language from its start, so a module's constants may call `t` too.
import { type MessageDescriptor, type Messages, setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

export interface Catalogue {
  language: string;
  direction: 'ltr' | 'rtl';
  messages: Messages;
  /** The reader's own, as a browser lists them. They say which region's numbers and dates to use. */
  tags?: readonly string[];
}

export type Values = Record<string, string | number | null | undefined>;

/** Of sentences that the server says in English, and the page then looks up. */
export const SERVER = 'server';
export const keyOf = (message: string, context?: string): string =>
  context ? `${context}\u0004${message}` : message;

export const ENGLISH: Catalogue = { language: 'en', direction: 'ltr', messages: {} };

const i18n = setupI18n();
// Vite compiles the page's messages, and drops this with its parser. Everywhere else they are compiled as they are used.
if (!(import.meta as { env?: { PROD: boolean } }).env?.PROD)
  i18n.setMessagesCompiler(compileMessage);

let current = ENGLISH;
let locale = '';

/** English has the one form of the spec. Another language takes its reader's region. */
export function localeOf({ language, tags = [] }: Pick<Catalogue, 'language' | 'tags'>): string {
  if (language === 'en') return 'en-US';
  return tags.find((tag) => RegExp(`^${language}-([A-Z]{2}|\\d{3})$`).test(tag)) ?? language;
}

function activate(catalogue: Catalogue): void {
  current = catalogue;
  locale = localeOf(catalogue);
  i18n.loadAndActivate({ locale, messages: catalogue.messages });
}

// Whoever loads the page's script has put it there first.
activate((globalThis as { catalogue?: Catalogue }).catalogue ?? ENGLISH);

export const currentCatalogue = (): Catalogue => current;

/** For showing numbers and dates, and for reading them. */
export const currentLocale = (): string => locale;

/** For the server and the worker, which word things for many readers. `work` must not be async. */
export function inLanguage<Result>(catalogue: Catalogue, work: () => Result): Result {
  const before = current;
  activate(catalogue);
  try {
    return work();
  } finally {
    activate(before);
  }
}

/** `message` is in ICU's format. `context` tells two meanings of the same English apart. */
export function t(message: string, values: Values = {}, context?: string): string {
  // The page's build has compiled each message that has a placeholder.
  const given = message as string | MessageDescriptor;
  const english =
    typeof given === 'string'
      ? { id: given, message: given.includes('{') ? given : [given] }
      : given;
  // Lingui would read `\x41` in someone's name as an escape.
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
  ]);
  return i18n._(
    keyOf(english.id, context),
    Object.fromEntries(plain),
    english as { message: string },
  );
}

/** A sentence that the server sends or stores in English. `worded` finds its translation. */
export const said = (message: string, values?: Values): string => t(message, values, SERVER);
