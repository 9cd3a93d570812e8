import { and, eq, isNotNull, sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  primaryKey,
  smallint,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Project } from '#domain/api/types.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { address, epochMs, instant, schema } from '#server/platform/db/columns.ts';
import { pools } from '#server/points/staking/tables.ts';
import { repos } from '../repos/tables.ts';

/** Whatever changes a project or the rows that hang on it first takes `lockProject`. */
export const projects = schema.table(
  'projects',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    ownerId: userRef().notNull(),
    /** Made by the owner's device, so that a request that is sent twice creates one project. */
    clientId: uuid(),
    /** Always in lower case, and never changed. */
    projectName: text().notNull().unique(),
    title: text().notNull(),
    introduction: text().notNull().default(''),
    /** Markdown. */
    story: text().notNull().default(''),
    /** Uploads, as the cover is. */
    screenshotIds: uuid().array().notNull().default([]),
    demoUrl: text(),
    slidesUrl: text(),
    tags: jsonb().$type<{ name: string; display_name: string }[]>().notNull().default([]),
    /** An upload of whoever chose it. */
    coverImageId: uuid(),
    videoUrl: text(),
    /** `projectSearchText` of this row: write it whenever a part of that changes. */
    searchText: text().notNull(),
    /** The key of its pool. It cannot change once the project is submitted. */
    wallet: address().unique(),
    trackId: integer(),
    submittedAt: epochMs(),
    withdrawnAt: instant(),
    /** When it last changed owners as a submitted project. */
    handedOverAt: instant(),
    /** An organiser lets it be submitted after submissions have closed. */
    isLetInLate: boolean().notNull().default(false),
    /** After changing this or `buildIndex`, call `orderPoolSync`. */
    banned: boolean().notNull().default(false),
    /** Newest first. */
    weeklyScores: doublePrecision().array().notNull().default([]),
    buildIndex: doublePrecision().notNull().default(0),
    /** The key of the recommended order. */
    activeScore: integer().notNull().default(0),
    version: integer().notNull().default(1),
    createdAt: epochMs().notNull(),
  },
  (project) => {
    const submitted = sql`submitted_at is not null`;
    return [
      index().on(project.createdAt, project.id),
      unique('projects_client_id').on(project.ownerId, project.clientId),
      index('projects_submitted').on(project.submittedAt, project.id).where(submitted),
      index('projects_screenshots').using('gin', project.screenshotIds),
      index('projects_covers').on(project.coverImageId).where(sql`cover_image_id is not null`),
    ];
  },
);

export type ProjectRow = typeof projects.$inferSelect;

const projectId = () =>
  integer()
    .notNull()
    .references(() => projects.id, { onDelete: 'cascade' });

/** A submitted project as it was before its first edit after the deadline. */
export const projectSnapshots = schema.table(
  'project_snapshots',
  {
    projectId: projectId().primaryKey(),
    takenAt: epochMs().notNull(),
    content: jsonb().$type<Partial<Project>>().notNull(),
    /** The uploads that `content` shows. */
    imageIds: uuid().array().notNull(),
  },
  (snapshot) => [index().using('gin', snapshot.imageIds)],
);

/** Any project may link a repository, and one at a time holds it as verified. */
export const projectRepos = schema.table(
  'project_repos',
  {
    projectId: projectId(),
    repoId: bigint({ mode: 'number' })
      .notNull()
      .references(() => repos.id),
    verifiedAt: instant(),
  },
  (link) => [
    primaryKey({ columns: [link.projectId, link.repoId] }),
    uniqueIndex('project_repos_verified').on(link.repoId).where(sql`verified_at is not null`),
  ],
);

/** Likewise for a contract. */
export const projectContracts = schema.table(
  'project_contracts',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    projectId: projectId(),
    address: address().notNull(),
    verifiedAt: instant(),
  },
  (link) => [
    unique('project_contracts_linked').on(link.projectId, link.address),
    uniqueIndex('project_contracts_verified').on(link.address).where(sql`verified_at is not null`),
  ],
);

/** Those who have accepted. */
export const projectTeammates = schema.table(
  'project_teammates',
  {
    projectId: projectId(),
    userId: userRef().notNull(),
    /** In the owner's list, from 0. */
    place: smallint().notNull(),
  },
  (teammate) => [primaryKey({ columns: [teammate.projectId, teammate.userId] })],
);

/** Those who have yet to answer. They count for nothing, and only the team is shown them. */
export const teamInvitations = schema.table(
  'team_invitations',
  { projectId: projectId(), userId: userRef().notNull(), place: smallint().notNull() },
  (invited) => [
    primaryKey({ columns: [invited.projectId, invited.userId] }),
    index().on(invited.userId),
  ],
);

/** Whoever has left, or was taken off, a submitted project's team. They never count as outsiders. */
export const pastTeammates = schema.table(
  'past_teammates',
  {
    projectId: projectId(),
    userId: userRef().notNull(),
  },
  (teammate) => [primaryKey({ columns: [teammate.projectId, teammate.userId] })],
);

/** Likewise for a wallet that has parted from a teammate's account. */
export const pastTeamWallets = schema.table(
  'past_team_wallets',
  { projectId: projectId(), address: address().notNull() },
  (wallet) => [primaryKey({ columns: [wallet.projectId, wallet.address] })],
);

/** The last time that a project gave up a verified repository, or had it taken away. */
export const repoReleases = schema.table(
  'repo_releases',
  {
    /** No foreign key: a release outlasts the repository's row, which deleting an account erases. */
    repoId: bigint({ mode: 'number' }).notNull(),
    projectId: projectId(),
    releasedAt: epochMs().notNull(),
    /** Then the project keeps nothing of it, and the row goes when the next one takes it. */
    isByOrganiser: boolean().notNull(),
  },
  (release) => [primaryKey({ columns: [release.repoId, release.projectId] })],
);

export const officialTags = schema.table('official_tags', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull().unique(),
  icon: text().notNull(),
  /** The kind of proof that earns it. Without one, only the organiser awards it. */
  earnedBy: text().$type<'contract' | 'repo'>(),
});

export const awardedTags = schema.table(
  'awarded_tags',
  {
    projectId: projectId(),
    tagId: integer()
      .notNull()
      .references(() => officialTags.id, { onDelete: 'cascade' }),
  },
  (award) => [primaryKey({ columns: [award.projectId, award.tagId] })],
);

export const bindingNonces = schema.table(
  'binding_nonces',
  { nonce: text().primaryKey(), projectId: projectId(), expiresAt: instant().notNull() },
  (nonce) => [index().on(nonce.expiresAt)],
);

export const isSubmitted = isNotNull(projects.submittedAt);

export const isUndeleted = sql`${projects.projectName} <> 'deleted--' || ${projects.id}`;

/** Banned or withdrawn: its pool earns nothing, and it counts for nobody's index or missions. */
export const isClosed = sql<boolean>`(${projects.banned} or ${projects.withdrawnAt} is not null)`;

/** Joins a submitted project to its pool. */
export const projectPool = and(
  eq(pools.kind, POOL_KIND.project),
  eq(pools.address, projects.wallet),
  isSubmitted,
);
