import { drawFromFaucet, getFaucetConfig, getFaucetHistory } from '../../domain/api/faucet.ts';
import { readContestRow } from '../contests/contest-row.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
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
