import type { ReplyOf } from '#domain/api/types.ts';
import { useContest } from '#src/queries/contest.ts';
import type { Loader } from '#src/queries/use-loader.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';

export type Attestation = ReplyOf<'GET /api/campaign/campaigns/{id}/nft-details/'>['data'][number];

/** The contest's attestations, with whether the viewer holds each, kept fresh as the chain moves. */
export function useAttestations(): Loader & { attestations: Attestation[] | undefined } {
  const params = { id: useContest().voyage_id };
  const resource = replyTo('GET /api/campaign/campaigns/{id}/nft-details/', { params });
  const { value, ...loader } = useResource(resource, serverChanged$);
  return { ...loader, attestations: value?.data };
}

export function artOf({ image_ids: [id] }: Pick<Attestation, 'image_ids'>): string {
  return `/attestations/${id}.svg`;
}
