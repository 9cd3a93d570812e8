import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { artOf, useAttestations } from '#src/actions/contest/attest/use-attestations.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';

export function NftCarousel(): ReactNode {
  const { attest_stage_button } = usePageTexts();
  const { voyage_id, organization_id: org_id } = useContest();
  const params = { id: voyage_id };
  const open = replyTo('GET /api/campaign/campaigns/', { query: { active: true, org_id } });
  const offer = useResource(open).value?.data.find(({ id }) => id === voyage_id);
  const { value, error, retry } = useResource(
    replyTo('GET /api/campaign/campaigns/{id}/nfts/', { params }),
  );
  const { attestations } = useAttestations();
  const [at, setAt] = useState(0);
  const count = value?.data.length ?? 0;
  const nft = value?.data[at];
  if (!nft) return <Unloaded error={error} retry={retry} rows={2} />;

  const details = attestations?.find(({ id }) => id === nft.id);
  const turn = (by: number): void => setAt((at + by + count) % count);
  return (
    <section
      aria-roledescription={t('carousel')}
      aria-label={t('Attestations')}
      className="flex flex-wrap gap-x-4 gap-y-2 rounded-xl bg-raised p-3"
    >
      <img src={artOf(nft)} alt="" className="size-20 shrink-0 rounded-lg bg-border sm:size-28" />
      <div className="grid min-w-0 grow basis-[11rem] grid-cols-1 content-between gap-2">
        <div aria-live="polite">
          <h3 className="text-name">{named(nft.title)}</h3>
          <p className="text-muted">{named(nft.description)}</p>
          {details && (
            <p className="mt-1 text-caption text-muted">
              {t('{count, plural, one {# holder} other {# holders}}', { count: details.holders })}
              {offer &&
                ` · ${t('open until {time}', { time: formatMoment(Date.parse(offer.ended_at)) })}`}
            </p>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-1">
          {details?.is_claimed ? (
            <span className="text-caption text-success">{t('Claimed')}</span>
          ) : (
            <JourneyButton variant="primary" to={{ name: 'attest', kind: nft.kind }}>
              <span className="truncate">{attest_stage_button}</span>
            </JourneyButton>
          )}
          <div className="ms-auto flex items-center text-caption text-muted tabular-nums">
            <Button variant="ghost" size="icon" aria-label={t('Previous')} onClick={() => turn(-1)}>
              <ChevronLeft />
            </Button>
            {at + 1}/{count}
            <Button
              variant="ghost"
              size="icon"
              aria-label={t('Next', {}, 'item')}
              onClick={() => turn(1)}
            >
              <ChevronRight />
            </Button>
          </div>
        </div>
      </div>
    </section>
  );
}
