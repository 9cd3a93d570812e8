/** Null if the answer fails or is late. */
export function withinDeadline<T>(answer: PromiseLike<T>, ms: number): Promise<T | null> {
  let timer: NodeJS.Timeout;
  return new Promise<T | null>((resolve) => {
    timer = setTimeout(resolve, ms, null);
    answer.then(resolve, () => resolve(null));
  }).finally(() => clearTimeout(timer));
}
