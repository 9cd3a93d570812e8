/** Opens the event stream. It is subscribed by the time this resolves. */
export async function openLive(url: string) {
  const response = await fetch(`${url}/api/live`);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) throw new Error('The stream has no body.');
  let unread = '';

  /** Reads past the next `text`; false if the stream ends first. */
  async function readPast(text: string) {
    while (!unread.includes(text)) {
      const chunk = await reader?.read();
      if (!chunk || chunk.done) return false;
      unread += chunk.value;
    }
    unread = unread.slice(unread.indexOf(text) + text.length);
    return true;
  }

  await readPast('retry:');
  return {
    response,
    readPast,
    next: (topic: string) => readPast(`event: ${topic}\ndata: `),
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
