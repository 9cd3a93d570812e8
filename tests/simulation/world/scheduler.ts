// Client code stops before every database transaction, lock and network hop, and goes on only when
// it is picked here. One step runs at a time, to the end, so no race decides anything.
import { setImmediate } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Tab } from './tab.ts';

interface Step {
  /** Whose code it runs. A step of the network has no tab, and outlives the tab that caused it. */
  tab?: Tab;
  /** A tab's transactions start in the order that it made them. */
  inOrder?: boolean;
  /** Held back until this many moves have been made. */
  notBefore?: number;
  run(): unknown;
  /** Called in place of `run` if its tab is killed. */
  cancel?(): void;
}

export class Scheduler {
  /** The tab whose code is running. */
  current: Tab | undefined;
  /** Set while a click or a check runs, whose transactions start without waiting to be picked. */
  atOnce: { writes: number } | undefined;
  moves = 0;
  #steps: Step[] = [];
  readonly #chance: Chance;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  add(step: Step) {
    if (step.tab?.isAlive !== false) this.#steps.push(step);
  }

  /** Returns the steps that the tab will now never take. */
  forget(tab: Tab) {
    const lost = this.#steps.filter((step) => step.tab === tab);
    this.#steps = this.#steps.filter((step) => step.tab !== tab);
    return lost;
  }

  /** Undefined if nothing is due. */
  async takeStep() {
    const due = this.#steps.filter(({ notBefore = 0 }) => notBefore <= this.moves);
    const picked = this.#chance.pick(due);
    const step = picked?.inOrder
      ? due.find(({ tab, inOrder }) => inOrder && tab === picked.tab)
      : picked;
    if (!step) return undefined;
    this.#steps.splice(this.#steps.indexOf(step), 1);
    await this.runAs(step.tab, step.run);
    return step;
  }

  async runAs<Result>(tab: Tab | undefined, work: () => Result) {
    this.current = tab;
    try {
      return await work();
    } finally {
      await untilStill();
      this.current = undefined;
    }
  }

  async runAtOnce<Result>(tab: Tab, work: () => Promise<Result>) {
    const tally = { writes: 0 };
    this.atOnce = tally;
    try {
      return { result: await this.runAs(tab, work), writes: tally.writes };
    } finally {
      this.atOnce = undefined;
    }
  }
}

/** fake-indexeddb does all its work in immediates, so with none left it has finished. */
async function untilStill() {
  do await setImmediate();
  while (process.getActiveResourcesInfo().includes('Immediate'));
}
