import type { ReplyOf } from '#domain/api/types.ts';
import { wallet$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { useUser } from './session.tsx';
import { useResource } from './use-resource.ts';

export const payoutResource = replyTo('GET /api/missions/payout-address', {});

export function usePayoutAddress(): ReplyOf<'GET /api/missions/payout-address'> | undefined {
  return useResource(useUser() && payoutResource, wallet$).value;
}
