import { withoutInvisible } from '#domain/text/invisible.ts';
import { type GitHubSettings, githubSettingsIn } from '#server/platform/github/settings.ts';
import { type GuardSettings, guardSettingsIn } from '#server/platform/guards/settings.ts';
import { type MailSettings, mailSettingsIn } from '#server/platform/mail/settings.ts';
import { SettingsError } from '#server/platform/startup-error.ts';
import { webAddress } from './fields.ts';
import type { Settings } from './schema.ts';

export const PASSWORD_VARIABLE = 'BUILDSTAKE_KEYSTORE_PASSWORD';
export const ORGANISER_PASSWORD_VARIABLE = 'BUILDSTAKE_ORGANISER_PASSWORD';
const RPC_VARIABLE = 'BUILDSTAKE_RPC_URLS';

export function secretIn(env: NodeJS.ProcessEnv, variable: string): string | undefined {
  // A file of variables that was saved on Windows leaves a carriage return on each.
  return env[variable]?.replace(/[\r\n]+$/, '') || undefined;
}

export function passwordIn(env: NodeJS.ProcessEnv): string {
  const password = secretIn(env, PASSWORD_VARIABLE);
  if (!password) {
    throw new SettingsError(`Set ${PASSWORD_VARIABLE} to the password of the operator’s keystore.`);
  }
  return password;
}

export function databaseUrlIn(env: NodeJS.ProcessEnv): string | undefined {
  const url = env.DATABASE_URL?.trim();
  if (url && !/^postgres(ql)?:\/\//i.test(url)) {
    throw new SettingsError('DATABASE_URL must look like postgres://user:password@host/database.');
  }
  return url || undefined;
}

const rpcListIn = (env: NodeJS.ProcessEnv): string[] =>
  withoutInvisible(env[RPC_VARIABLE] ?? '').match(/[^\s,]+/g) ?? [];

/** The environment's list takes the place of the file's. */
export function chainIn(env: NodeJS.ProcessEnv, { chain }: Settings): Settings['chain'] {
  const given = rpcListIn(env);
  const faulty = given.findIndex((url) => !webAddress.safeParse(url).success);
  if (faulty >= 0) {
    throw new SettingsError(
      `Address ${faulty + 1} in ${RPC_VARIABLE} must start with https:// or http://.`,
    );
  }
  const rpcUrls = given.length > 0 ? given : chain.rpcUrls;
  if (rpcUrls.length === 0) {
    throw new SettingsError(`List an RPC address in chain.rpc_urls or in ${RPC_VARIABLE}.`);
  }
  return { ...chain, rpcUrls };
}

export function githubIn(env: NodeJS.ProcessEnv): GitHubSettings {
  const GITHUB_API_URL = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
  return githubSettingsIn({ ...env, GITHUB_API_URL }) as GitHubSettings;
}

/** `TRUSTED_PROXIES` takes the place of the file's list. */
export function guardsIn(env: NodeJS.ProcessEnv, { server }: Settings): Partial<GuardSettings> {
  const given = guardSettingsIn(env);
  return { ...given, trustedProxies: given.trustedProxies ?? server.trusted_proxies };
}

/** Each variable takes the place of the file's value. */
export function mailIn(env: NodeJS.ProcessEnv, { mail }: Settings): MailSettings | undefined {
  return mailSettingsIn({
    SMTP_URL: env.SMTP_URL?.trim() || (mail.smtp_url ?? undefined),
    MAIL_FROM: env.MAIL_FROM?.trim() || (mail.from ?? undefined),
  });
}
