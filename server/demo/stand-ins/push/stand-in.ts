import { createDecipheriv, createECDH, createHash, hkdfSync, randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { inWords, type PushMessage } from '#domain/people/notifications.ts';
import { PUSH_STAND_IN_PATH } from '#domain/web/page-paths.ts';

const KEPT = 50;

/** A device's keys follow from its id, so they outlast a restart. */
function keysOf(id: string) {
  const digest = createHash('sha256').update(id).digest();
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(digest);
  return { pair, auth: digest.subarray(0, 16) };
}

/** As a browser does it, by RFC 8291. */
function decrypt(id: string, body: Buffer): PushMessage {
  const { pair, auth } = keysOf(id);
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', pair.computeSecret(sender), auth, info, 32));
  const derive = (name: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(plain.subarray(0, plain.lastIndexOf(2)).toString());
}

/** Takes the place of a browser's push service and of the devices behind it. `url` is its own. */
export function createPushStandIn(url: string) {
  /** Newest first. They last until the process ends. */
  const received: (PushMessage & { endpoint: string; authorization?: string })[] = [];
  /** What to answer for an endpoint, in place of taking its message. */
  const faults = new Map<string, number>();
  const routes = new Hono().basePath(PUSH_STAND_IN_PATH);

  routes.post('/', (c) => {
    const id = randomUUID();
    const { pair, auth } = keysOf(id);
    const keys = { p256dh: pair.getPublicKey('base64url'), auth: auth.toString('base64url') };
    return c.json({ endpoint: `${url}/${id}`, keys });
  });

  routes.post('/:id', async (c) => {
    const id = c.req.param('id');
    const endpoint = `${url}/${id}`;
    let status = faults.get(endpoint);
    const body = Buffer.from(await c.req.arrayBuffer());
    try {
      const authorization = c.req.header('Authorization');
      if (!status) received.unshift({ ...decrypt(id, body), endpoint, authorization });
    } catch {
      status = 400;
    }
    received.splice(KEPT);
    return new Response(null, { status: status ?? 201 });
  });

  routes.get('/', (c) => {
    const lines = received.map(({ notification }) => inWords(notification).text);
    const heading = 'A stand-in for everyone’s devices. This demo pushes to nothing else.';
    return c.text([heading, '', ...(lines.length > 0 ? lines : ['No pushes yet.'])].join('\n'));
  });

  return { routes, received, faults };
}
