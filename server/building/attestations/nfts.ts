import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

export type Nft = ReplyOf<'GET /api/campaign/campaigns/{id}/nfts/'>['data'][number];

export const BUILDER_NFT: Nft = {
  id: 1,
  kind: 'builder',
  title: said('Builder Attestation'),
  description: said(
    'Ties your wallet to your GitHub account, and admits you to the builder whitelist. It cannot be transferred.',
  ),
  image_ids: ['1'],
};

export const BACKER_NFT: Nft = {
  id: 2,
  kind: 'backer',
  title: said('Backer Attestation'),
  description: said(
    'Marks your wallet as a backer of builders, and admits you to the community missions. It cannot be transferred.',
  ),
  image_ids: ['2'],
};

export const NFTS = [BUILDER_NFT, BACKER_NFT];

export function nftById(id: number): Nft {
  const nft = NFTS.find((candidate) => candidate.id === id);
  if (!nft) throw refuseField('nft', 'unknown_attestation', 404);
  return nft;
}
