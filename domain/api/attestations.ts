import { z } from 'zod';
import { deployedContract } from './contests.ts';
import { endpoint } from './endpoint.ts';
import { address, flag, id, instant, listOf, serial, text } from './fields.ts';
import { userCard } from './profiles.ts';

const nft = z
  .object({
    id: z.int(),
    kind: z.enum(['builder', 'backer']),
    title: z.string(),
    description: z.string(),
    image_ids: z.array(z.string()).meta({ description: 'Each is at `/attestations/{id}.svg`.' }),
  })
  .meta({ id: 'Nft' });

const requirement = z
  .object({
    id: z.int(),
    nft_id: z.int(),
    name: z.enum(['link_wallet', 'link_github', 'github_account_age', 'github_account_unused']),
    title: z.string(),
    completed: z.boolean(),
    missing: z.string().nullable().meta({ description: 'What the viewer still has to do.' }),
  })
  .meta({ id: 'CampaignMission' });

const campaign = z
  .object({
    id: z.int(),
    name: z.string(),
    active: z.boolean(),
    gas_free_available: z.boolean(),
    to_claim_nfts: z.array(nft).meta({ description: 'Those that the viewer could claim now.' }),
    missions: z.array(requirement),
    started_at: instant,
    ended_at: instant,
  })
  .meta({ id: 'Campaign' });

const claimParams = z
  .object({
    to: address,
    kind: z.int(),
    subject: z.string(),
    deadline: z.int(),
    signature: z.string(),
  })
  .meta({ id: 'ClaimParams' });

const relayStatus = z.enum(['none', 'pending', 'done', 'failed']);
const byId = z.object({ id: serial });

export const getOffers = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/',
  summary: 'The attestation campaigns. A contest has one, whose id is its `voyage_id`.',
  access: 'public',
  query: z.object({
    active: flag.optional(),
    org_id: serial.optional(),
    name: text(100).optional(),
  }),
  reply: listOf(campaign),
});

export const getActiveContracts = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/active-contracts/',
  summary: 'The attestation contract, whose id is the contest’s `target_contract_id`',
  access: 'public',
  reply: listOf(deployedContract.extend({ id: z.int() })),
});

export const getBuilderNfts = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/builder-nfts/',
  summary: 'The attestations that a user holds; without `user_id`, the signed-in user',
  access: 'public',
  query: z.object({ user_id: id.optional() }),
  reply: listOf(nft),
});

export const getOffer = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/{id}/',
  summary: 'One campaign',
  access: 'public',
  params: byId,
  reply: campaign,
});

export const getOfferedAttestations = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/{id}/nfts/',
  summary: 'What a campaign attests, the builder’s first',
  access: 'public',
  params: byId,
  reply: listOf(nft),
});

export const getOfferRequirements = endpoint({
  method: 'GET',
  path: '/api/campaign/missions',
  summary: 'What each attestation requires, and which of it the viewer has done',
  access: 'public',
  query: z.object({ campaign_id: serial }),
  reply: listOf(requirement),
});

export const getNftDetails = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/{id}/nft-details/',
  summary: 'Each attestation, with whether the viewer holds it or could claim it',
  access: 'public',
  params: byId,
  reply: listOf(
    nft.extend({ is_eligible: z.boolean(), is_claimed: z.boolean(), holders: z.int() }),
  ),
});

export const claimNft = endpoint({
  method: 'POST',
  path: '/api/campaign/campaigns/{id}/claim-nfts/{nft}/',
  summary: 'Sign the arguments of `Attestation.claim`. With `gas_free`, the server also sends it.',
  access: 'user',
  params: z.object({ id: serial, nft: serial }),
  body: z.object({ gas_free: z.boolean().default(false) }),
  reply: z.object({
    params: claimParams.nullable().meta({ description: 'Null if it is held already.' }),
    status: relayStatus,
  }),
});

export const getGasFreeStatus = endpoint({
  method: 'GET',
  path: '/api/campaign/campaigns/{id}/gas-free-task-status/',
  summary: 'How far the signed-in user’s gas-free claims are',
  access: 'user',
  params: byId,
  reply: listOf(z.object({ nft_id: z.int(), status: relayStatus })),
});

const buildersMatrix = z
  .object({
    name: z.string().meta({ description: 'The track’s.' }),
    title: z.string(),
    builders: z.array(userCard).meta({ description: 'Up to 12, the highest build index first.' }),
  })
  .meta({ id: 'BuildersMatrix' });

export const getBuildersMatrixes = endpoint({
  method: 'GET',
  path: '/api/campaign/promo/builders-matrixes/',
  summary: 'For each track, the leading builders among those with a project in it',
  access: 'public',
  reply: listOf(buildersMatrix),
});

export const getBuildersMatrix = endpoint({
  method: 'GET',
  path: '/api/campaign/promo/builders-matrixes/{name}/',
  summary: 'The leading builders of one track',
  access: 'public',
  params: z.object({ name: text(100) }),
  reply: buildersMatrix,
});
