import type { InputOf, Project } from '../api/types.ts';
import { said, t } from '../language/t.ts';
import { formatCount } from '../text/display.ts';
import { isBlank } from '../text/invisible.ts';
import { isWithin, tidyText, tidyTitle } from '../text/text.ts';
import { hasMistypedAddress, parseContractAddress } from '../text/wallet-address.ts';
import { parseWebLink } from '../text/web-link.ts';
import { isSameName } from './builder-search.ts';
import type { CreateProgress, ProjectDraft } from './journey.ts';
import {
  MAX_CONTRACTS,
  MAX_INTRODUCTION,
  MAX_PROJECT_TITLE,
  MAX_SCREENSHOTS,
  MAX_STORY,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  MAX_TEAMMATES,
} from './project.ts';
import { listedNames } from './team.ts';

export type ProjectContent = Omit<InputOf<'POST /api/my-projects'>['body'], 'client_id' | 'base'>;

/** By the field of the request that is at fault. */
export type ContentProblems = Partial<Record<keyof ProjectContent, string>>;

export const EMPTY_PROJECT: ProjectDraft = {
  title: '',
  introduction: '',
  tags: '',
  cover: null,
  repos: [],
  repoUrl: '',
  videoUrl: '',
  contracts: '',
  teammates: '',
  story: '',
  screenshots: [],
  demoUrl: '',
  slidesUrl: '',
};

export function firstDraft({ mode, repo, title }: CreateProgress): ProjectDraft {
  if (mode === 'blank' || !repo) return { ...EMPTY_PROJECT, title };
  const tags = repo.topics.filter((topic) => isWithin(topic, MAX_TAG_LENGTH)).slice(0, MAX_TAGS);
  return {
    ...EMPTY_PROJECT,
    title: repo.name,
    introduction: repo.description,
    tags: tags.join(', '),
    repos: [repo],
  };
}

export function draftOf(project: Project): ProjectDraft {
  const { title, introduction, repos, cover_image_id: id, cover_image_url: url } = project;
  return {
    title,
    introduction,
    story: project.story ?? '',
    screenshots: project.screenshots ?? [],
    demoUrl: project.demo_url ?? '',
    slidesUrl: project.slides_url ?? '',
    tags: project.tags.map((tag) => tag.display_name).join(', '),
    cover: id ? { id, url } : null,
    repos,
    repoUrl: '',
    videoUrl: project.files[0]?.url ?? '',
    contracts: project.on_chain_links.map((link) => link.address).join('\n'),
    teammates: listedNames(project)
      .map((name) => `@${name}`)
      .join(', '),
  };
}

/** The contracts that a project cannot give up. The editor shows them apart from those it lets change. */
export function keptContracts({ submitted_at, on_chain_links }: Project): string[] {
  return on_chain_links.flatMap((link) => (submitted_at && link.is_verified ? link.address : []));
}

export function withoutContracts(draft: ProjectDraft, kept: string[]): ProjectDraft {
  const typed = words(draft.contracts);
  const others = typed.filter(
    (text) => !kept.some((own) => same(own, parseContractAddress(text) ?? '')),
  );
  return others.length === typed.length ? draft : { ...draft, contracts: others.join('\n') };
}

export function withContracts(draft: ProjectDraft, kept: string[]): ProjectDraft {
  return { ...draft, contracts: [...kept, withoutContracts(draft, kept).contracts].join('\n') };
}

/** Splits at any script's comma or semicolon and at line ends, and drops repeats. */
function items(text: string, separator = /[\n,;，、；،]/): string[] {
  const all = text.split(separator).flatMap((item) => (isBlank(item) ? [] : item.trim()));
  return all.filter((item, at) => all.findIndex((other) => isSameName(item, other)) === at);
}

function same(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function words(text: string): string[] {
  return items(text, /[\s,;，、；،]/);
}

/** A `#` before a word starts a tag, also in `#defi#tips`. That of `C#` does not. */
function tagsIn(text: string): string[] {
  const hashtags = /(?<=^|[\s,;，、；،])[#＃][^\s,;，、；،]*/g;
  return items(text.replace(hashtags, (run) => run.replace(/^[#＃]+|[#＃]+(?=\p{L})/gu, ',')));
}

export function contentOf(draft: ProjectDraft): ProjectContent {
  return {
    title: tidyTitle(draft.title),
    introduction: tidyText(draft.introduction),
    story: tidyText(draft.story ?? ''),
    screenshot_ids: draft.screenshots?.map(({ id }) => id) ?? [],
    demo_url: tidyText(draft.demoUrl ?? '') || null,
    slides_url: tidyText(draft.slidesUrl ?? '') || null,
    tags: tagsIn(draft.tags).map((tag) => ({ name: tidyTitle(tag) })),
    cover_image_id: draft.cover?.id ?? null,
    repo_ids: draft.repos.map((repo) => repo.id),
    video_url: tidyText(draft.videoUrl) || null,
    on_chain_links: words(draft.contracts).map((address) => ({ address })),
    teammates: words(draft.teammates),
  };
}

/** What the server would refuse, as far as that can be told without it. */
export function problemsOf(content: ProjectContent): ContentProblems {
  const { title, introduction = '', tags = [], video_url, teammates = [] } = content;
  const { story = '', screenshot_ids = [], demo_url, slides_url } = content;
  const links = content.on_chain_links ?? [];
  const longTag = tags.find(({ name }) => !isWithin(name, MAX_TAG_LENGTH));
  const badLink = links.find(({ address }) => !parseContractAddress(address));
  const mistyped = links.find(({ address }) => hasMistypedAddress(address));
  const checks: [keyof ProjectContent, unknown, string][] = [
    ['title', title === '', t('Project name is required.')],
    [
      'title',
      !isWithin(title, MAX_PROJECT_TITLE),
      t('Use at most {max} characters.', { max: MAX_PROJECT_TITLE }),
    ],
    [
      'introduction',
      !isWithin(introduction, MAX_INTRODUCTION),
      t('Use at most {max} characters.', { max: MAX_INTRODUCTION }),
    ],
    [
      'story',
      !isWithin(story, MAX_STORY),
      t('Use at most {max} characters.', { max: formatCount(MAX_STORY) }),
    ],
    [
      'screenshot_ids',
      screenshot_ids.length > MAX_SCREENSHOTS,
      t('Keep at most {max}.', { max: MAX_SCREENSHOTS }),
    ],
    ['demo_url', demo_url && !parseWebLink(demo_url), t('Enter a link, such as example.org.')],
    [
      'slides_url',
      slides_url && !parseWebLink(slides_url),
      t('Enter a link, such as example.org.'),
    ],
    ['tags', tags.length > MAX_TAGS, t('Use at most {max} tags.', { max: MAX_TAGS })],
    [
      'tags',
      longTag,
      t('“{name}” is longer than {max} characters.', { name: longTag?.name, max: MAX_TAG_LENGTH }),
    ],
    [
      'video_url',
      video_url && !parseWebLink(video_url),
      t('Enter a link, such as example.org/demo.'),
    ],
    [
      'on_chain_links',
      links.length > MAX_CONTRACTS,
      t('List at most {max} contracts.', { max: MAX_CONTRACTS }),
    ],
    [
      'on_chain_links',
      badLink,
      t('“{address}” is not a contract address.', { address: badLink?.address }),
    ],
    [
      'on_chain_links',
      mistyped,
      said('“{text}” has a typing mistake: its capitals do not match its checksum.', {
        text: mistyped?.address,
      }),
    ],
    [
      'teammates',
      teammates.length > MAX_TEAMMATES,
      t('List at most {max} teammates.', { max: MAX_TEAMMATES }),
    ],
  ];
  return Object.fromEntries(
    checks.flatMap(([field, broken, sentence]) => (broken ? [[field, sentence]] : [])),
  );
}
