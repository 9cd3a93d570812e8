import { Box, Plus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { roleIn } from '#domain/building/team.ts';
import { t } from '#domain/language/t.ts';
import { type Pool, projectPool } from '#domain/points/pool.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { formatAmount } from '#domain/text/display.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { InvitationAnswer } from '#src/actions/contest/project/invitation-answer.tsx';
import { ProjectName } from '#src/actions/contest/project/project-name.tsx';
import { ClaimButton } from '#src/actions/contest/stake/claim-button.tsx';
import { PoolTotal } from '#src/actions/contest/stake/pool-figures.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useWalletHoldings } from '#src/queries/chain.tsx';
import { type SignedIn, useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { ownProjects, teamProjects } from '#src/store/projects/projects.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';

const ProjectClaimDialog = lazy(() => import('./project-claim-dialog.tsx'));

export function OwnProjects(): ReactNode {
  const { value: projects, error, retry } = useResource(ownProjects(), serverChanged$);
  const add = (
    <JourneyButton to={{ name: 'create' }} className="text-text">
      <Plus />
      {t('New Project')}
    </JourneyButton>
  );
  return (
    <Panel title={t('My projects')} aside={add} className="max-sm:pt-5">
      {!projects && <Unloaded error={error} retry={retry} rows={2} />}
      {projects?.length === 0 && (
        <EmptyState
          icon={Box}
          title={t('No data found')}
          text={t('You have not started a project yet.')}
        />
      )}
      <ul className="-mx-4 mt-4 -mb-3 empty:hidden">
        {projects?.map((project) => (
          <OwnProject key={project.id} project={project} />
        ))}
      </ul>
    </Panel>
  );
}

export function TeamProjects({ session: { store, user } }: { session: SignedIn }): ReactNode {
  const { value = [] } = useResource(teamProjects(), serverChanged$);
  const [invited, joined] = (['invited', 'teammate'] as const).map((role) =>
    value.filter((project) => roleIn(project, user.id) === role),
  );
  if (!invited?.length && !joined?.length) return null;
  return (
    <Panel title={t('My teams')}>
      <ul className="-mx-4 -mb-3">
        {invited?.map((project) => (
          <li key={project.id} className="grid grid-cols-1 gap-3 border-t px-4 py-3">
            <ProjectName project={project} />
            <InvitationAnswer store={store} project={project} />
          </li>
        ))}
        {joined?.map((project) => (
          <OwnProject key={project.id} project={project} />
        ))}
      </ul>
    </Panel>
  );
}

function OwnProject({ project }: { project: Project }): ReactNode {
  const pool = projectPool(project);
  const user = useUser();
  // The account's own wallet claims for its project along with everything else.
  const apart = !sameAddress(user?.wallet_address, pool?.address);
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t px-4 py-3">
      <div className="min-w-40 flex-1">
        <ProjectName project={project} />
      </div>
      {pool ? (
        <dl>
          <Stat label={t('Total staked')}>
            <PoolTotal pool={pool} />
          </Stat>
        </dl>
      ) : (
        project.owner.id === user?.id && (
          <JourneyButton to={{ name: 'submit', projectId: project.id }}>
            {t('Submit')}
          </JourneyButton>
        )
      )}
      {pool && apart && <ProjectRewards pool={pool} />}
    </li>
  );
}

function ProjectRewards({ pool }: { pool: Pool }): ReactNode {
  const open = useSignedInDialog();
  const holdings = useWalletHoldings(pool.address);
  return (
    <>
      {!!holdings?.claimed && (
        <dl>
          <Stat label={t('Claimed to its wallet')}>
            <Figure className="text-name" value={formatAmount(holdings.claimed)} unit="BP" />
          </Stat>
        </dl>
      )}
      <ClaimButton
        holdings={holdings}
        label={holdings && t('Claim {amount} BP', { amount: formatAmount(holdings.claimable) })}
        onClick={() => open(ProjectClaimDialog, { pool })}
      />
    </>
  );
}
