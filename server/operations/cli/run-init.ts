import { systemClock } from '#server/platform/clock.ts';
import type { Choices } from '../settings/template.ts';
import { writeSettings } from '../settings/write-settings.ts';

export async function runInit(flags: Choices & { settings: string }): Promise<void> {
  const ground = { env: process.env, now: systemClock.now(), report: console.log };
  const operator = await writeSettings(flags.settings, flags, ground);
  console.log(`
The operator is ${operator}.
Keep a copy of its keystore and password. Only an organiser’s wallet can replace the key.

Next: read through ${flags.settings}, send the operator gas, and run \`buildstake deploy\`.`);
}
