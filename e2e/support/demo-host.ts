// One process runs every test's own demo, as a new one for each would spend most of its time
// compiling the server. A request starts a demo, which lasts until the request is dropped.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { systemClock } from '#server/platform/clock.ts';
import { createData, generatedData, removeData } from '#tests/server/support/data.ts';
import { launch } from '#tests/server/support/launch.ts';

const seeded = await generatedData(launch);

async function host(response) {
  const dropped = once(response, 'close');
  const data = await createData(seeded);
  try {
    const { url, chainUrl, stop } = await launch(data, systemClock, resolve('dist'));
    response.write(JSON.stringify({ url, chainUrl }));
    await dropped;
    await stop();
  } finally {
    await removeData(data);
  }
}

const server = createServer((_request, response) =>
  host(response).catch((error) => {
    console.error(error);
    response.destroy();
  }),
);
await once(server.listen(0, '127.0.0.1'), 'listening');
process.send({ seeded, host: `http://127.0.0.1:${server.address().port}` });

await once(process, 'disconnect');
server.close().closeAllConnections();
await removeData(seeded);
