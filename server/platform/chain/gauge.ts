/** A number that the node is asked for once in a while, and that we may know to be higher. */
export interface Gauge<Value> {
  read(): Promise<Value>;
  /** The last answer, however old. */
  last(): Value | undefined;
  /** What `raise` was last told, while that holds. */
  floor(): Value | undefined;
  raise(value: Value): void;
  forget(): void;
}

/** An answer is shared for `sharedFor` milliseconds, and a floor holds for `heldFor`. */
export function createGauge<Value extends number | bigint>(
  ask: () => Promise<Value>,
  { sharedFor, heldFor }: { sharedFor: number; heldFor: number },
): Gauge<Value> {
  let asked: { until: number; answer: Promise<Value> } | undefined;
  let known: { until: number; value: Value } | undefined;
  let last: Value | undefined;
  const floor = (): Value | undefined =>
    known && known.until > performance.now() ? known.value : undefined;

  return {
    floor,
    last: () => last,
    async read() {
      if (!asked || asked.until <= performance.now()) {
        asked = { until: performance.now() + sharedFor, answer: ask() };
      }
      const answer = await asked.answer.catch((error) => {
        asked = undefined;
        throw error;
      });
      const least = floor();
      last = least !== undefined && least > answer ? least : answer;
      return last;
    },
    raise(value) {
      if (value > (floor() ?? -1)) known = { until: performance.now() + heldFor, value };
    },
    forget() {
      [asked, known] = [undefined, undefined];
    },
  };
}
