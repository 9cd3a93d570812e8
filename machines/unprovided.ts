/** Stands where a machine needs an effect, and fails loudly if none was given. */
export function unprovided(): never {
  throw new Error('This machine was started without its effects. Pass them to provide().');
}
