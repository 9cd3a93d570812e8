import { and, eq, inArray, not, type SQL, sql } from 'drizzle-orm';
import type { Post } from '#domain/api/types.ts';
import { embedsOf, postSlug } from '#domain/feed/post.ts';
import { projects } from '#server/building/projects/tables.ts';
import { readAuthors } from '#server/people/profiles/authors.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { type ImageSize, toImage } from '#server/people/uploads/image.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { comments } from '../comments/tables.ts';
import { likes } from '../likes/tables.ts';
import { editedAtOf } from './edits.ts';
import { requireLive } from './post-row.ts';
import { isTakenDown, posts } from './tables.ts';
import { currentTopics, findTopic } from './topics.ts';

const MAX_OWN_COMMENTS = 100;

const images = sql<ImageSize[] | null>`(
  select json_agg(
    json_build_object('id', ${uploads.id}, 'width', ${uploads.width}, 'height', ${uploads.height})
    order by ${uploads.place}
  ) from ${uploads} where ${uploads.postId} = ${posts.id}
)`;

function commentsBy(userId: string): SQL<string[]> {
  return sql`to_json(array(
    select ${comments.id} from ${comments}
    where ${comments.postId} = ${posts.id} and ${comments.userId} = ${userId}
      and not ${comments.isDeleted} and not ${comments.isHidden}
    order by ${comments.serial} desc limit ${MAX_OWN_COMMENTS}
  ))`;
}

/** Those of these posts that are neither deleted nor withheld, in the order given, in two queries. */
export async function readPosts(
  db: Db,
  ids: string[],
  viewerId: string | undefined,
): Promise<Post[]> {
  // One statement, so that `version` is true of the counts and of the viewer's part in them.
  const rows = await db
    .select({
      post: posts,
      author: authorColumns,
      project: { project_name: projects.projectName, project_title: projects.title },
      like: likes,
      images,
      topics: currentTopics,
      ownComments: viewerId ? commentsBy(viewerId) : sql<null>`null`,
    })
    .from(posts)
    .innerJoin(users, eq(users.id, posts.userId))
    .leftJoin(projects, eq(projects.id, posts.projectId))
    .leftJoin(
      likes,
      and(eq(likes.postId, posts.id), viewerId ? eq(likes.userId, viewerId) : sql`false`),
    )
    .where(and(inArray(posts.id, ids), eq(posts.isDeleted, false), not(isTakenDown)));
  rows.sort((a, b) => ids.indexOf(a.post.id) - ids.indexOf(b.post.id));
  const authorOf = await readAuthors(db, rows);

  return rows.map(({ post, author, project, like, images, topics, ownComments }) => ({
    id: post.id,
    slug: postSlug(post.title, post.id),
    type: post.type,
    ...(post.announcement && { announcement: post.announcement }),
    title: post.title,
    content: post.content,
    images: (images ?? []).map(toImage),
    embeds: embedsOf(post.content),
    topic: findTopic(topics, post.topic) ?? null,
    related_entity: project,
    user: authorOf(author),
    is_liked: like?.isLiked ?? false,
    like_cnt: post.likeCount,
    like_stamp: like?.stamp ?? 0,
    version: post.version,
    comment_cnt: post.commentCount,
    own_comment_ids: ownComments ?? [],
    created_at: new Date(post.createdAt).toISOString(),
    edited_at: editedAtOf(post),
  }));
}

/** Answers 404 or 410 unless the post is there. */
export async function requirePost(db: Db, id: string): Promise<void> {
  const [post] = await db
    .select({ isDeleted: posts.isDeleted, isTakenDown, version: posts.version })
    .from(posts)
    .where(eq(posts.id, id));
  requireLive(post);
}

export async function readPost(db: Db, id: string, viewerId: string | undefined): Promise<Post> {
  const [post] = await readPosts(db, [id], viewerId);
  if (post) return post;
  await requirePost(db, id);
  // It arrived between the two statements.
  return readPost(db, id, viewerId);
}
