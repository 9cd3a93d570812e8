import { drawFromFaucet, getFaucetConfig, getFaucetHistory } from '#domain/api/faucet.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { draw } from './draw.ts';
import { readHistory } from './history.ts';

export function faucetRoutes(api: Api, services: Services): void {
  const { db } = services;
  serve(api, getFaucetConfig, async () => ({
    send_dev_amount: String((await readContestRow(db)).faucetAmount),
  }));
  serve(api, getFaucetHistory, ({ viewer }) => readHistory(services, viewer));
  serve(api, drawFromFaucet, ({ body, viewer }) => draw(services, viewer, body.address));
}
