import { eq } from 'drizzle-orm';
import type { Project } from '#domain/api/types.ts';
import { inWords } from '#domain/people/notifications.ts';
import { users } from '#server/people/profiles/tables.ts';
import { client } from './client.ts';
import { IN_PROCESS_URL } from './in-process.ts';
import { plain } from './pictures.ts';
import { answer, boundProject, ok, submit } from './projects.ts';
import { useScoring } from './scoring.ts';

/** People who go by their usernames, and their projects, all called Kiln. */
export function useTeams() {
  const { app, newBuilder } = useScoring();
  const visitor = client(IN_PROCESS_URL, undefined, (request) => app.fetch(request));

  async function named(user: Awaited<ReturnType<typeof app.signIn>>, username: string) {
    await app.db.update(users).set({ username, nickname: username }).where(eq(users.id, user.id));
    return { ...user, username };
  }
  type User = Awaited<ReturnType<typeof named>>;

  async function teamOf(owner: User, mates: User[] = []): Promise<Project> {
    const project = await boundProject(owner, { teammates: mates.map(({ username }) => username) });
    for (const mate of mates) await ok(answer(mate, project));
    return owner.read(`/api/projects/${project.project_name}`);
  }

  return {
    app,
    visitor,
    teamOf,
    person: async (username: string) => named(await app.signIn(), username),
    builder: async (username: string) => named(await newBuilder(username), username),
    entryOf: async (owner: User, mates?: User[]): Promise<Project> =>
      ok(submit(owner, await teamOf(owner, mates))),
    told: async (user: User): Promise<string[]> =>
      (await user.read('/api/notifications')).data.map((row) => inWords(row).text),
    async upload(user: User): Promise<string> {
      const raw = new Uint8Array(await plain().png().toBuffer());
      return (await ok(user.send('POST', '/api/uploads', { raw }))).id;
    },
    isServed: async (id: string) =>
      (await visitor.send('GET', `/uploads/${id}.webp`)).status === 200,
  };
}
