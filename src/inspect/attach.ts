import { inspector } from '#machines/inspector.ts';
import { broadcastActivity } from './channel.ts';
import { openStately } from './stately.ts';

const viewers = [broadcastActivity(window), openStately(window)];

inspector.inspect = (event) => {
  for (const show of viewers) show(event);
};
