import type { ScriptedPost } from './script.ts';

type Entry = readonly [
  type: 'GITHUB' | 'PROJECT',
  by: string,
  project: string,
  hoursAgo: number,
  likes: number,
  title: string,
  content: string,
];

// biome-ignore format: one activity a row
const ENTRIES: readonly Entry[] = [
  ['GITHUB', 'teolq', 'logloom', 3, 2, 'Merged: resume a sync from the last checkpoint', '6 commits, reviewed by @ofeldt.\nhttps://example.com/teolq/logloom/pull/88'],
  ['GITHUB', 'miraok', 'wagebrook', 14, 5, 'Released v1.2.0', 'Adds unpaid leave, and payslips as CSV.\nhttps://example.com/miraok/wagebrook/releases/v1.2.0'],
  ['GITHUB', 'lucjaw', 'emberline', 33, 1, 'Pushed 9 commits to main', 'Source maps now survive the optimiser.'],
  ['PROJECT', 'kesiam', 'roundpot', 58, 7, 'Roundpot deployed a contract', 'The pot contract is on the testnet, with its source verified.'],
  ['GITHUB', 'zhiyao', 'pocket-proof', 80, 4, 'Merged: 分块加载证明密钥', '内存峰值从 900 MB 降到 310 MB。\nhttps://example.com/zhiyao/pocket-proof/pull/41'],
  ['GITHUB', 'liom', 'shrinkray', 115, 3, 'Released v0.5.0', 'Shrinks call arguments as well as the order of calls.'],
  ['PROJECT', 'lucjaw', 'emberline', 150, 6, 'Started Emberline', 'Gas costs in the margin of your editor.'],
  ['GITHUB', 'sanav', 'spare-key', 190, 4, 'Merged: let the owner cancel a recovery', 'A first contribution from @zoeang.\nhttps://example.com/sanav/spare-key/pull/27'],
  ['PROJECT', 'jorenbuilds', 'saltmarsh', 240, 9, 'Saltmarsh opened its second map', 'Twelve harbours, up to six players.'],
  ['GITHUB', 'jorenbuilds', 'saltmarsh', 300, 2, 'Pushed 14 commits to main', 'Orders are committed first and revealed a turn later.'],
  ['PROJECT', 'liom', 'shrinkray', 380, 5, 'Started Shrinkray', 'Short reproductions for long failures.'],
  ['GITHUB', 'miraok', 'wagebrook', 450, 3, 'Merged: round in the worker’s favour', 'Dust now goes to the person who is paid.'],
  ['PROJECT', 'sanav', 'spare-key', 540, 8, 'Spare Key deployed a contract', 'Guardians can now be added and replaced on the testnet.'],
  ['PROJECT', 'miraok', 'wagebrook', 640, 11, 'Started Wagebrook', 'Payday, whenever you need it.'],
];

export const ACTIVITIES: ScriptedPost[] = ENTRIES.map(
  ([type, by, project, hoursAgo, likes, title, content]) => ({
    type,
    by,
    project,
    hoursAgo,
    likes,
    title,
    content,
  }),
);
