/** Reads each key once. A failure is remembered too, so a refusal is not asked for again. */
export function remember<Key, Value>(read: (key: Key) => Promise<Value>): typeof read {
  const known = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? read(key);
    known.set(key, value);
    return value;
  };
}
