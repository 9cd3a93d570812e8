// Everyone here is invented.

type Entry = readonly [nickname: string, username: string, shortIntro: string];

/** Roughly from the most active down. */
export const BUILDERS: readonly Entry[] = [
  ['Mira Okonde', 'miraok', 'Making payday any day of the month.'],
  ['Teo Lindqvar', 'teolq', 'I turn event logs into tables you can search.'],
  ['Sana Verhoul', 'sanav', 'Lost your wallet? Three friends can let you back in.'],
  ['Joren Achebi', 'jorenbuilds', 'Slow board games where a contract is the referee.'],
  ['林知遥', 'zhiyao', '让零知识证明在手机上也跑得动。'],
  ['Lio Marchand', 'liom', 'I break contracts, then find the shortest way to do it.'],
  ['Zoë Ångqvist', 'zoeang', 'Passkey wallets for people who dislike wallets.'],
  ['Yuna Castrel', 'ycastrel', 'Budgets for clubs, with spending limits built in.'],
  ['Dario Penhale', 'dpenhale', 'Finding a fair price for things that rarely trade.'],
  ['Kesi Amaro', 'kesiam', 'Savings circles that work over text message.'],
  ['Bram Oyelar', 'bramo', 'A block explorer that explains what happened.'],
  ['José Ñúñez Ibarrola', 'jibarrola', 'Remittances with the fee shown before you send.'],
  ['佐倉 みなと', 'minato', 'オフラインでも使える決済アプリを作っています。'],
  [
    'Priyamvada Raghunathan-Whitlocke',
    'priyamvada_raghunathan_whitlocke',
    'Formal specifications for lending markets, a model checker that runs in continuous integration, and a long-running series of plain-language write-ups on every bug that it has found so far.',
  ],
  ['Łucja Wiśniarek', 'lucjaw', 'Gas profiler with line-by-line flame graphs.'],
  ['한서율', 'seoyul', '창작자를 위한 로열티 분배 도구를 만듭니다.'],
  ['Nguyễn Thảo Vy', 'thaovy', 'Invoices that settle themselves on delivery.'],
  ['Søren Møllegaard', 'sorenm', 'Light clients small enough for a browser tab.'],
  ['Amara Diallou', 'amarad', 'Crop insurance paid out from rainfall data.'],
  ['Oskar Feldt', 'ofeldt', 'Reproducible builds for 100% of verified contracts.'],
  ['Ilkay Güneşli', 'ilkayg', 'Ticketing that makes scalping pointless.'],
  ['Noor Haddawi', 'noorh', 'Grant rounds with private, checkable votes.'],
  ['Émile Faucheron', 'efaucheron', 'A debugger that steps backwards through a transaction.'],
  ['Tavita Leaso', 'tavita', 'Community solar, metered and shared on chain.'],
  ['Дарья Светлова', 'dsvetlova', 'Аудит смарт-контрактов и открытые чек-листы.'],
  ['Ravi Menokar', 'ravim', 'Batch auctions that leave nothing to front-run.'],
  ['Wren Halloway', 'wrenh', 'Docs, examples and starter kits for first-timers.'],
  ['陳映潔', 'yingjie', '開源的跨鏈橋監控與告警。'],
  ['Kofi Brantuo', 'kofib', 'Point-of-sale for market stalls, on any phone.'],
  ['Inês Carvalhosa', 'inesc', 'Carbon receipts that trace back to the sensor.'],
  ['Mateo Quispel', 'mateoq', 'Co-operative payroll & bookkeeping.'],
  ['ليلى المنصوري', 'layla', 'محافظ سهلة الاستخدام للجميع.'],
  ['Hana Dvořáčková', 'hanadv', 'Typed bindings from any ABI, in six languages.'],
  ['Idris Bellwether', 'idrisb', 'Multisig policies written in plain English.'],
  ['Aoife Ó Braonáin', 'aoife', 'Archives for local newspapers that cannot vanish.'],
  ['Chidi Nwakanma', 'chidin', 'Credit scores that borrowers own.'],
  ['Freya Stenmark', 'freyas', 'Simulation of token designs before launch.'],
  ['Νίκος Αλεξάκης', 'nikosal', 'Shipping documents without the courier.'],
  ['Tomás Errázuriz', 'tomase', 'Water rights, traded by the litre.'],
  ['Maximiliana von Hohenbrück-Straßner', 'maximiliana', 'Governance for housing co-operatives.'],
  ['Bo', 'bo', 'Tiny tools.'],
  ['अनन्या जोशीकर', 'ananyaj', 'छोटे व्यापारियों के लिए आसान भुगतान।'],
  ['Elio Santangeli', 'elios', 'A <canvas> game engine with on-chain saves.'],
  ['Marit Kõivumäe', 'maritk', 'Signed credentials for evening classes.'],
  ['Juno Abernethy 🌱', 'junoa', 'Seed libraries, lent and returned on chain.'],
  ['Rafael Tupinambé', 'rafat', 'Forest monitoring paid per verified hectare.'],
  ['高橋 蓮司', 'renji', 'Hardware signers from off-the-shelf parts.'],
  ['Sefa Tuilagé', 'sefat', 'Fishing quotas that crews can audit.'],
  ['Odile Mbarga', 'odilem', 'Scholarships released term by term.'],
  ['Pavel Hrubeš', 'pavelh', 'Node dashboards for a single-board computer.'],
  ['Leilani Kahoa', 'leilanik', 'Music splits that pay every player.'],
  ['Anders Þórsson', 'andersth', 'Geothermal compute, rented by the minute.'],
  ['Zainab Olatunde', 'zainabo', 'Medicine batches tracked from factory to clinic.'],
  ['Cass O’Dwyer', 'cassod', 'Bounties for fixing typos in documentation.'],
  ['Mihai Țărănescu', 'mihait', 'Escrow for second-hand bicycles.'],
  ['Talia Renwick', 'taliar', 'Accessible components for wallet dialogs.'],
  ['박도윤', 'doyun', 'Learning Solidity in public, one contract a week.'],
  ['Gustav Ekelöf', 'gustave', 'Weekend experiments with time locks.'],
  ['Nia Featherstone', 'niaf', 'Just arrived. First commit coming soon.'],
  ['Quill', 'quill', ''],
];

export const SCOUTS: readonly Entry[] = [
  ['Ines Valko', 'inesv', 'I back tools that I would use myself.'],
  ['Arlo Pennick', 'arlop', 'Reads the commits before the pitch.'],
  ['Béatrice Noirot', 'bnoirot', 'Payments, mostly.'],
  ['Caleb Osei-Tutu', 'calebo', 'Early on infrastructure.'],
  ['Dilnoza Karimbek', 'dilnoza', 'Looking for quiet, steady shippers.'],
  ['Esra Yalçınkaya', 'esray', 'Security first.'],
  ['Finn Aldercott', 'finna', 'Here for the games.'],
  ['Greta Sjöholm', 'gretas', 'Climate and public goods.'],
  ['周若晴', 'ruoqing', '关注开发者工具。'],
  ['Hugo Belmonde', 'hugob', 'Spreads it wide.'],
  ['Imani Wekesa', 'imaniw', 'Backs first-time builders.'],
  ['Jun Takemori', 'junt', 'Small stakes, long holds.'],
  ['Kaia Lindahl', 'kaial', 'Design-minded scout.'],
  ['Luca Ferrandi', 'lucaf', 'Open source or nothing.'],
  ['Maeve Corrigall', 'maevec', 'Follows the weekly scores.'],
  ['Nasir Rahmani', 'nasirr', 'Wallets and onboarding.'],
  ['Orla Tennyson', 'orlat', 'Likes a good changelog.'],
  ['Pilar Echeverri', 'pilare', 'Tools for co-operatives.'],
  ['Rune Vestergård', 'runev', 'Runs a node in the attic.'],
  ['Suki Marlowe', 'sukim', 'Curious about everything.'],
];

/** Offered by the demo's tools: a builder with backers, and a scout with positions. */
export const ORGANISER = ['Ottilie Brandvold', 'ottilieb', 'Runs this demo contest.'] as const;

export const SAMPLE_PEOPLE = [
  { role: 'builder', username: 'miraok' },
  { role: 'scout', username: 'inesv' },
  { role: 'organiser', username: ORGANISER[1] },
] as const;

/** The sample scout backs this builder, who stopped working over two weeks ago. */
export const QUIET_BUILDER = 'ravim';

export const LOCATIONS = [
  'Lisbon',
  'Nairobi',
  'Seoul',
  'São Paulo',
  'Tallinn',
  'Taipei',
  'Remote',
  '',
];
