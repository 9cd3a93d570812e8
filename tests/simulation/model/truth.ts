// What the server should hold, worked out from the requests that reached it.
import type { Call, Vote } from './call.ts';

/** Decides between the intents that set one value. */
class Latest {
  readonly #marks = new Map<string, { stamp: number; client: string }>();
  readonly #highestSeq = new Map<string, number>();

  /** A client's own order decides first, then the later stamp, clamped to arrival. */
  take({ madeFor: user, client, seq, stamp: claimed }: Call, arrival: number) {
    if (seq <= (this.#highestSeq.get(client) ?? 0)) return 'replayed';
    this.#highestSeq.set(client, seq);
    const last = this.#marks.get(user) ?? { stamp: 0, client };
    const stamp = Math.min(claimed, arrival);
    if (client !== last.client && stamp < last.stamp) return 'overruled';
    this.#marks.set(user, { stamp: Math.max(stamp, last.stamp), client });
    return 'applied';
  }
}

/** Who likes one post, or likes or follows one user. */
class Fans extends Latest {
  /** Everyone who was a fan together, at each moment so far. */
  readonly history: string[][] = [[]];

  get now() {
    return this.history[this.history.length - 1];
  }

  override take(call: Call, arrival: number) {
    const outcome = super.take(call, arrival);
    const others = this.now.filter((fan) => fan !== call.madeFor);
    if (outcome === 'applied')
      this.history.push(call.value ? [...others, call.madeFor].sort() : others);
    return outcome;
  }
}

interface TruePost {
  id: string;
  author: string;
  content: string;
  images: string[];
  /** The ids of its comments at each version that the server has given it. */
  commentsAt: Map<number, string[]>;
}

export class Truth {
  changes = 0;
  readonly logins = new Map<string, string>();
  /** In order of arrival, with the deleted ones. */
  readonly posts = new Map<string, TruePost>();
  readonly comments = new Map<string, { postId: string; author: string; content: string }>();
  readonly deleted = new Set<string>();
  /** `viewer entity`, for each post and profile in a reply. */
  readonly served = new Set<string>();
  readonly #fans = new Map<string, Fans>();

  /** Only posts and comments that were edited are here. */
  readonly edits = new Map<string, Latest>();

  /** Returns what became of the edit, and the text that then holds. */
  edit(call: Call, arrival: number) {
    const latest = this.edits.get(call.id) ?? new Latest();
    this.edits.set(call.id, latest);
    const writing = this.posts.get(call.id) ?? this.comments.get(call.id);
    const outcome = latest.take(call, arrival);
    if (outcome === 'applied') writing.content = call.json.content;
    return { outcome, content: writing.content };
  }

  fansOf(kind: Vote, id: string) {
    const fans = this.#fans.get(kind + id) ?? new Fans();
    this.#fans.set(kind + id, fans);
    return fans;
  }

  isLive(id: string): boolean {
    const comment = this.comments.get(id);
    return !this.deleted.has(id) && (comment ? this.isLive(comment.postId) : this.posts.has(id));
  }

  /** Newest first. */
  livePosts() {
    return [...this.posts.values()].filter(({ id }) => this.isLive(id)).reverse();
  }

  /** Newest first. */
  commentsOn(postId: string) {
    const own = [...this.comments].filter(([, comment]) => comment.postId === postId);
    return own.flatMap(([id]) => (this.isLive(id) ? id : [])).reverse();
  }
}
