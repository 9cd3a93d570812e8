import { StartupError } from '../startup-error.ts';

export interface GitHubSettings {
  /** Neither address ends in a slash. */
  apiUrl: string;
  /** A path alone if GitHub's pages are served by this site, as the stand-in's are. */
  webUrl: string;
  token?: string;
  oauth?: { clientId: string; clientSecret: string };
  /** In place of the network. */
  fetch?: typeof fetch;
  /** False where asking again is cheaper than keeping ETags. */
  keepsReplies?: boolean;
}

function addressIn(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new StartupError(`${name} must be an address that starts with https:// or http://.`);
  }
  return new URL(text).href.replace(/\/+$/, '');
}

/** Undefined unless `GITHUB_API_URL` is set. */
export function githubSettingsIn(env: NodeJS.ProcessEnv): GitHubSettings | undefined {
  const apiUrl = addressIn(env, 'GITHUB_API_URL');
  if (!apiUrl) return undefined;
  const clientId = env.GITHUB_CLIENT_ID?.trim();
  const clientSecret = env.GITHUB_CLIENT_SECRET?.trim();
  if (!clientId !== !clientSecret) {
    throw new StartupError('Set both GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET, or neither.');
  }
  return {
    apiUrl,
    webUrl: addressIn(env, 'GITHUB_WEB_URL') ?? new URL(apiUrl).origin.replace('//api.', '//'),
    token: env.GITHUB_TOKEN?.trim() || undefined,
    oauth: clientId && clientSecret ? { clientId, clientSecret } : undefined,
  };
}
