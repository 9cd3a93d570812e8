import type { ReactNode } from 'react';
import { Link } from 'wouter';
import {
  brandImagePath,
  INFO_PAGE_NAMES,
  INFO_PAGES,
  PRODUCT_NAME,
} from '#domain/contest/brand.ts';
import { infoPagePath } from '#domain/web/page-paths.ts';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import {
  type Branding,
  deleteSponsorForm,
  IMAGES,
  imageForms,
  lookForm,
  pageForm,
  sponsorForm,
} from './branding-forms.ts';
import { LanguagesPanel } from './languages-panel.tsx';
import { Entries, type Entry, List } from './list.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

const TILE = 'h-10 w-16 shrink-0 rounded-lg border';

function thumbnail(id: string | null): ReactNode {
  if (!id) return <span className={`${TILE} border-dashed`} />;
  return <img src={brandImagePath(id)} alt="" className={`${TILE} bg-raised object-contain`} />;
}

function lookEntries(saved: Branding): Entry[] {
  return [
    {
      id: 'look',
      picture: <span className={`${TILE} bg-accent`} />,
      name: 'Name and colour',
      detail: `${saved.name || PRODUCT_NAME} · ${saved.accent || 'amber'}`,
      forms: [lookForm(saved)],
    },
    ...(['logo_id', 'hero_id'] as const).map((id) => ({
      id,
      picture: thumbnail(saved[id]),
      name: IMAGES[id].title,
      detail: IMAGES[id].use,
      forms: imageForms(saved, id),
    })),
  ];
}

function pageEntries(saved: Branding): Entry[] {
  return INFO_PAGE_NAMES.map((page) => ({
    id: page,
    name: INFO_PAGES[page],
    detail: saved[page] ? (
      <Link href={infoPagePath(page)} className="underline">
        {infoPagePath(page)}
      </Link>
    ) : (
      'Not written'
    ),
    forms: [pageForm(saved, page)],
  }));
}

async function loadSponsors() {
  const { data: contest } = await api.call('GET /api/contests/current', {});
  return { data: { data: contest.brand?.sponsors ?? [] } };
}

export function BrandingSection(): ReactNode {
  const { value, ...loader } = useAnswer('branding', () => api.call('GET /api/branding', {}));
  if (!value) return <Unanswered {...loader} />;
  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
      <Panel title="Look">
        <Entries entries={lookEntries(value)} />
      </Panel>
      <Panel title="Pages">
        <Entries entries={pageEntries(value)} />
      </Panel>
      <LanguagesPanel />
      <div className="lg:col-span-2">
        <List
          title="Sponsors"
          add={sponsorForm()}
          load={loadSponsors}
          entryOf={(sponsor) => ({
            id: sponsor.id,
            picture: thumbnail(sponsor.logo_id),
            name: sponsor.name,
            detail: sponsor.link,
            forms: [sponsorForm(sponsor), deleteSponsorForm(sponsor)],
          })}
          empty="No sponsors yet."
        />
      </div>
    </div>
  );
}
