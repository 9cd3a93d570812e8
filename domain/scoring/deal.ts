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
 * a project goes to one whom nothing links to its others yet, or else who has shared least with them.
 */
export function dealHands({ eligible, held, reviewsEach }: Table): Hand[] {
  const byProject = new Map<number, Set<number>>();
  const byJudge = new Map<number, Set<Hand>>();
  const shared = new Map<number, number>();
  const groups = newGroups();
  const judgesOf = (project: number): Set<number> => setIn(byProject, project);
  const handsOf = (judge: number): Set<Hand> => setIn(byJudge, judge);
  const loadOf = (judge: number): number => handsOf(judge).size;
  /** One number for each pair, in either order. */
  const pair = (a: number, b: number): number => ((a + b) * (a + b + 1)) / 2 + Math.min(a, b);
  const freeFor = (project: number): number[] =>
    (eligible.get(project) ?? []).filter((judge) => !judgesOf(project).has(judge));

  function give(hand: Hand): void {
    for (const other of judgesOf(hand.project)) {
      const both = pair(other, hand.judge);
      shared.set(both, (shared.get(both) ?? 0) + 1);
    }
    groups.join(hand);
    judgesOf(hand.project).add(hand.judge);
    handsOf(hand.judge).add(hand);
  }

  function fill(project: number): void {
    const overlap = (judge: number): number =>
      [...judgesOf(project)].reduce((sum, other) => sum + (shared.get(pair(other, judge)) ?? 0), 0);
    const linked = (judge: number): number =>
      Number(groups.ofJudge(judge) === groups.ofProject(project));
    while (judgesOf(project).size < reviewsEach) {
      const [judge] = [loadOf, linked, overlap].reduce(withLeast, freeFor(project));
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

function withLeast(judges: number[], measure: (judge: number) => number): number[] {
  const values = judges.map(measure);
  const least = Math.min(...values);
  return judges.filter((_, at) => values[at] === least);
}

function setIn<Item>(sets: Map<number, Set<Item>>, key: number): Set<Item> {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set);
  return set;
}

type Pairing = Omit<Hand, 'isMovable'>;

interface Groups {
  join(pairing: Pairing): void;
  ofJudge(id: number): number;
  ofProject(id: number): number;
}

/** Judges who share a project are in one group. Judges are even here, and projects odd. */
function newGroups(): Groups {
  const leaders = new Map<number, number>();
  function leaderOf(one: number): number {
    const next = leaders.get(one);
    if (next === undefined) return one;
    const leader = leaderOf(next);
    leaders.set(one, leader);
    return leader;
  }
  const ofJudge = (id: number): number => leaderOf(2 * id);
  const ofProject = (id: number): number => leaderOf(2 * id + 1);
  return {
    ofJudge,
    ofProject,
    join({ judge, project }) {
      if (ofProject(project) !== ofJudge(judge)) leaders.set(ofProject(project), ofJudge(judge));
    },
  };
}

export function countGroups(pairings: Pairing[]): number {
  const groups = newGroups();
  for (const pairing of pairings) groups.join(pairing);
  return new Set(pairings.map(({ judge }) => groups.ofJudge(judge))).size;
}
