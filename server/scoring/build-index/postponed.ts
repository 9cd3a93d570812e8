/** A turn cannot go on just now. The message is a sentence for the page. */
export class Postponed extends Error {
  /** Milliseconds until it is worth going on. */
  readonly wait: number;

  constructor(sentence: string, wait: number) {
    super(sentence);
    this.wait = wait;
  }
}
