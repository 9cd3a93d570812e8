import { plural } from '#domain/text/display.ts';
import { systemClock } from '#server/platform/clock.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { examine } from '../doctor/examine.ts';
import { describeFinding } from '../doctor/finding.ts';
import { readSettings } from '../settings/read-settings.ts';
import { type ContestFlags, storageOf } from './contest-files.ts';

export async function runDoctor(flags: ContestFlags): Promise<void> {
  const setUp = {
    settingsFile: flags.settings,
    settings: await readSettings(flags.settings),
    storage: storageOf(flags),
    env: process.env,
    now: systemClock.now(),
  };
  const found = { ok: 0, warn: 0, FAIL: 0 };
  await examine(setUp, (subject, finding) => {
    found[finding.level]++;
    console.log(describeFinding(subject, finding));
  });
  const summary = `\n${plural(found.FAIL, 'failure')}, ${plural(found.warn, 'warning')}.`;
  if (found.FAIL > 0) throw new StartupError(summary);
  console.log(summary);
}
