/** Each page that is told asks again, so a crowd is told a few at a time: at most fifty a second. */
const AT_ONCE = 5;
const PAUSE = 100;
/** Above this share of its time at work, the server puts people's own requests before the news. */
const AT_EASE = 0.3;

/** Returns the function that says what share of the time since its last call went on work. */
function watchLoad(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization;
  };
}

/** Returns the function that puts `tell` in line, unless it is in line already. */
export function createRound(load = watchLoad()): (tell: () => void) => void {
  const line = new Set<() => void>();
  let _pause: NodeJS.Timeout | undefined;

  function tellSome(): void {
    const some = [...line].slice(0, AT_ONCE);
    const slowing = line.size > AT_ONCE ? Math.max(1, load() / AT_EASE) ** 2 : 1;
    _pause = some.length > 0 ? setTimeout(tellSome, PAUSE * slowing).unref() : undefined;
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
