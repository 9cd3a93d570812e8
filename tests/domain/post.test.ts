import { expect, it } from 'vitest';
import { embedsOf, postIdOf, postSlug } from '#domain/feed/post.ts';

const ID = '05b00cee-2cb3-4055-b928-663e9b1be0f4';

it('links become at most three embeds, each once', () => {
  const text =
    'https://a.example https://A.example/ https://b.example https://c.example https://d.example';
  expect(embedsOf(text)).toEqual(
    ['a', 'b', 'c'].map((host) => ({ url: `https://${host}.example/` })),
  );
});

it.each([
  ['Hello, World!', 'hello-world-'],
  ['Crème brûlée ２', 'creme-brulee-2-'],
  ['one two three four five six seven', 'one-two-three-four-five-six-'],
  ['../a?b#c', 'a-b-c-'],
  ['潮汐 🎉', ''],
  ['', ''],
])('the slug of %j is %j and the id', (title, words) => {
  expect(postSlug(title, ID)).toBe(words + ID);
  expect(postIdOf(postSlug(title, ID).toUpperCase())).toBe(ID);
});
