import { beforeEach, expect, it } from 'vitest';
import { updateContest } from '#server/contest/contests/contest-row.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
let organiser: Awaited<ReturnType<typeof app.signIn>>;
beforeEach(async () => {
  await app.reset();
  organiser = await app.signIn();
  await updateContest(app.db, { organisers: [organiser.address] });
});

const edit = (code: string, body: object) =>
  organiser.send('PATCH', `/api/admin/languages/${code}`, { body });
const inContest = async () => (await organiser.read('/api/contests/current')).languages;

it('offers every language, until the organiser names a default and hides others', async () => {
  expect(await inContest()).toEqual({ default: 'en', offered: ['en', 'zh-CN', 'es'], texts: {} });
  expect((await edit('en', { state: 'hidden' })).body.code).toBe('default_language_stays');
  await edit('zh-CN', { state: 'default' });
  await edit('es', { state: 'default' });
  await edit('en', { state: 'hidden' });
  expect(await inContest()).toMatchObject({ default: 'es', offered: ['zh-CN', 'es'] });
});

it('keeps translations one by one, and the long ones out of the contest', async () => {
  await edit('es', { title: 'Concurso', description: 'Breve', rules_page: '# Reglas' });
  await edit('es', { description: '', names: 'Payments = Pagos\r\n\r\nGaming＝Juegos' });
  expect((await inContest()).texts.es).toEqual({
    title: 'Concurso',
    names: expect.stringContaining('Juegos'),
  });
  expect((await organiser.read('/api/languages')).texts.es.rules_page).toBe('# Reglas');

  expect((await edit('es', { title: 'Otro', base: { title: '' } })).body.code).toBe(
    'changed_elsewhere',
  );
  expect((await edit('es', { names: 'Payments: Pagos' })).body.detail[0]).toContain(
    '“Payments: Pagos”',
  );
  expect((await inContest()).texts.es.title).toBe('Concurso');
});
