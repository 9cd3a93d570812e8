import { addAccount, addRepo, regular } from '../stand-ins/github/changes.ts';
import type { Account, Habit, Repo } from '../stand-ins/github/records.ts';
import { habitOf } from '../stand-ins/github/samples.ts';
import type { Store } from '../stand-ins/github/store.ts';

const PACE = 0.5;

/** Gives a builder who shows one way of working their repositories. False for anyone else. */
export function addWayOfWorking(store: Store, builder: Account, createdAt: number): boolean {
  const { login } = builder;
  const organisation = (name: string): Account => addAccount(store, name, 900, 'Organization');

  function repo(owner: Account, name: string, description: string, style?: Habit['style']): Repo {
    const habit = { ...habitOf(store, builder, `${login}/${name}`, PACE), style };
    return addRepo(store, owner, name, { createdAt, description, habit });
  }

  const ways: Record<string, () => unknown> = {
    renji() {
      const about = 'Takes pull requests from forks.';
      const upstream = repo(organisation('sample-signers'), 'firmware', about, 'contributes');
      addRepo(store, builder, 'firmware', { createdAt, parentId: upstream.id });
    },
    sefat() {
      repo(organisation('sample-harbour'), 'quotas', 'An organisation’s, and no project here.');
      const walled = repo(organisation('sample-fleet'), 'logbook', 'Behind an IP allow list.');
      walled.visibility = 'barred';
    },
    odilem: () => repo(builder, 'bursary', 'Five days on a branch, and then a squash.', 'squashes'),
    pavelh: () => repo(organisation('sample-nodes'), 'dashboard', 'Written in pairs.', 'pairs'),
    leilanik: () => repo(builder, 'splits', 'Its checks never end; its statuses pass.', 'flaky'),
    andersth: () => repo(builder, 'geyser', 'The same work every week.', 'steady'),
    cassod: () => repo(builder, 'streak', 'An empty commit a day.', 'empty'),
    mihait() {
      const author = regular(store, 'sample-author');
      const habit = habitOf(store, author, `${login}/escrow`, PACE);
      addRepo(store, author, 'escrow', { createdAt, description: 'The original.', habit });
      repo(builder, 'escrow', 'Someone else’s work, uploaded again.', 'copies');
    },
  };
  ways[login]?.();
  return login in ways;
}
