// Each flow is cut at each of its requests in turn, then taken up again from the log alone.
import { describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { provideJoin } from '#src/actions/contest/join/join-effects.ts';
import { provideImport } from '#src/actions/contest/project/import-effects.ts';
import { provideSubmit, whereToStart } from '#src/actions/contest/submit/submit-effects.ts';
import { createApi } from '#src/api/client.ts';
import { compact } from '#src/store/log/compact.ts';
import { saveFile } from '#src/store/log/drafts.ts';
import { latestFlow, readFlow, saveFlow } from '#src/store/log/flows.ts';
import { replay } from '#src/store/log/log.ts';
import { publishDraft, startDraft } from '#src/store/projects/project-editing.ts';
import { bindWallet } from '#src/store/projects/project-proofs.ts';
import { linkGithub, newRepo } from '#tests/server/support/github.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { newAccount, signIn } from '#tests/server/support/users.ts';
import { deviceOf, type Fault, loseReply, noFault, offline } from './device.ts';

const demo = useOwnDemo();
const PIXEL = 'R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==';

/** From the cut on, nothing more gets through. */
const CUTS: Record<string, { fault: Fault; token?: string }> = {
  'the network goes': { fault: offline },
  'the reply is lost': { fault: loseReply },
  'the login expires': { fault: noFault, token: 'expired' },
};

/** Runs `visit` with request 1, 2, … cut, until one run needs no more. Resolves with how many. */
async function cutAtEachRequest({ fault, token }, begin) {
  for (let cutAt = 1; ; cutAt += 1) {
    const { device, visit, check } = await begin();
    let requests = 0;
    const api = {
      // Each device is one user's.
      heldTo: () => api,
      call(route, input) {
        requests += 1;
        const later = token ? fault : offline;
        const through =
          requests < cutAt ? device.api() : device.api(requests === cutAt ? fault : later, token);
        return through.call(route, input);
      },
    };
    await visit(api).catch((error) => expect(error.status).toBeOneOf([0, 401]));
    if (requests >= cutAt) {
      await compact(device.store);
      await replay(device.store);
      await visit(device.api());
    }
    await check();
    expect(await latestFlow(device.store), `cut at request ${cutAt}`).toBeNull();
    if (requests < cutAt) return requests;
  }
}

/** Answers each state as a person would, and closes the tab at one that has no answer. */
async function drive(actor, answers) {
  actor.start();
  try {
    for (;;) {
      const { value, context } = await waitFor(
        actor,
        (at) => Object.keys(at.children).length === 0,
      );
      const answer = answers[value];
      if (!answer) return value;
      await answer(context);
    }
  } finally {
    actor.stop();
  }
}

async function attestedBuilder() {
  const user = await signIn(demo.url);
  await linkGithub(user);
  await user.post('/api/campaign/campaigns/1/claim-nfts/1/', { gas_free: true });
  await demo.background.runJobs();
  return { user, contest: await user.read('/api/contests/current') };
}

describe.each(Object.entries(CUTS))('when %s', (_, cut) => {
  test('joining ends in one place on the whitelist', async () => {
    const requests = await cutAtEachRequest(cut, async () => {
      const { user, contest } = await attestedBuilder();
      const device = deviceOf(user);
      let ended = '';
      return {
        device,
        async visit(api) {
          const actor = createActor(provideJoin(device.store, api, contest.name));
          ended = await drive(actor, { confirming: () => actor.send({ type: 'NEXT' }) });
        },
        async check() {
          const { statistics } = await user.read('/api/contests/current');
          expect([ended, statistics.total_devs]).toEqual([
            'joined',
            contest.statistics.total_devs + 1,
          ]);
        },
      };
    });
    expect(requests).toBe(2);
  });

  test('creating ends in one project, with everything typed', async () => {
    const requests = await cutAtEachRequest(cut, async () => {
      const user = await signIn(demo.url);
      await linkGithub(user);
      const repo = await newRepo(user);
      const device = deviceOf(user);
      const { store } = device;
      await saveFlow(store, {
        kind: 'create',
        mode: 'import',
        url: repo.full_name,
        repo: null,
        title: '',
      });

      async function visit(api) {
        const create = await readFlow(store, { kind: 'create' });
        if (create) {
          const report = (imported) => saveFlow(store, { ...create, ...imported });
          const actor = createActor(provideImport(api, report), { input: create });
          if ((await drive(actor, { idle: () => actor.send({ type: 'IMPORT' }) })) !== 'loaded')
            return;
          await startDraft(store, await readFlow(store, { kind: 'create' }));
          const added = await latestFlow(store);
          const cover = {
            id: await saveFile(store, Uint8Array.from(Buffer.from(PIXEL, 'base64')).buffer),
          };
          await saveFlow(store, {
            ...added,
            draft: { ...added.draft, introduction: 'Typed.', cover },
          });
        }
        await publishDraft(store, api, await latestFlow(store));
      }
      return {
        device,
        visit,
        check: async () =>
          expect((await user.read('/api/my-projects')).data).toMatchObject([
            {
              title: repo.name,
              introduction: 'Typed.',
              cover_image_id: expect.any(String),
              repos: [{ id: repo.id }],
            },
          ]),
      };
    });
    expect(requests).toBe(3);
  });

  test('submitting ends in one submission, under the chosen track', async () => {
    let builder: Awaited<ReturnType<typeof attestedBuilder>>;
    let room = 0;
    const requests = await cutAtEachRequest(cut, async () => {
      if (room === 0) {
        builder = await attestedBuilder();
        await builder.user.post('/api/whitelist', { contest_name: builder.contest.name });
        room = builder.contest.max_submissions;
      }
      room -= 1;
      const { user, contest } = builder;
      const repo_ids = [(await newRepo(user)).id];
      const { id, project_name } = (await user.post('/api/my-projects', { title: 'Cut', repo_ids }))
        .body;
      const read = () => user.read(`/api/projects/${project_name}`);
      const device = deviceOf(user);
      const { store } = device;
      const account = newAccount();
      const signer = {
        address: account.address,
        signMessage: (message) => account.signMessage({ message }),
      };
      const choice = { projectId: id, trackId: contest.tracks[1].id };
      let picks = 0;
      let ended = '';

      async function visit(api) {
        const actor = createActor(provideSubmit(store, api, contest), {
          input: await whereToStart(store),
        });
        ended = await drive(actor, {
          async choosing({ projectId }) {
            const hasWallet = (await read()).wallet !== null;
            if (projectId === null) picks += 1;
            if (projectId === null) actor.send({ type: 'PICK', choice });
            actor.send(hasWallet ? { type: 'SUBMIT', hasWallet } : { type: 'BIND' });
          },
          async binding() {
            if (!(await read()).wallet) await bindWallet(store, api, id, signer);
            actor.send({ type: 'BACK' });
          },
        });
      }

      async function check() {
        expect([ended, picks]).toEqual(['submitted', 1]);
        expect(await read()).toMatchObject({
          track: { id: choice.trackId },
          wallet: { address: signer.address },
        });
        const { submission_count } = await user.read('/api/submissions/status');
        expect(submission_count).toBe(contest.max_submissions - room);
      }
      return { device, visit, check };
    });
    expect(requests).toBe(7);
  });
});

test('a draft that one account began to publish is not finished as the next', async () => {
  const [ann, bob] = [await signIn(demo.url), await signIn(demo.url)];
  const { store } = deviceOf(ann);
  let current = ann;
  const api = createApi({
    origin: demo.url,
    viewer: () => current.id,
    async fetch(url, init) {
      const headers = { ...init.headers, Authorization: `Bearer ${current.token}` };
      const reply = await fetch(url, { ...init, headers });
      current = bob;
      return reply;
    },
  });
  const cover = { id: await saveFile(store, Uint8Array.from(Buffer.from(PIXEL, 'base64')).buffer) };
  await startDraft(store, { mode: 'blank', title: 'Switched' });
  const flow = await latestFlow(store);

  await expect(
    publishDraft(store, api, { ...flow, draft: { ...flow.draft, cover } }),
  ).rejects.toMatchObject({ status: 409, body: { fields: { 'Intent-User': expect.anything() } } });
  expect(await latestFlow(store)).toEqual(flow);
});
