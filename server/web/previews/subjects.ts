import { and, eq } from 'drizzle-orm';
import { id as uuid } from '#domain/api/fields.ts';
import { INFO_PAGES, isInfoPage } from '#domain/contest/brand.ts';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { postIdOf } from '#domain/feed/post.ts';
import {
  infoPagePath,
  PAGE_PATHS,
  postPath,
  profilePath,
  projectPath,
} from '#domain/web/page-paths.ts';
import { drawCover } from '#server/building/covers/draw.ts';
import { findProjectRow } from '#server/building/projects/project-row.ts';
import { readBrand, readBrandImage, readLook } from '#server/contest/branding/read-brand.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { readPosts } from '#server/feed/posts/read-posts.ts';
import { drawAvatar } from '#server/people/avatars/draw.ts';
import { isListed, isUser, type UserRow } from '#server/people/profiles/find-user.ts';
import { pictures, users } from '#server/people/profiles/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readWinners } from '#server/scoring/awards/winners.ts';

/** Image files in any format: one to fill the card, and perhaps an avatar to lay over it. */
export interface Layers {
  ground: Uint8Array;
  avatar?: Uint8Array;
}

interface Subject {
  type: 'profile' | 'website' | 'article';
  title: string;
  /** May be empty. */
  description: string;
  path: string;
  /** Names the subject in its image's address. */
  key: string;
  /** Changes when the image does: unfurlers keep an image by its address. */
  imageVersion: string;
  layers(): Promise<Layers>;
}

export type SubjectKind = keyof typeof SUBJECTS;

/** Each finds nothing for what is deleted, hidden or banned, or belongs to someone who is. */
export const SUBJECTS = {
  users: findPerson,
  projects: findProject,
  posts: findPost,
  contest: findOwnPage,
  winners: findWinners,
};

async function listedUser(db: Db, key: string): Promise<UserRow | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(isUser(key), isListed));
  return user;
}

async function uploaded(db: Db, id: string | null | undefined): Promise<Uint8Array | undefined> {
  if (!id) return undefined;
  const [upload] = await db.select({ webp: uploads.webp }).from(uploads).where(eq(uploads.id, id));
  return upload?.webp ?? undefined;
}

async function portraitOf(db: Db, user: UserRow): Promise<Layers> {
  const own = await db.select().from(pictures).where(eq(pictures.userId, user.id));
  const picture = (wanted: string) => own.find(({ kind }) => kind === wanted)?.webp;
  const seed = /([\w-]+)\.svg$/.exec(user.avatar)?.[1] ?? user.username;
  return {
    ground: picture('banner') ?? Buffer.from(drawCover(Number.parseInt(user.id.slice(0, 4), 16))),
    avatar: picture('avatar') ?? Buffer.from(drawAvatar(seed)),
  };
}

/** One of the organiser's pages or, under `home`, the first screen once it has a look of its own. */
async function findOwnPage(db: Db, key: string): Promise<Subject | undefined> {
  const { name, accent, logoId, heroId } = await readLook(db);
  const isPage = isInfoPage(key) && (await readBrand(db)).pages.includes(key);
  if (!isPage && !(key === 'home' && (name || accent || logoId || heroId))) return undefined;
  const { title, description } = readPageTexts(await readContestRow(db));
  return {
    type: 'website',
    ...(isPage
      ? { title: INFO_PAGES[key], description: '', path: infoPagePath(key) }
      : { title, description, path: PAGE_PATHS.contest }),
    key,
    imageVersion: String(heroId),
    layers: async () => ({
      ground: (await readBrandImage(db, heroId)) ?? Buffer.from(drawCover(0)),
    }),
  };
}

async function findPerson(db: Db, key: string): Promise<Subject | undefined> {
  const user = await listedUser(db, key);
  if (!user) return undefined;
  return {
    type: 'profile',
    title: `${user.nickname} (@${user.username})`,
    description: user.shortIntro,
    path: profilePath(user.username),
    key: user.id,
    imageVersion: `${user.avatar} ${user.banner}`,
    layers: () => portraitOf(db, user),
  };
}

async function findProject(db: Db, name: string): Promise<Subject | undefined> {
  const project = await findProjectRow(db, name);
  if (!project || project.banned || !(await listedUser(db, project.ownerId))) return undefined;
  return {
    type: 'website',
    title: project.title,
    description: project.introduction,
    path: projectPath(project.projectName),
    key: project.projectName,
    imageVersion: String(project.coverImageId),
    layers: async () => ({
      ground: (await uploaded(db, project.coverImageId)) ?? Buffer.from(drawCover(project.id)),
    }),
  };
}

async function findPost(db: Db, slug: string): Promise<Subject | undefined> {
  const id = uuid.safeParse(postIdOf(slug)).data;
  const [post] = id ? await readPosts(db, [id], undefined) : [];
  const author = post && (await listedUser(db, post.user.id));
  if (!post || !author) return undefined;
  return {
    type: 'article',
    title: post.title || `A post by ${author.nickname}`,
    description: post.content,
    path: postPath(author.username, post.slug),
    key: post.id,
    imageVersion: `${author.avatar} ${author.banner}`,
    async layers() {
      const ground = await uploaded(db, post.images[0]?.id);
      return ground ? { ground } : portraitOf(db, author);
    },
  };
}

/** The picture is that of the first project that won, or else of the first person. */
async function findWinners(db: Db): Promise<Subject | undefined> {
  const { published_at, data } = await readWinners(db);
  if (data.length === 0) return undefined;
  const lines = data.flatMap(({ name, project, people }) => {
    const winner = project?.title ?? people.map(({ nickname }) => nickname).join(', ');
    return published_at ? (winner ? `${name}: ${winner}` : []) : name;
  });
  const project = data.find((award) => award.project)?.project;
  const [person] = data.flatMap(({ people }) => people);
  const first =
    (project && (await findProject(db, project.project_name))) ??
    (person && (await findPerson(db, person.id)));
  return {
    type: 'website',
    title: published_at ? 'Winners' : 'Awards',
    description: lines.join(' · '),
    path: PAGE_PATHS.winners,
    key: 'all',
    imageVersion: `${first?.key} ${first?.imageVersion}`,
    layers: first?.layers ?? (async () => ({ ground: Buffer.from(drawCover(0)) })),
  };
}
