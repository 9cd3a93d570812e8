/**
 * Puts the style sheet inside `index.html`, so that it waits for no other request. The script and
 * the font are only named there: its last script loads them after the first paint.
 * @returns {import('vite').Plugin}
 */
export function firstPaintPlugin() {
  return {
    name: 'buildstake-first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const [link, name = ''] = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/.exec(html) ?? [];
        const sheet = bundle[name];
        const font = Object.keys(bundle).find((file) => file.includes('inter-latin-wght'));
        if (!link || sheet?.type !== 'asset' || !font) {
          throw new Error('The build has no style sheet or no Latin font to put in index.html.');
        }
        delete bundle[name];

        const [tag = '', script] =
          /<script type="module"[^>]* src="([^"]+)"><\/script>/.exec(html) ?? [];
        const style = String(sheet.source).replace(/@font-face\{[^}]*\}/g, (face) =>
          face.includes(font) ? '' : face,
        );
        return html
          .replace(tag, '')
          .replace('<html', `<html data-script="${script}" data-font="/${font}"`)
          .replace(link, () => `<style>${style}</style>`);
      },
    },
  };
}
