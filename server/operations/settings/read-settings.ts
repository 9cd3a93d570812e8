import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { plural } from '#domain/text/display.ts';
import { SettingsError } from '#server/platform/startup-error.ts';
import { checkSettings, keyOf, type Path } from './mistakes.ts';
import type { Settings } from './schema.ts';

interface Finding {
  offset: number | undefined;
  message: string;
}

export async function readSettings(file: string): Promise<Settings> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new SettingsError(
      error.code === 'ENOENT'
        ? `There is no ${file}. Write one with \`buildstake init\`, or name yours with --settings.`
        : `Cannot read ${file}: ${error.message}`,
    );
  });
  return parseSettings(bytes, file);
}

/** Takes UTF-8 or UTF-16, with comments and trailing commas. Reports every mistake at once. */
export function parseSettings(bytes: Uint8Array, file: string): Settings {
  const text = legacyHookDecode(bytes, 'utf-8');
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    const message = 'this is not Unicode text; save the file as UTF-8';
    throw refusal(file, text, [{ offset: garbled, message }]);
  }

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors.length > 0) throw refusal(file, text, syntaxFindings(text, errors));

  const offsetOf = (path: Path): number | undefined => {
    if (path.length === 0) return undefined;
    return findNodeAtLocation(tree, path)?.offset ?? offsetOf(path.slice(0, -1));
  };
  const { settings, mistakes } = checkSettings(getNodeValue(tree));
  const findings = [
    ...repeatedKeys(text),
    ...mistakes.map(({ path, problem }) => ({
      offset: offsetOf(path),
      message: `${keyOf(path)} ${problem}`,
    })),
  ];
  if (!settings || findings.length > 0) throw refusal(file, text, findings);
  return settings;
}

function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The first of each line: the rest follow from it. */
function syntaxFindings(text: string, errors: ParseError[]): Finding[] {
  const lines = errors.map(({ offset }) => placeOf(text, offset).line);
  return errors
    .filter((_, place) => place === 0 || lines[place] !== lines[place - 1])
    .map(({ offset, error }) => {
      const what = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
      const hint = /['‘“„]/.test(text.charAt(offset)) ? '; use straight double quotes' : '';
      return { offset, message: `not valid JSON: ${what.toLowerCase()}${hint}` };
    });
}

/** JSON would let the last one win without a word. */
function repeatedKeys(text: string): Finding[] {
  const seen = new Set<string>();
  const findings: Finding[] = [];
  visit(text, {
    onObjectProperty(name, offset, _length, _line, _column, pathTo) {
      const key = keyOf([...pathTo(), name]);
      if (seen.has(key)) findings.push({ offset, message: `${key} is set twice` });
      seen.add(key);
    },
  });
  return findings;
}

function refusal(file: string, text: string, findings: Finding[]): SettingsError {
  const lines = findings
    .toSorted((a, b) => (a.offset ?? -1) - (b.offset ?? -1))
    .map(({ offset, message }) => {
      if (offset === undefined) return `  ${message}`;
      const { line, column } = placeOf(text, offset);
      return `  line ${line}, column ${column}: ${message}`;
    });
  return new SettingsError(
    [`${file} has ${plural(lines.length, 'mistake')}:`, ...lines].join('\n'),
  );
}
