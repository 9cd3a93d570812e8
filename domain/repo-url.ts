import { unwrapPasted } from './text/pasted.ts';

export interface RepoName {
  owner: string;
  repo: string;
}

/** Lenient about hyphens and underscores, which old and managed accounts have. */
export const GITHUB_LOGIN = /^[a-z\d][\w-]{0,38}$/i;
const REPO = /^(?!\.+$)[\w.-]{1,100}$/;

/** First segments that are pages of GitHub's own. */
const SITE_ROUTES = new Set(
  `about account advisories apps codespaces collections contact copilot customer-stories dashboard
  enterprise enterprises events explore features gist issues join login logout marketplace new
  notifications organizations orgs pricing pulls readme resources search security sessions settings
  signup site solutions sponsors stars team topics trending user-attachments users`.split(/\s+/),
);

const SCHEME = /^(?:(?:git\+)?(?:https?|ssh|git):)?\/\//i;
/** A port is followed by two more segments; otherwise the digits are an owner, as in SSH's form. */
const HOST = /^(?:[^/\\?#@]+@)?(?:www\.|ssh\.)?github\.com\.?(?::\d+(?=\/[^/]+\/[^/])|:|(?=\/))/i;
const SHORTHAND = /^(?:github:|@)?([^/]+\/[^/#@]+)\/?(?:[#@].*)?$/i;
const CLONE_COMMAND = /^(?:[$>%]\s*)?(?:git\s+clone|gh\s+repo\s+clone)\s+(.*)$/is;
const OPTION_WITH_VALUE = /^(?:-[bcjou]|--(?:branch|config|depth|filter|jobs|origin))$/;

function addressIn(text: string): string {
  const words = CLONE_COMMAND.exec(text)?.[1]?.split(/\s+/);
  if (!words) return text;
  const isOption = (word: string, at: number): boolean =>
    word.startsWith('-') || word === '\\' || OPTION_WITH_VALUE.test(words[at - 1] ?? '');
  return unwrapPasted(words.find((word, at) => !isOption(word, at)) ?? '');
}

function pathIn(address: string): string | undefined {
  const bare = address.replace(SCHEME, '');
  if (HOST.test(bare)) return bare.replace(HOST, '').split(/[?#]/)[0];
  return bare === address ? SHORTHAND.exec(address)?.[1] : undefined;
}

/** Whether GitHub could have a repository of this name. */
export function isRepoName({ owner, repo }: RepoName): boolean {
  return GITHUB_LOGIN.test(owner) && !SITE_ROUTES.has(owner.toLowerCase()) && REPO.test(repo);
}

/** The GitHub repository that pasted text names, in the case that it was typed in. */
export function parseRepoUrl(text: string): RepoName | null {
  const address = addressIn(unwrapPasted(text.normalize('NFKC')));
  if (/\s/.test(address)) return null;
  const [owner = '', name = ''] = pathIn(address)?.split('/').filter(Boolean) ?? [];
  const found = { owner, repo: name.replace(/(?:\.git)?(?:@.*|(?:%20)+)?$/i, '') };
  return isRepoName(found) ? found : null;
}
