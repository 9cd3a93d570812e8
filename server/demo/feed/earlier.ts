import type { ScriptedPost } from './script.ts';

export const EARLIER: ScriptedPost[] = [
  {
    by: 'wrenh',
    hoursAgo: 175,
    likes: 24,
    title: 'Three guides for your first week',
    topic: 'Ideas',
    content:
      'Setting up: https://example.org/guides/setup\nYour first test: https://example.org/guides/testing\nReading a revert: https://example.org/guides/reverts\n\nTell me where you get stuck. That is a bug in the guide.',
    comments: [
      ['doyun', 'The third one saved my weekend.'],
      ['cassod', 'Sent you two typos, naturally.'],
    ],
  },
  {
    by: 'liom',
    hoursAgo: 200,
    likes: 13,
    title: 'Send me your longest failing run',
    topic: 'Questions',
    project: 'shrinkray',
    content: 'The record so far is 2,300 calls, cut down to four. I need harder cases.',
  },
  {
    by: 'finna',
    hoursAgo: 225,
    likes: 11,
    topic: 'Games',
    project: 'saltmarsh',
    content: 'Lost my whole fleet because I read the tide table upside down. Ten out of ten. ⛵',
    comments: [['jorenbuilds', 'You are the third this week, so the table is getting an arrow.']],
  },
  {
    by: 'junoa',
    hoursAgo: 260,
    likes: 16,
    title: 'The first seeds came back 🌱',
    topic: 'Launches',
    images: [
      [1200, 1200],
      [1400, 900],
      [900, 1200],
    ],
    content:
      'Forty packets of beans were lent in spring, and sixty-two were returned. The ledger had no way to record a surplus. It does now.',
  },
  {
    by: 'dsvetlova',
    hoursAgo: 290,
    likes: 9,
    title: 'Чек-лист перед аудитом',
    topic: 'Ideas',
    content:
      'Двадцать вопросов, на которые стоит ответить до того, как звать аудитора: https://example.org/checklist',
  },
  {
    by: 'bramo',
    hoursAgo: 325,
    likes: 12,
    title: 'Errors should be sentences',
    topic: 'Ideas',
    content:
      '“0xe450d38c” helps nobody. “You tried to send 12 and you have 9” needs the same data and one lookup.',
    comments: [
      ['efaucheron', 'My debugger could show these. Is the list public?'],
      ['bramo', 'It is: https://example.com/bramo/plain-errors'],
    ],
  },
  {
    by: 'doyun',
    hoursAgo: 360,
    likes: 10,
    title: 'Week three: I emptied my own vault',
    topic: 'Build log',
    content:
      'On purpose, in a test. Re-entrancy made no sense to me until I watched the balance fall.',
  },
  {
    by: 'gretas',
    hoursAgo: 400,
    likes: 5,
    topic: 'Questions',
    content:
      'Is anyone sharing sensor data between the solar, forest and rainfall projects? You seem to be solving one problem three times.',
    comments: [
      ['tavita', 'Not yet. Happy to talk.'],
      ['amarad', 'Count me in.'],
    ],
  },
  {
    by: 'miraok',
    hoursAgo: 430,
    likes: 18,
    title: 'Things that a month is not',
    topic: 'Build log',
    project: 'wagebrook',
    content:
      'Thirty days. Four weeks. A twelfth of a year. The same for two people in different countries.\n\nWe now store a rate per second and let each team bring its own calendar.',
  },
  {
    by: 'zoeang',
    hoursAgo: 475,
    likes: 14,
    title: 'My father made a wallet without noticing',
    topic: 'Launches',
    content:
      'One fingerprint and no new words to learn. He asked when the difficult part would start.',
  },
  {
    by: 'taliar',
    hoursAgo: 510,
    likes: 9,
    title: 'Try your app with the screen off',
    topic: 'Ideas',
    content:
      'Turn on a screen reader and send one transaction. If a button is announced as “button”, start there.',
  },
  {
    by: 'teolq',
    hoursAgo: 560,
    likes: 12,
    title: 'Logloom has a first release',
    topic: 'Launches',
    project: 'logloom',
    content:
      'One binary and one file of data. Reorgs are handled; proxies are not, yet. https://example.com/teolq/logloom',
  },
  {
    by: 'jorenbuilds',
    hoursAgo: 600,
    likes: 7,
    title: 'Six players wanted for a very slow game',
    topic: 'Games',
    project: 'saltmarsh',
    content: 'You give orders once a day, and the tide does the rest. Expect bugs, and betrayal.',
  },
  {
    by: 'arlop',
    hoursAgo: 645,
    likes: 6,
    content: 'Sixty builders, sixty commit logs. Putting the kettle on.',
  },
  {
    by: 'inesv',
    hoursAgo: 670,
    likes: 10,
    title: 'Good luck, everyone',
    content: 'Post the dull weeks too. Those are the ones that tell scouts the most.',
  },
];
