import { getForwarding } from '#domain/api/forwarding.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { clientNamed, proxyChecker } from './client-address.ts';
import { guardsOf } from './settings.ts';

export function guardRoutes(api: Api, services: Services): void {
  const isProxy = proxyChecker(guardsOf(services).trustedProxies);

  // It names no address, and a caller who forges these headers misleads only themselves.
  serve(api, getForwarding, async (_call, c) => {
    const [first] = c.req.header('X-Forwarded-For')?.split(',') ?? [];
    if (!first) return { fault: 'unnamed' as const };
    if (!isProxy(c.env.peer)) return { fault: 'untrusted' as const };
    // Caddy discards the X-Forwarded-For of a proxy that it does not trust, but passes this on.
    const own = clientNamed(c.req.header('CF-Connecting-IP') ?? first);
    return { fault: own === c.var.client ? null : ('relayed' as const) };
  });
}
