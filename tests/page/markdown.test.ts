import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MAX_STORY } from '#domain/building/project.ts';
import { storyFromReadme } from '#domain/building/readme.ts';
import Parsed from '#src/actions/basic/markdown/parsed.tsx';

const markup = (text) => renderToStaticMarkup(createElement(Parsed, { text, under: 2 }));
/** Without the frame, and with no attribute but a link's address. */
const drawn = (text) =>
  markup(text)
    .replace(/ (?!href)\w+="[^"]*"/g, '')
    .replace(/^<div>|<\/div>$/g, '');
const inParagraph = (text) => drawn(text).replace(/^<p>|<\/p>$/g, '');

test('blocks become elements, with headings below the page’s own', () => {
  expect(drawn('## One\r\n### Two\n\n- *a* **b** ~~c~~\n\n> `d`\n\n|e|\n|-|\n|f|\n\n    <g>')).toBe(
    [
      '<h3>One</h3><h4>Two</h4>',
      '<ul><li><p><em>a</em> <strong>b</strong> <s>c</s></p></li></ul>',
      '<blockquote><p><code>d</code></p></blockquote>',
      '<div><table><thead><tr><th>e</th></tr></thead><tbody><tr><td>f</td></tr></tbody></table></div>',
      '<div><pre>&lt;g&gt;</pre></div>',
    ].join(''),
  );
});

test.each([
  ['[site](example.org/a)', '<a href="https://example.org/a">site</a>'],
  ['See https://example.org/a.', 'See <a href="https://example.org/a">https://example.org/a</a>.'],
  ['[site][1]\n\n[1]: https://example.org', '<a href="https://example.org/">site</a>'],
  ['![A chart](https://example.org/c.png)', '<a href="https://example.org/c.png">A chart</a>'],
  ['[![CI](https://a.example/b.svg)](https://c.example)', '<a href="https://c.example/">CI</a>'],
  ['[run](javascript:run)', 'run (javascript:run)'],
  ['[notes](NOTES.md)', 'notes (NOTES.md)'],
  ['[Write](mailto:ada@example.org)', 'Write (ada@example.org)'],
  ['[a](https://bank.example@else.example)', 'a (https://bank.example@else.example)'],
  [
    '[https://bank.example](https://else.example)',
    'https://bank.example (<a href="https://else.example/">https://else.example</a>)',
  ],
  ['A Vec<T> and <img src=x>', 'A Vec&lt;T&gt; and &lt;img src=x&gt;'],
  ['<script>run()</script>', '&lt;script&gt;run()&lt;/script&gt;'],
])('%j is drawn as %j', (text, expected) => {
  expect(inParagraph(text)).toBe(expected);
});

test('a link opens elsewhere, and vouches for nothing', () => {
  expect(markup('<https://example.org>')).toContain(
    'target="_blank" rel="noreferrer nofollow ugc"',
  );
});

test('what is nested too deeply is shown as it was typed', () => {
  const deep = drawn(`${'>'.repeat(2000)} Down here`);
  expect(deep.split('<blockquote>').length).toBeLessThan(20);
  expect(deep).toContain('&gt; Down here');
});

const FILES = 'https://github.example/fern/kiln/blob/main/';
const fromReadme = (text, path = 'README.md') => storyFromReadme({ text, path, files_url: FILES });

test('a README loses its title, pictures and HTML, and keeps its words and code', () => {
  const readme = [
    '# Kiln',
    '[![CI](https://ci.example/b.svg)](https://ci.example) ![Logo](logo.png)',
    '<p align="center">\n      <b>Fires pots.</b><!-- or > not -->\n</p>',
    '```html\n<kiln-view>\n```',
  ].join('\r\n\r\n');
  expect(drawn(fromReadme(readme).story)).toBe(
    '<p>Fires pots.</p><div><pre>&lt;kiln-view&gt;</pre></div>',
  );
});

test('a README’s links to its own files are made whole', () => {
  const readme = '[a.md](a.md) [b](../b#c) [d](/d) [e](https://e.example) [f][]\n\n[f]: ./f "F"';
  expect(fromReadme(readme, 'docs/README.md').story).toBe(
    `[a.md](${FILES}docs/a.md) [b](${FILES}b#c) [d](${FILES}d) [e](https://e.example) [f][]\n\n[f]: ${FILES}docs/f "F"`,
  );
});

test('a long README ends after the last block that fits, and says so', () => {
  const first = 'a'.repeat(MAX_STORY - 10);
  expect(fromReadme(first)).toEqual({ story: first, isCut: false });
  expect(fromReadme(`${first}\n\n~~~\nmake all\n~~~`)).toEqual({ story: first, isCut: true });
});
