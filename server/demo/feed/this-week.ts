import type { ScriptedPost } from './script.ts';

export const THIS_WEEK: ScriptedPost[] = [
  {
    by: 'niaf',
    hoursAgo: 0.4,
    likes: 1,
    content:
      'Hello! Read the rules twice, drew from the faucet once. Where do people usually start?',
    topic: 'Questions',
    comments: [
      ['wrenh', 'Welcome. Pick something that you can finish by Friday, then tell us about it.'],
    ],
  },
  {
    by: 'miraok',
    hoursAgo: 2,
    likes: 34,
    isEdited: true,
    title: 'Our first real payday',
    topic: 'Launches',
    project: 'wagebrook',
    images: [[1600, 900]],
    content:
      'A design studio of seven ran a whole month of test wages through Wagebrook. Nobody had to ask when the money was coming.\n\nWhat broke, and what we changed: https://example.org/wagebrook/first-payday',
    comments: [
      ['inesv', 'This is why I staked. What happens when the employer’s balance runs dry?'],
      ['miraok', 'Wages keep accruing as a debt, and everyone is warned five days ahead.'],
      ['mateoq', 'Our co-op would like to be the second team.'],
      ['bnoirot', 'The payslip export alone is worth it.'],
    ],
  },
  {
    by: 'teolq',
    hoursAgo: 5,
    likes: 19,
    title: 'The slow part was my progress bar',
    topic: 'Build log',
    project: 'logloom',
    content:
      'I spent two days tuning SQL, then ran a profiler. Redrawing the terminal after every event took 60% of the time. It now redraws ten times a second.',
    comments: [
      ['lucjaw', 'Profile first. I say this daily and never do it.'],
      ['arlop', 'Best commit message of the week, too.'],
    ],
  },
  {
    by: 'jorenbuilds',
    hoursAgo: 9,
    likes: 26,
    title: 'Four looks for the tide map',
    topic: 'Games',
    project: 'saltmarsh',
    images: [
      [1200, 1200],
      [900, 1400],
      [1600, 900],
      [1200, 800],
    ],
    content:
      'One of these becomes the board for the next season. Which could you stare at for a week?',
    comments: [
      ['finna', 'The second. It suits a phone.'],
      ['kaial', 'The first, if the harbours get more contrast.'],
      ['elios', 'Ship all four and let the winner of a round choose.'],
    ],
  },
  {
    by: 'zhiyao',
    hoursAgo: 12,
    likes: 17,
    title: '五年前的手机也能在八秒内生成证明',
    topic: 'Build log',
    project: 'pocket-proof',
    content:
      '这周把最耗时的运算挪到了后台线程，界面终于不卡了。测试方法和数据都在这里：https://example.org/pocket-proof/bench。欢迎用你的旧手机试一试，把结果告诉我。',
    comments: [
      ['ruoqing', '我的旧平板用了十一秒，已经很惊喜了。'],
      ['yingjie', '請問耗電量有測過嗎？'],
    ],
  },
  {
    by: 'inesv',
    hoursAgo: 18,
    likes: 12,
    title: 'How I choose whom to back',
    topic: 'Ideas',
    content:
      'Three things, in this order:\n1. Did they ship in a week when nobody was watching?\n2. Can I run it in five minutes?\n3. Do they answer bug reports kindly?',
    comments: [['imaniw', 'I would add: do they say what does not work yet?']],
  },
  { by: 'bo', hoursAgo: 22, likes: 8, content: 'Deleted 400 lines. Still works.' },
  {
    by: 'sanav',
    hoursAgo: 28,
    likes: 14,
    title: 'How long should a recovery wait?',
    topic: 'Questions',
    project: 'spare-key',
    content:
      'A short wait helps a thief, and a long one punishes the owner. We use 48 hours. What would you accept on the day you lost your phone?',
    comments: [
      ['esray', 'A week for savings, an hour for pocket money. Let me set both.'],
      ['nasirr', '48 hours is fine if I can see the countdown.'],
      ['zoeang', 'Agreed. The silence is what frightens people.'],
      ['sanav', 'Two limits and a countdown it is. Thank you all.'],
    ],
  },
  { by: 'kaial', hoursAgo: 37, likes: 9, images: [[900, 1500]] },
  {
    by: 'priyamvada_raghunathan_whitlocke',
    hoursAgo: 46,
    likes: 22,
    topic: 'Build log',
    title:
      'A rounding error that took eleven steps to reach, and why none of our four hundred unit tests came anywhere near it',
    content: [
      'The property was simple: nobody can withdraw more than they put in, plus interest. It held in every test that we had written by hand. The model checker broke it in forty seconds.',
      'The trace starts with an empty market. One lender deposits a single wei and borrows it back. Interest accrues, so that one share is now worth slightly more than one wei. From there, each deposit rounds down the shares that it mints, and each withdrawal rounds down the shares that it burns.',
      'The first of those favours the market. The second favours the caller, and the gap widens on every round, because the price of a share is what is being pushed.',
      'Our tests all began with a market that held a sensible amount of money. We had written down the cases that we could imagine, and nobody imagines a bank with one wei in it.',
      'The fix is two lines: round against the caller in both directions, and lock a few shares when a market opens. Writing the property took an afternoon. I would spend that afternoon again before writing any more examples.',
      'The full trace, with a diagram for each step: https://example.org/notes/eleven-steps (the model is at https://example.com/lending-spec).',
    ].join('\n\n'),
    comments: [
      ['liom', 'May I use this trace as a test for my shrinker?'],
      ['priyamvada_raghunathan_whitlocke', 'Please do. I doubt that eleven is the minimum.'],
      ['liom', 'Nine.'],
    ],
  },
  {
    by: 'minato',
    hoursAgo: 55,
    likes: 10,
    title: '地下鉄でテストしました',
    topic: 'Build log',
    content:
      '圏外のまま三回支払い、地上に出たら三件とも一度だけ届きました。次は電池が切れた場合を試します。🚇',
  },
  {
    by: 'kesiam',
    hoursAgo: 70,
    likes: 21,
    title: 'Twelve neighbours, one pot, no app',
    topic: 'Launches',
    project: 'roundpot',
    images: [
      [1400, 1000],
      [1000, 1400],
    ],
    content:
      'Our first club finished a full round by text message. The most requested feature is a reminder the evening before, so that comes next.',
    comments: [
      ['kofib', 'The traders at my market would use this tomorrow.'],
      ['pilare', 'What happens when someone misses a turn?'],
      ['kesiam', 'The club votes. The software only counts.'],
    ],
  },
  {
    by: 'elios',
    hoursAgo: 92,
    likes: 6,
    title: 'Why does my <canvas> blur on some phones?',
    topic: 'Questions',
    content:
      'The tag is <canvas width="320" height="180">, scaled up by CSS. It is sharp on my laptop & soft everywhere else.',
    comments: [['taliar', 'Try image-rendering: pixelated, and scale by whole numbers only.']],
  },
  {
    by: 'seoyul',
    hoursAgo: 110,
    likes: 7,
    title: '정산 내역을 한 화면에',
    topic: 'Launches',
    content:
      '곡마다 누가 얼마를 받았는지 한눈에 볼 수 있습니다. 의견을 기다립니다. https://example.org/royalties',
  },
  {
    by: 'lucjaw',
    hoursAgo: 132,
    likes: 15,
    title: 'One line, 41% of the gas',
    topic: 'Build log',
    project: 'emberline',
    images: [[1600, 500]],
    content:
      'It read the length of a storage array on every turn of a loop. It was my own contract.',
  },
  {
    by: 'layla',
    hoursAgo: 155,
    likes: 8,
    topic: 'Launches',
    content:
      'أصبحت المحفظة تدعم الكتابة من اليمين إلى اليسار في كل الشاشات. أخبروني إن وجدتم زرًا في غير مكانه.',
  },
];
