import { type ReactNode, useState } from 'react';
import type { Contest, JudgingPanel } from '#domain/api/types.ts';
import { plural } from '#domain/text/display.ts';
import { judgeLinkPath } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { ProgressBar } from '#src/ui/progress-bar.tsx';
import { Note } from '#src/ui/states.tsx';
import type { Entry } from '../list.tsx';
import { EntriesPanel } from './entries-panel.tsx';
import * as forms from './judge-forms.ts';

const STATUSES = { invited: 'Link not opened', active: null, absent: 'Absent', revoked: 'Revoked' };

function factsOf(judge: forms.Judge, tracks: Contest['tracks']): string {
  const { account, track_ids, lean, reviews } = judge;
  const own = tracks.filter(({ id }) => track_ids.includes(id));
  return [
    account && `@${account.username}`,
    track_ids.length === 0 ? 'All tracks' : own.map(({ title }) => title).join(', '),
    lean !== null && `Lean ${lean < 0 ? '−' : '+'}${Math.abs(lean).toFixed(1)}`,
    reviews.stepped_back > 0 && `Stepped back from ${reviews.stepped_back}`,
    reviews.conflict > 0 && plural(reviews.conflict, 'conflict'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function JudgesPanel({ panel }: { panel: JudgingPanel }): ReactNode {
  const { tracks } = useContest();
  const [links, setLinks] = useState<Record<number, string>>({});
  const show = ({ id, token }: forms.Issued): void => setLinks((now) => ({ ...now, [id]: token }));
  const { judges, undealt, is_closed } = panel;

  function entryOf(judge: forms.Judge): Entry {
    const { id, name, status, is_counted, reviews } = judge;
    const isLive = status !== 'revoked';
    const [dealt, token] = [reviews.scored + reviews.waiting, links[id]];
    return {
      id,
      name,
      tags: [STATUSES[status], !is_counted && 'Scores left out'],
      detail: (
        <>
          {factsOf(judge, tracks)}
          {dealt > 0 && (
            <div className="w-56 max-w-full">
              <ProgressBar label={`Scored by ${name}`} value={reviews.scored} max={dealt} />
            </div>
          )}
          {token && isLive && (
            <div className="mt-2 grid grid-cols-1 gap-1">
              <CopyBox
                label={`Copy the link for ${name}`}
                text={location.origin + judgeLinkPath(token)}
              />
              <p className="text-caption">
                Shown only now. Send it to them alone: it signs them in.
              </p>
            </div>
          )}
        </>
      ),
      forms: [
        isLive && !is_closed && forms.tracksForm(judge, tracks),
        isLive && !is_closed && forms.absenceForm(judge),
        forms.renewForm(judge, show),
        isLive && forms.revokeForm(judge),
      ],
    };
  }

  return (
    <EntriesPanel
      title="Judges"
      forms={is_closed ? [] : [forms.inviteForm(tracks, show), forms.dealForm(panel)]}
      empty="No judges yet."
      entries={judges.map(entryOf)}
    >
      {judges.length > 0 && !is_closed && (
        <div className="mb-3">
          <Note>
            {plural(panel.projects, 'project')}, with {plural(panel.reviews_each, 'review')} each.{' '}
            {undealt === 0
              ? 'All are dealt.'
              : `${plural(undealt, 'review')} still to deal. If dealing leaves some, invite more judges.`}
          </Note>
        </div>
      )}
    </EntriesPanel>
  );
}
