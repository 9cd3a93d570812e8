import type { GitHub } from '#server/platform/github/client.ts';
import type { Reader } from '#server/platform/github/reader.ts';

/** For the demo's first reading, in which a project and its team ask for the same things. */
export function readingOnce(github: GitHub): GitHub {
  const answers = new Map<string, Promise<unknown>>();

  function once<T>(path: string, read: () => Promise<T>): Promise<T> {
    if (!answers.has(path)) answers.set(path, read());
    return answers.get(path) as Promise<T>;
  }

  async function all<T>(items: AsyncGenerator<T>): Promise<T[]> {
    const list: T[] = [];
    for await (const item of items) list.push(item);
    return list;
  }

  const remembering = (reader: Reader): Reader => ({
    get: (path, shape) => once(path, () => reader.get(path, shape)),
    async *list(path, shape, maxPages) {
      yield* await once(path, () => all(reader.list(path, shape, maxPages)));
    },
  });
  return { ...github, reading: (manner) => remembering(github.reading(manner)) };
}
