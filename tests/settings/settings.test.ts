import { Ajv } from 'ajv';
import { parseEther } from 'viem';
import { describe, expect, it } from 'vitest';
import { DEFAULT_CAP } from '#domain/points/staking.ts';
import { emissionTermsOf, rewardsBehind } from '#server/operations/deployment/emission-terms.ts';
import { missionsOutOfReach } from '#server/operations/deployment/reach.ts';
import { checkPrizes } from '#server/operations/doctor/check-prizes.ts';
import { chainIn, guardsIn } from '#server/operations/settings/environment.ts';
import { parseSettings } from '#server/operations/settings/read-settings.ts';
import { jsonSchemaText } from '#server/operations/settings/schema.ts';
import { templateFor } from '#server/operations/settings/template.ts';

const NOW = Date.parse('2030-01-07T10:00Z');
const WALLET = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8';
const choices = {
  title: 'Café 建设者',
  url: 'https://jam.example',
  chain: 97,
  prize: 0,
  scouts: 200,
};
const typed = templateFor(choices, NOW);
const text = JSON.stringify(typed, null, 2);

const read = (file: string | Buffer) => parseSettings(Buffer.from(file), 'settings.json');
const withKeys = (keys: object) => read(JSON.stringify({ ...typed, ...keys }, null, 2));
const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');

function mistakesIn(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    return (error as Error).message.split('\n  ').slice(1);
  }
  return [];
}

describe('the settings file', () => {
  it.each([
    ['with a BOM', `\uFEFF${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['as UTF-16', utf16()],
    ['as big-endian UTF-16', utf16().swap16()],
    ['with a comment and a trailing comma', `// Ours\n${text.replace(/\n}$/, ',\n}')}`],
    ['with decomposed accents', text.normalize('NFD')],
  ])('reads the same %s', (_, file) => {
    expect(read(file)).toEqual(read(text));
    expect(read(file).title).toBe('Café 建设者');
  });

  it('agrees with its JSON schema', () => {
    const isValid = new Ajv().compile(JSON.parse(jsonSchemaText()));
    expect(isValid(typed), JSON.stringify(isValid.errors)).toBe(true);
    expect(isValid({ ...typed, faucet: { amount: 'lots' } })).toBe(false);
    expect(isValid({ ...typed, titel: 'Jam' })).toBe(false);
  });

  it('reports every mistake at once, each by its key, and repeats no value', () => {
    const mistakes = mistakesIn(() =>
      withKeys({
        public_url: 'https://jam.example/contest',
        title: undefined,
        ends_at: '2029-01-01',
        organisers: [WALLET, WALLET.replace('C5', 'c5')],
        tracks: [{ name: 'open', titel: 'Open' }],
        faucet: { amount: '1000', gas: -1 },
        chain: { id: 212, name: 'Makalu', is_testnet: true },
        password: 'hunter2',
      }),
    );
    expect(mistakes.map((line) => line.replace(/^line \d+, column \d+: /, ''))).toEqual([
      'title is missing',
      'public_url must have nothing after the host and port, as the site is served from its root',
      'ends_at must be after starts_at',
      'organisers[1] has a typing mistake: its capitals do not match its checksum',
      'tracks[0].title is missing',
      'tracks[0].titel is not a setting',
      'faucet.amount must be a number, without quotes',
      'faucet.gas must be from 0 to 1,000',
      'chain.currency_symbol is needed, as chain 212 is not built in',
      'password is not a setting: secrets come from the environment',
    ]);
  });

  it.each([
    [
      '{\r\n  "name": "a"\r\n  "title": "b"\r\n}',
      'line 3, column 3: not valid JSON: comma expected',
    ],
    [
      '{\n  “name”: 1\n}',
      'line 2, column 3: not valid JSON: invalid symbol; use straight double quotes',
    ],
    ['', 'line 1, column 1: not valid JSON: value expected'],
    ['[]', 'the file must be a group of keys in { }'],
    [text.replace('{', '{\n"feed": false,'), expect.stringContaining('feed is set twice')],
    [Buffer.from('{"é": 1}', 'latin1'), expect.stringMatching(/^line 1, column 3.* as UTF-8$/)],
  ])('places the fault in file %#', (file, message) => {
    expect(mistakesIn(() => read(file))[0]).toEqual(message);
  });

  it.each([
    '2030-06-01',
    '2030-06-01T02:00+02:00',
    '2030-06-01 00:00 UTC',
    '2030-06-01t00:00:00.5z',
  ])('reads the date %s', (ends_at) =>
    expect(withKeys({ ends_at }).ends_at).toEqual(new Date('2030-06-01T00:00:00Z')),
  );

  it.each(['01/06/2030', '2030-06-01T00:00', '2030-02-30'])('will not guess at %s', (ends_at) => {
    expect(() => withKeys({ ends_at })).toThrow('ends_at must be a date');
  });

  it('reads amounts exactly, and addresses in any case', () => {
    const { faucet, organisers, public_url } = withKeys({
      faucet: { gas: 1e-7, daily_gas: 0.3 },
      organisers: [WALLET.toLowerCase(), `0x${WALLET.slice(2).toUpperCase()}`],
      public_url: ' HTTPS://Jam.Example:443/ ',
    });
    expect([faucet.gas, faucet.daily_gas]).toEqual([100_000_000_000n, parseEther('0.3')]);
    expect([organisers, public_url]).toEqual([[WALLET, WALLET], 'https://jam.example']);
  });

  it('gives way to the environment’s lists', () => {
    const settings = withKeys({ server: { trusted_proxies: ['10.0.0.1'] } });
    const BUILDSTAKE_RPC_URLS = 'https://a.example/key, https://b.example\r';
    expect(chainIn({ BUILDSTAKE_RPC_URLS }, settings).rpcUrls).toEqual([
      'https://a.example/key',
      'https://b.example',
    ]);
    expect(guardsIn({}, settings).trustedProxies).toEqual(['10.0.0.1']);
    expect(guardsIn({ TRUSTED_PROXIES: 'none' }, settings).trustedProxies).toEqual([]);
  });
});

describe('the missions’ cost', () => {
  // Six whole weeks. A builder can earn 10 + 3 × 200 + 6 × 20, and anyone 6 × 5 + 50.
  const findingFor = (keys: object) => checkPrizes(withKeys({ ends_at: '2030-02-18', ...keys }));

  it('is warned of if it can pass the pool', () => {
    expect(findingFor({ prize: { total: 56_499 } })).toMatchObject({
      level: 'warn',
      text: expect.stringContaining(
        '8,500 USDT and at most 56,500, for 50 builders and 200 scouts',
      ),
    });
    expect(findingFor({ prize: { total: 56_500 } }).level).toBe('ok');
  });

  it('goes by the cap, and leaves out what is too short a contest to reach', () => {
    const prize = { total: 0, max_per_person: 60 };
    expect(findingFor({ prize }).text).toContain('6,900 USDT and at most 15,000');
    expect(findingFor({ ends_at: '2030-01-21' }).text).toContain('2,500 USDT and at most 5,000');
  });
});

describe('the rewards', () => {
  const warningsFor = (keys: object) => missionsOutOfReach(withKeys(keys), NOW);

  it('can be read back from the contract’s rate and cap', () => {
    expect(emissionTermsOf(read(text)).cap).toBe(DEFAULT_CAP);
    const rewards = { weekly_budget: 1234.5, max_apr: 33.33 };
    const { rate, cap } = emissionTermsOf(withKeys({ rewards }));
    expect(rewardsBehind(rate, cap)).toEqual({ weeklyBudget: 1234.5, maxApr: 33.33 });
  });

  it.each([1, 200, 50_000])('put every mission in reach when sized for %i scouts', (scouts) => {
    expect(warningsFor(templateFor({ ...choices, scouts }, NOW))).toEqual([]);
  });

  it('warn of each mission that is out of reach, and name the setting to raise', () => {
    // 80% of 5,000 among 200 scouts, and 20% among 20 builders.
    expect(warningsFor({ rewards: { weekly_budget: 5000, expected_builders: 20 } })).toEqual([
      expect.stringMatching(/^community_weekly.* earn 19\.99\. Raise rewards\.weekly_budget\.$/),
    ]);
    expect(warningsFor({ rewards: { weekly_budget: 1e6, max_apr: 10 } })).toEqual([
      expect.stringMatching(/^community_weekly.*Raise rewards\.max_apr/),
      expect.stringMatching(/^builder_weekly.*Raise rewards\.max_apr/),
    ]);
    expect(warningsFor({ ends_at: '2030-02-05' })).toEqual([expect.stringContaining('29 days')]);
    expect(warningsFor({ ends_at: '2030-02-06' })).toEqual([]);
  });
});
