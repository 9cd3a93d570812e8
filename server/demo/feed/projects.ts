type Entry = readonly [title: string, owner: string, introduction: string];

/** Oldest first, and all invented. A project's name is its title in lower case, with hyphens. */
export const PROJECTS: readonly Entry[] = [
  ['Wagebrook', 'miraok', 'Wages that accrue while you work and can be withdrawn on any day.'],
  ['Logloom', 'teolq', 'Point it at a contract and get its events as SQLite tables, kept current.'],
  ['Spare Key', 'sanav', 'Three friends and a two-day wait get you back into a lost wallet.'],
  ['Saltmarsh', 'jorenbuilds', 'A slow game of harbours and tides. The contract is the referee.'],
  ['Pocket Proof', 'zhiyao', '在手机浏览器里生成零知识证明，数据不离开设备。'],
  ['Shrinkray', 'liom', 'Cuts a failing run of a thousand calls down to the few that matter.'],
  ['Roundpot', 'kesiam', 'A rotating savings club for any phone that can send a text.'],
  ['Emberline', 'lucjaw', 'Shows what each line of Solidity costs, beside the line itself.'],
];
