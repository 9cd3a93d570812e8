/** Opens the event stream. It is subscribed by the time this resolves. With a token it is the page's. */
export async function openLive(url: string, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`${url}/api/live${token ? '?scope=own' : ''}`, { headers });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) throw new Error('The stream has no body.');
  let unread = '';
  let passed = '';

  /** Reads past the next `text`; false if the stream ends first. */
  async function readPast(text: string) {
    while (!unread.includes(text)) {
      const chunk = await reader?.read();
      if (!chunk || chunk.done) return false;
      unread += chunk.value;
    }
    passed = unread.slice(0, unread.indexOf(text));
    unread = unread.slice(unread.indexOf(text) + text.length);
    return true;
  }

  await readPast('retry:');
  return {
    response,
    readPast,
    next: (topic: string) => readPast(`event: ${topic}\ndata: `),
    async eventsBefore(topic: string) {
      await readPast(`event: ${topic}\n`);
      return [...passed.matchAll(/event: (\w+)/g)].map(([, name]) => name);
    },
    close: () => reader.cancel(),
  };
}

/** Resolves once `holds` is true, asking again at each `chain` event as the page does. */
export async function untilLive(url: string, holds: () => Promise<boolean>) {
  const live = await openLive(url);
  while (!(await holds())) {
    if (!(await live.next('chain'))) throw new Error('The stream ended first.');
  }
  await live.close();
}
