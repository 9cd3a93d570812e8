export interface Hand {
  judge: number;
  project: number;
  /** It may go to another judge. */
  isMovable: boolean;
}

interface Table {
  /** For each project, the judges who may be given it. */
  eligible: Map<number, number[]>;
  /** What is dealt already, and still counts. */
  held: Hand[];
  reviewsEach: number;
}

/**
 * Returns all hands, old and new. Each project gets `reviewsEach` judges, or all that it may have.
 * No other choice of the new and movable hands gives more even loads. Among equally busy judges,
 * a project goes to whoever has shared least with its others, which ties the whole panel together.
 */
export function dealHands({ eligible, held, reviewsEach }: Table): Hand[] {
  const byProject = new Map<number, Set<number>>();
  const byJudge = new Map<number, Set<Hand>>();
  const shared = new Map<string, number>();
  const judgesOf = (project: number): Set<number> => setIn(byProject, project);
  const handsOf = (judge: number): Set<Hand> => setIn(byJudge, judge);
  const loadOf = (judge: number): number => handsOf(judge).size;
  const pair = (a: number, b: number): string => `${Math.min(a, b)}:${Math.max(a, b)}`;
  const freeFor = (project: number): number[] =>
    (eligible.get(project) ?? []).filter((judge) => !judgesOf(project).has(judge));

  function give(hand: Hand): void {
    for (const other of judgesOf(hand.project)) {
      const both = pair(other, hand.judge);
      shared.set(both, (shared.get(both) ?? 0) + 1);
    }
    judgesOf(hand.project).add(hand.judge);
    handsOf(hand.judge).add(hand);
  }

  function fill(project: number): void {
    const overlap = (judge: number): number =>
      [...judgesOf(project)].reduce((sum, other) => sum + (shared.get(pair(other, judge)) ?? 0), 0);
    while (judgesOf(project).size < reviewsEach) {
      const [judge] = freeFor(project).sort(
        (a, b) => loadOf(a) - loadOf(b) || overlap(a) - overlap(b),
      );
      if (judge === undefined) return;
      give({ judge, project, isMovable: true });
    }
  }

  /** Passes one hand along a chain of judges that ends at someone with at least two fewer. */
  function relieve(busy: number): boolean {
    const reachedBy = new Map<number, Hand | null>([[busy, null]]);
    for (const judge of reachedBy.keys()) {
      if (loadOf(judge) <= loadOf(busy) - 2) {
        for (let to = judge, hand = reachedBy.get(to); hand; hand = reachedBy.get(to)) {
          judgesOf(hand.project).delete(hand.judge);
          handsOf(hand.judge).delete(hand);
          give({ ...hand, judge: to });
          to = hand.judge;
        }
        return true;
      }
      for (const hand of handsOf(judge)) {
        for (const next of hand.isMovable ? freeFor(hand.project) : []) {
          if (!reachedBy.has(next)) reachedBy.set(next, hand);
        }
      }
    }
    return false;
  }

  for (const hand of held) give(hand);
  const scarcestFirst = [...eligible].sort(([, a], [, b]) => a.length - b.length);
  for (const [project] of scarcestFirst) fill(project);

  // Once the busiest cannot be relieved, no later move between the others changes that.
  const everyone = [...byJudge.keys(), ...[...eligible.values()].flat()];
  const open = [...new Set(everyone)];
  while (open.length > 1) {
    const loads = open.sort((a, b) => loadOf(b) - loadOf(a)).map(loadOf);
    if (Math.max(...loads) - Math.min(...loads) < 2) break;
    if (!relieve(open[0] as number)) open.shift();
  }
  return [...byJudge.values()].flatMap((hands) => [...hands]);
}

function setIn<Item>(sets: Map<number, Set<Item>>, key: number): Set<Item> {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set);
  return set;
}

/** Into how many groups the judges fall, if those who share a project are in one. */
export function countGroups(hands: Omit<Hand, 'isMovable'>[]): number {
  const leaders = new Map<string, string>();
  const leaderOf = (one: string): string => {
    const next = leaders.get(one);
    return next === undefined ? one : leaderOf(next);
  };
  for (const { judge, project } of hands) {
    const [a, b] = [leaderOf(`project ${project}`), leaderOf(`judge ${judge}`)];
    if (a !== b) leaders.set(a, b);
  }
  return new Set(hands.map(({ judge }) => leaderOf(`judge ${judge}`))).size;
}
