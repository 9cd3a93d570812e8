import {
  type DestinationStream,
  destination,
  type Logger,
  levels,
  pino,
  stdTimeFunctions,
} from 'pino';
import { describeError, MIN_SECRET_LENGTH, redactUrls } from '#server/platform/redact.ts';
import { StartupError } from '#server/platform/startup-error.ts';

const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSPHRASE|_KEY$/;

/** An error's other fields are dropped: they can hold a request with its headers. */
function serializeError(error: unknown): object {
  const { name, stack } = error instanceof Error ? error : new Error();
  const frames = stack?.match(/^ {4}at .+:\d+:\d+\)?$/gm)?.map((frame) => frame.trim());
  return { type: name, message: describeError(error), stack: frames };
}

/**
 * JSON lines on stderr, at `LOG_LEVEL` or else at `level`. Each line loses the environment's
 * secrets and all of a URL but its host, whoever wrote it.
 */
export function createLogger(
  env: NodeJS.ProcessEnv,
  level: 'info' | 'warn' = 'info',
  output: DestinationStream = destination({ fd: process.stderr.fd, sync: true }),
): Logger {
  const chosen = env.LOG_LEVEL?.trim().toLowerCase() || level;
  const known = [...Object.keys(levels.values), 'silent'];
  if (!known.includes(chosen)) {
    throw new StartupError(`LOG_LEVEL must be one of: ${known.join(', ')}.`);
  }
  const secrets = Object.entries(env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && value.trim().length >= MIN_SECRET_LENGTH
      ? JSON.stringify(value.trim()).slice(1, -1)
      : [],
  );
  const redact = (line: string): string =>
    redactUrls(secrets.reduce((text, secret) => text.replaceAll(secret, '[secret]'), line));
  return pino(
    {
      level: chosen,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: serializeError },
      hooks: { streamWrite: redact },
    },
    output,
  );
}
