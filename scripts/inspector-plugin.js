export const INSPECT_PATH = '/inspect';

/**
 * Attaches the inspectors before the app starts, and serves the page of charts.
 * Nothing else leads to src/inspect, which is what keeps it out of a build.
 * @returns {import('vite').Plugin}
 */
export function inspectorPlugin() {
  return {
    name: 'buildstake-inspector',
    // Found later, these would make Vite reload the page.
    config: () => ({ optimizeDeps: { include: ['@statelyai/inspect', 'mermaid'] } }),
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        const path = request.url?.replace(/\/?(\?.*)?$/, '');
        if (path === INSPECT_PATH) request.url = '/src/inspect/page/index.html';
        next();
      });
    },
    transformIndexHtml: {
      order: 'pre',
      handler(_html, { path }) {
        if (path !== '/index.html') return [];
        const attrs = { type: 'module', src: '/src/inspect/attach.ts' };
        return [{ tag: 'script', attrs, injectTo: 'head-prepend' }];
      },
    },
  };
}
