import { remember } from '#src/ui/use-remembered.ts';

/** `index.html` applies the remembered choice before the first paint. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  remember('theme', dataset.theme);
}
