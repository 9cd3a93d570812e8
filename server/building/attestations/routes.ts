import { attestationAbi } from '#domain/abi/attestation.ts';
import * as attestations from '#domain/api/attestations.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import { sectionsHiddenFrom } from '#server/people/resumes/resume.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Api } from '#server/platform/http/api.ts';
import { refuseField, signInRequired } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readBuildersMatrix } from './builders-matrix.ts';
import { claim, readRelayStatus } from './claim.ts';
import { drawAttestation } from './draw-attestation.ts';
import { NFTS, nftById } from './nfts.ts';
import { readHeldNfts, readNftDetails, readOffer } from './read-offer.ts';

export function attestationRoutes(api: Api, services: Services): void {
  const { db, chain } = services;

  serve(api, attestations.getOffers, async ({ query, viewer }) => {
    const offer = await readOffer(services, await readContestRow(db), viewer);
    const { active = offer.active, org_id = offer.id, name = offer.name } = query;
    const isNamed = name.trim().toLowerCase() === offer.name.toLowerCase();
    return {
      data: active === offer.active && org_id === offer.id && isNamed ? [offer] : [],
    };
  });

  // These two come before `{id}`, which would take their paths.
  serve(api, attestations.getActiveContracts, async () => {
    const { id, deployment } = await readContestRow(db);
    const { network } = chain;
    return { data: [{ id, network, address: deployment.attestation, abi: attestationAbi }] };
  });

  serve(api, attestations.getBuilderNfts, async ({ query, viewer }) => {
    const id = query.user_id ?? viewer?.id;
    if (!id) throw signInRequired();
    const user = await findUser(db, id, 'user_id');
    const isHidden = (await sectionsHiddenFrom(db, user, viewer)).includes('nft_gallery');
    return { data: isHidden ? [] : await readHeldNfts(db, user) };
  });

  serve(api, attestations.getOffer, async ({ params, viewer }) =>
    readOffer(services, await contestOf(db, params.id), viewer),
  );

  serve(api, attestations.getOfferedAttestations, async ({ params }) => {
    await contestOf(db, params.id);
    return { data: NFTS };
  });

  serve(api, attestations.getOfferRequirements, async ({ query, viewer }) => {
    const contest = await contestOf(db, query.campaign_id, 'campaign_id');
    return { data: (await readOffer(services, contest, viewer)).missions };
  });

  serve(api, attestations.getNftDetails, async ({ params, viewer }) => ({
    data: await readNftDetails(services, await contestOf(db, params.id), viewer),
  }));

  serve(api, attestations.claimNft, async ({ params, body, viewer }) => {
    const wanted = { nft: nftById(params.nft), isGasFree: body.gas_free };
    return claim(services, await contestOf(db, params.id), viewer, wanted);
  });

  serve(api, attestations.getGasFreeStatus, async ({ params, viewer }) => {
    await contestOf(db, params.id);
    const statuses = NFTS.map(async (nft) => ({
      nft_id: nft.id,
      status: await readRelayStatus(db, viewer, nft),
    }));
    return { data: await Promise.all(statuses) };
  });

  serve(api, attestations.getBuildersMatrixes, async ({ viewer }) => {
    const { tracks } = await readContestRow(db);
    return {
      data: await Promise.all(tracks.map((track) => readBuildersMatrix(services, track, viewer))),
    };
  });

  serve(api, attestations.getBuildersMatrix, async ({ params, viewer }) => {
    const track = (await readContestRow(db)).tracks.find(({ name }) => name === params.name);
    if (!track) throw refuseField('name', 'unknown_track', 404);
    return readBuildersMatrix(services, track, viewer);
  });

  api.get('/attestations/:file', (c) => {
    const nft = NFTS.find(({ id }) => c.req.param('file') === `${id}.svg`);
    if (!nft) return c.text('Not found', 404);
    return c.body(drawAttestation(nft), 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': 'public, max-age=86400',
    });
  });
}

/** A contest has one offer of attestations (a “campaign” in the API), which shares its id. */
async function contestOf(db: Db, offerId: number, field = 'id'): Promise<ContestRow> {
  const contest = await readContestRow(db);
  if (contest.id !== offerId) throw refuseField(field, 'unknown_campaign', 404);
  return contest;
}
