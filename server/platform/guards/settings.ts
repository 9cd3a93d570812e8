import { StartupError } from '../startup-error.ts';
import { isProxyRule } from './client-address.ts';

export interface GuardSettings {
  /** Whose `X-Forwarded-For` is believed: addresses, CIDR ranges, `loopback` or `private`. */
  trustedProxies: readonly string[];
  /** Multiplies every rate limit, and the live streams of one address. `Infinity` lifts them. */
  rateLimitFactor: number;
  /** In one process. */
  maxLiveStreams: number;
  /** What one user's stored images may add up to. */
  uploadQuotaMb: number;
  /** The bearer token that reads `/metrics`. Without one, nobody can. */
  metricsToken: string | undefined;
}

const DEFAULTS: GuardSettings = {
  trustedProxies: ['loopback'],
  rateLimitFactor: 1,
  maxLiveStreams: 5000,
  uploadQuotaMb: 100,
  metricsToken: undefined,
};

/** For the demo, where everyone comes from one address. */
export const NO_RATE_LIMITS: Partial<GuardSettings> = { rateLimitFactor: Infinity };

export function guardsOf({ guards }: { guards?: Partial<GuardSettings> }): GuardSettings {
  const given = Object.entries(guards ?? {}).filter(([, value]) => value !== undefined);
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

const MIN_TOKEN_LENGTH = 16;

/** Only what the environment sets. */
export function guardSettingsIn(env: NodeJS.ProcessEnv): Partial<GuardSettings> {
  const metricsToken = env.METRICS_TOKEN?.trim() || undefined;
  if (metricsToken && (metricsToken.length < MIN_TOKEN_LENGTH || /\s/.test(metricsToken))) {
    throw new StartupError(
      `METRICS_TOKEN must be at least ${MIN_TOKEN_LENGTH} characters, with no spaces.`,
    );
  }
  return {
    trustedProxies: proxiesIn(env),
    rateLimitFactor: numberIn(env, 'RATE_LIMIT_FACTOR'),
    maxLiveStreams: numberIn(env, 'MAX_LIVE_STREAMS'),
    uploadQuotaMb: numberIn(env, 'UPLOAD_QUOTA_MB'),
    metricsToken,
  };
}

function numberIn(env: NodeJS.ProcessEnv, name: string): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  if (!(Number(text) > 0)) throw new StartupError(`${name} must be a number above 0.`);
  return Number(text);
}

function proxiesIn(env: NodeJS.ProcessEnv): string[] | undefined {
  const rules = env.TRUSTED_PROXIES?.toLowerCase().match(/[^\s,]+/g);
  if (!rules) return undefined;
  if (rules.join() === 'none') return [];
  const wrong = rules.find((rule) => !isProxyRule(rule));
  if (wrong) {
    const forms = 'addresses, CIDR ranges, "loopback" or "private", or be "none"';
    throw new StartupError(`TRUSTED_PROXIES has "${wrong}". It must list ${forms}.`);
  }
  return rules;
}
