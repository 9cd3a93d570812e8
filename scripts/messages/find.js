import { parseSync, Visitor } from 'vite';

/**
 * @typedef {object} Found
 * @property {string} id The English text.
 * @property {string} [context]
 * @property {string[]} [given] The names of its values, where the call spells them out.
 * @property {number} callStart
 * @property {number} start
 * @property {number} end
 */

/**
 * The messages in a file's calls of `t`, `tx` and `said`.
 * @param {string} file
 * @param {string} code
 * @returns {Found[]}
 */
export function findMessages(file, code) {
  /** @type {Found[]} */
  const found = [];
  new Visitor({
    CallExpression({ start: callStart, callee, arguments: [text, values, about] }) {
      if (callee.type !== 'Identifier' || !['t', 'tx', 'said'].includes(callee.name)) return;
      if (text?.type !== 'Literal' || typeof text.value !== 'string') return;
      const context =
        callee.name === 'said'
          ? 'server'
          : about?.type === 'Literal'
            ? String(about.value)
            : undefined;
      const keys =
        values?.type === 'ObjectExpression' ? values.properties : values ? undefined : [];
      const given = keys?.map((key) =>
        key.type === 'Property' && key.key.type === 'Identifier' ? key.key.name : '',
      );
      found.push({ id: text.value, context, given, callStart, start: text.start, end: text.end });
    },
  }).visit(parseSync(file, code).program);
  return found.sort((a, b) => a.start - b.start);
}
