/**
 * Puts the style sheet inside `index.html` and names the font there, so that neither waits for
 * another request. The script is only named: the last script of `index.html` decides when it runs.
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
        const preload = `<link rel="preload" as="font" crossorigin href="/${font}">`;
        const [tag = '', script] =
          /<script type="module"[^>]* src="([^"]+)"><\/script>/.exec(html) ?? [];
        return html
          .replace(tag, `<link rel="modulepreload" href="${script}">`)
          .replace('<html', `<html data-script="${script}"`)
          .replace(link, () => `${preload}<style>${sheet.source}</style>`);
      },
    },
  };
}
