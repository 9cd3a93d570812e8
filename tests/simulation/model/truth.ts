// What the server should hold, worked out from the requests that reached it.
import type { Call, Vote } from './call.ts';

/** Who likes one post, or likes or follows one user. */
class Fans {
  /** Everyone who was a fan together, at each moment so far. */
  readonly history: string[][] = [[]];
  readonly #marks = new Map<string, { stamp: number; client: string }>();
  readonly #highestSeq = new Map<string, number>();

  get now() {
    return this.history[this.history.length - 1];
  }

  /** A client's own order decides first, then the later stamp, clamped to arrival. */
  take({ madeFor: user, client, seq, stamp: claimed, value }: Call, arrival: number) {
    if (seq <= (this.#highestSeq.get(client) ?? 0)) return 'replayed';
    this.#highestSeq.set(client, seq);
    const last = this.#marks.get(user) ?? { stamp: 0, client };
    const stamp = Math.min(claimed, arrival);
    if (client !== last.client && stamp < last.stamp) return 'overruled';
    this.#marks.set(user, { stamp: Math.max(stamp, last.stamp), client });
    const others = this.now.filter((fan) => fan !== user);
    this.history.push(value ? [...others, user].sort() : others);
    return 'applied';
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
