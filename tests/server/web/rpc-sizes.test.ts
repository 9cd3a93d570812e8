import { expect, it, onTestFinished } from 'vitest';
import { TOO_LARGE, watchEndpoints } from '#server/platform/chain/endpoints.ts';
import { systemClock } from '#server/platform/clock.ts';
import { listen } from '#server/platform/http/listen.ts';
import { forOneBatch } from '#server/web/rpc/batch.ts';
import { relay } from '#server/web/rpc/relay.ts';

/** Two endpoints of a node whose answer is as long as a call's first parameter says. */
async function batchOf(calls: [method: string, size: number][]) {
  const node = await listen('127.0.0.1', 0, systemClock);
  onTestFinished(() => node.close(0));
  let asked = 0;
  node.answerWith(async (request) => {
    asked += 1;
    const { params } = await request.json();
    return Response.json({ jsonrpc: '2.0', id: 0, result: 'a'.repeat(params[0]) });
  });
  const endpoints = watchEndpoints(Array(2).fill(`http://127.0.0.1:${node.port}`));
  const ask = forOneBatch((method, params) => relay(endpoints, method, params));
  const answers = await Promise.all(calls.map(([method, size]) => ask(method, [size])));
  const sizes = answers.map(({ result, error }) => error ?? String(result).length);
  return { sizes, asked, loads: endpoints.map(({ load }) => load()) };
}

it('answers a batch of logs up to 4 MB, and keeps the rest from the node', async () => {
  const logs = Array(99).fill(['eth_getLogs', 1e6]);
  const { sizes, asked } = await batchOf([...logs, ['eth_sendRawTransaction', 66]]);
  expect(sizes).toEqual([...Array(4).fill(1e6), ...Array(95).fill(TOO_LARGE), 66]);
  expect(asked).toBe(6);
});

it('drops one answer that is too large, and holds it against no endpoint', async () => {
  const logs = Array(3).fill(['eth_getLogs', 5e6]);
  const { sizes, asked, loads } = await batchOf([...logs, ['eth_call', 1e6]]);
  expect([sizes, asked, loads]).toEqual([Array(4).fill(TOO_LARGE), 2, [0, 0]]);
});

it('counts the answers of any method', async () => {
  const { sizes } = await batchOf(Array(12).fill(['eth_call', 5e5]));
  expect(sizes.filter((size) => size === 5e5)).toHaveLength(8);
});
