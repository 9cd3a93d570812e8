import type { Figure } from '../figure.ts';
import { measureEmbedded } from './embedded.ts';
import { measureQueue } from './long-queue.ts';
import { measureReplicas } from './replicas.ts';
import type { Stops } from './watch.ts';

/** What one heavy thing does to all the rest. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const part of [measureEmbedded, measureReplicas, measureQueue]) {
    const stops: Stops = [];
    try {
      figures.push(...(await part(stops)));
    } finally {
      for (const stop of stops.reverse()) await stop();
    }
  }
  return figures;
}
