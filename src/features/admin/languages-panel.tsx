import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import type { Language } from '#domain/language/languages.ts';
import { LANGUAGE_CODES, LANGUAGES } from '#domain/language/languages.ts';
import { editableOf, LONG_TEXT_KEYS, SHORT_TEXT_KEYS } from '#domain/language/own-texts.ts';
import { plural } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { inWords } from './in-words.ts';
import { Entries } from './list.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

type Languages = ReplyOf<'GET /api/languages'>;

const STATES = { default: 'The default', offered: 'Offered', hidden: 'Not offered' };
const NAMES_HINT =
  'Tracks, topics, tags, awards, criteria and programs. One a line, as in Payments = Pagos.';

function formsOf(all: Languages, code: Language): DialogForm[] {
  const form = (action: string, description: string, fields: DialogForm['fields']): DialogForm => ({
    title: `${action}: ${LANGUAGES[code]}`,
    description,
    fields,
    edited: { saved: editableOf(all, code), show: (saved, name) => String(saved[name] ?? '') },
    action,
    confirm: 'Save',
    done: 'Language saved.',
    send: (texts, _file, own, base) =>
      own.call('PATCH /api/admin/languages/{code}', { params: { code }, body: { ...texts, base } }),
  });
  const field = (name: string, rows?: number) => ({
    name,
    label: inWords(name),
    rows,
    hint: name === 'names' ? NAMES_HINT : undefined,
  });
  const fallback = 'Where a text is empty, your own is shown as you wrote it.';
  return [
    form('Use', 'The default is for a browser that asks for none of those offered.', [
      { name: 'state', label: 'This language is', options: STATES },
    ]),
    form(
      'Texts',
      fallback,
      SHORT_TEXT_KEYS.map((name) =>
        field(name, /description|rules|names/.test(name) ? 3 : undefined),
      ),
    ),
    form(
      'Pages',
      fallback,
      LONG_TEXT_KEYS.map((name) => field(name, 6)),
    ),
  ];
}

export function LanguagesPanel(): ReactNode {
  const { value, ...loader } = useAnswer('languages', () => api.call('GET /api/languages', {}));
  if (!value) return <Unanswered {...loader} />;
  return (
    <Panel title="Languages" className="lg:col-span-2">
      <Entries
        entries={LANGUAGE_CODES.map((code) => ({
          id: code,
          name: LANGUAGES[code],
          detail: `${STATES[editableOf(value, code).state]} · ${plural(Object.keys(value.texts[code] ?? {}).length, 'text')} of yours translated`,
          forms: formsOf(value, code),
        }))}
      />
    </Panel>
  );
}
