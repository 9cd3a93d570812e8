import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { findMessages } from './find.js';

/**
 * Compiles each English message that has a placeholder, so that the page needs no parser. It also
 * marks each call as pure, so that a chunk leaves out the messages that it does not use.
 * @returns {import('vite').Plugin}
 */
export function messagesPlugin() {
  return {
    name: 'buildstake-messages',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: /\b(t|tx|said)\(/ },
      handler(code, file) {
        const edits = findMessages(file, code).flatMap(({ id, callStart, start, end }) => [
          { start: callStart, end: callStart, text: '/* @__PURE__ */ ' },
          ...(id.includes('{')
            ? [{ start, end, text: JSON.stringify({ id, message: compileMessageOrThrow(id) }) }]
            : []),
        ]);
        const changed = edits.reduceRight(
          (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
          code,
        );
        return { code: changed, map: null };
      },
    },
  };
}
