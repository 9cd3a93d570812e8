import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import type { WinnerKind } from '#domain/scoring/awards.ts';
import { formatCount, plural } from '#domain/text/display.ts';
import { profilePath, projectPath } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { CHIP_ROW, Chip } from '#src/ui/choice.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { SearchBox } from '#src/ui/search-box.tsx';
import { useDebounced } from '#src/ui/use-debounced.ts';
import { type Candidate, giveForm, type ListedAward } from './award-forms.ts';
import { type Entry, List } from './list.tsx';

const KINDS: { value: WinnerKind; label: string }[] = [
  { value: 'project', label: 'Projects' },
  { value: 'builder', label: 'Builders' },
  { value: 'scout', label: 'Scouts' },
];

/** Who can win, best first, each with a button that gives them an award. */
export function Candidates(props: { awards: ListedAward[]; isPublished: boolean }): ReactNode {
  const { awards, isPublished } = props;
  const { tracks } = useContest();
  const [kind, setKind] = useState<WinnerKind>('project');
  const [trackId, setTrackId] = useState<number>();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);

  function entryOf(candidate: Candidate): Entry {
    const { id, name, slug, track_id, rank, judged } = candidate;
    const isProject = candidate.kind === 'project';
    const won = awards.filter(({ winner }) => winner?.id === id).map((award) => award.name);
    const open = awards.filter(
      (award) => !award.winner && (!isProject || (award.track_id ?? track_id) === track_id),
    );
    const facts = [
      isProject ? tracks.find((track) => track.id === track_id)?.title : `@${slug}`,
      judged &&
        `Judges’ rank ${formatCount(judged.rank)}, with ${judged.score.toFixed(2)} from ${plural(judged.reviews, 'review')}`,
      rank && `Leaderboard rank ${formatCount(rank)}`,
    ];
    return {
      id,
      name: (
        <Link href={isProject ? projectPath(slug) : profilePath(slug)} className="hover:underline">
          {name}
        </Link>
      ),
      detail: (
        <>
          {facts.filter(Boolean).join(' · ')}
          {won.length > 0 && <p className="text-accent-text">Has {won.join(', ')}</p>}
        </>
      ),
      forms: [open.length > 0 && giveForm(candidate, open, isPublished)],
    };
  }

  return (
    <List
      title="Who can win"
      query={`${kind}:${trackId}:${search}`}
      load={(paging) =>
        api.call('GET /api/admin/candidates', {
          query: { ...paging, kind, search, track_id: trackId },
        })
      }
      entryOf={entryOf}
      empty="Nothing matches."
    >
      <div className="mb-3 grid grid-cols-1 gap-2">
        <div className="flex flex-wrap gap-2">
          <Segmented<WinnerKind>
            label="Kind of winner"
            className="min-w-64 max-sm:w-full"
            value={kind}
            options={KINDS}
            onChange={setKind}
          />
          <SearchBox
            label="Search those who can win"
            placeholder="Name or wallet"
            maxLength={MAX_SEARCH_LENGTH}
            value={typed}
            onChange={setTyped}
          />
        </div>
        {kind === 'project' && tracks.length > 1 && (
          <fieldset aria-label="Track" className={CHIP_ROW}>
            {[{ id: undefined, title: 'All' }, ...tracks].map(({ id, title }) => (
              <Chip key={id ?? 0} pressed={id === trackId} onClick={() => setTrackId(id)}>
                {title}
              </Chip>
            ))}
          </fieldset>
        )}
      </div>
    </List>
  );
}
