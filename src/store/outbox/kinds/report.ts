import type { InputOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { ChangeKind } from '../change-kind.ts';

export interface Report {
  kind: 'report';
  body: InputOf<'POST /api/reports'>['body'];
  /** How the Sync panel names what it is about. */
  label: string;
}

const target = ({ body }: Report): string => `report:${body.kind}:${body.id}`;

export const report: ChangeKind<Report, never> = {
  target,
  parent: () => null,
  lane: target,
  async send({ body }, { api, headers }) {
    const { viewer } = await api.call('POST /api/reports', { body, headers });
    return { viewer, entities: [] };
  },
  ids: () => [],
  overlay: {},
  undoing: () => null,
  describe: ({ label }) => [t('Report'), label],
  refusal: t('Your report was not sent.'),
};
