import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { findMessages } from './find.js';

/**
 * Compiles each English message that has a placeholder, so that the page needs no parser.
 * @returns {import('vite').Plugin}
 */
export function messagesPlugin() {
  return {
    name: 'buildstake-messages',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: /\b(t|tx|said)\(/ },
      handler(code, file) {
        let changed = code;
        for (const { id, start, end } of findMessages(file, code).reverse()) {
          if (!id.includes('{')) continue;
          const compiled = JSON.stringify({ id, message: compileMessageOrThrow(id) });
          changed = changed.slice(0, start) + compiled + changed.slice(end);
        }
        return { code: changed, map: null };
      },
    },
  };
}
