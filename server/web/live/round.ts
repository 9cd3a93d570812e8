/** Each page that is told asks again, so a crowd is told a few at a time: fifty a second. */
const AT_ONCE = 5;
const PAUSE = 100;

/** Returns the function that puts `tell` in line, unless it is in line already. */
export function createRound(): (tell: () => void) => void {
  const line = new Set<() => void>();
  let _pause: NodeJS.Timeout | undefined;

  function tellSome(): void {
    const some = [...line].slice(0, AT_ONCE);
    _pause = some.length > 0 ? setTimeout(tellSome, PAUSE).unref() : undefined;
    for (const tell of some) {
      line.delete(tell);
      tell();
    }
  }

  return (tell) => {
    line.add(tell);
    _pause ??= setTimeout(tellSome).unref();
  };
}
