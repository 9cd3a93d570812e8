import { checkDevice } from '../model/check-device.ts';
import { Ledger } from '../model/ledger.ts';
import { Truth } from '../model/truth.ts';
import { type Chance, chanceFrom } from './chance.ts';
import { Device } from './device.ts';
import { NETWORK_FAULTS } from './network.ts';
import { Scheduler } from './scheduler.ts';
import { type Site, USERS } from './site.ts';
import { newLocks } from './web-locks.ts';

/** Each schedule leaves some kinds out and favours others, which finds more than an even mix. */
export function biased<Name extends string>(chance: Chance, weights: Record<Name, number>) {
  const entries = Object.entries<number>(weights);
  return Object.fromEntries(
    entries.map(([name, weight]) => [name, weight * chance.pick([0, 1, 1, 4])]),
  ) as Record<Name, number>;
}

/** Everything in one schedule. */
export class World {
  readonly seed: number;
  readonly site: Site;
  readonly chance: Chance;
  readonly scheduler: Scheduler;
  readonly locks: ReturnType<typeof newLocks>;
  readonly devices: Device[];
  readonly pageSize: number;
  readonly weather: { faultRate: number; faults: typeof NETWORK_FAULTS; crashing: boolean };
  readonly truth = new Truth();
  readonly ledger = new Ledger();
  readonly requests = { sent: 0, arrived: 0 };
  readonly crashes: unknown[] = [];
  readonly counts: Record<string, number> = {};
  readonly trace: string[] = [];

  constructor(site: Site, seed: number) {
    const chance = chanceFrom(seed);
    this.seed = seed;
    this.site = site;
    this.chance = chance;
    this.scheduler = new Scheduler(chance);
    this.locks = newLocks(this.scheduler);
    this.devices = ['phone', 'laptop', 'tablet']
      .slice(0, chance.pick([1, 2, 2, 2, 3]))
      .map((name) => new Device(this, name));
    this.pageSize = chance.pick([2, 10, 10]);
    const faults = biased(chance, NETWORK_FAULTS);
    this.weather = { faultRate: chance.pick([0.2, 0.4, 0.6]), faults, crashing: false };
  }

  say(line: string) {
    this.trace.push(line);
  }

  count(name: string) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  note(name: string, detail: string) {
    this.count(name);
    this.say(`* ${name}: ${detail}`);
  }

  /** Takes up to this many steps, and checks the promises after each. */
  async run(steps = Infinity) {
    for (let taken = 0; taken < steps; taken++) {
      this.site.clock.time += this.chance.below(3);
      const step = await this.scheduler.takeStep();
      if (!step) return;
      this.count('step');
      if (step.tab) await checkDevice(this, step.tab);
      if (this.crashes.length > 0) throw this.crashes[0];
    }
  }
}

/** Names users, and shortens every other id. */
export function readable(text: string) {
  return text.replace(
    /[0-9a-f]{8}-[0-9a-f-]{27}/g,
    (id) => USERS.find((user) => user.id === id)?.username ?? id.slice(0, 4),
  );
}
