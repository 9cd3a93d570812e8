// What one person has asked for on one device, and what has become of each wish.
import type { Device } from '../world/device.ts';
import { isVote } from './call.ts';
import { ensure, ensureSame } from './promise.ts';

interface Wish {
  kind:
    | 'like'
    | 'likeMember'
    | 'follow'
    | 'post'
    | 'deletePost'
    | 'comment'
    | 'deleteComment'
    | 'editPost'
    | 'editComment';
  /** The post, comment or user that it is about. */
  id: string;
  postId?: string;
  value?: boolean;
  content?: string;
  images?: string[];
}

export interface Entry extends Wish {
  user: string;
  client: string;
  seq: number;
  stamp?: number;
  fate: 'open' | 'delivered' | 'superseded' | 'discarded' | 'gone with its post' | 'signed out';
  /** The server has taken it in, whether or not the device heard. */
  isAnswered?: boolean;
  /** A like or follow that set the server's value. */
  isApplied?: boolean;
  hasUndoing?: boolean;
  isUndoing?: boolean;
  /** The statuses that came back for it. */
  heard: number[];
}

const DELETION_OF = { post: 'deletePost', comment: 'deleteComment' } as const;

export class Book {
  readonly entries: Entry[] = [];
  readonly drafts = new Map<string, string>();
  /** The posts and comments that they deleted or discarded, and did not think better of. */
  readonly unwanted = new Set<string>();
  /** The client ids of the databases that they signed out of. */
  readonly retired = new Set<string | undefined>();
  /** They signed out, and have not signed in since. */
  hasLeft = false;
  readonly device: Device;
  readonly user: string;

  constructor(device: Device, user: string) {
    this.device = device;
    this.user = user;
  }

  get open() {
    return this.entries.filter(({ fate }) => fate === 'open');
  }

  /** Call after the click. The panel tells the model nothing but the number and the stamp. */
  record(wish: Wish) {
    const row = this.#newRow();
    ensure(row, 'A click is queued', wish);
    const isSameTarget = ({ kind, id }: Wish) => kind === wish.kind && id === wish.id;
    for (const entry of this.open.filter(isSameTarget)) entry.fate = 'superseded';
    const { user, device } = this;
    const stamp = 'stamp' in row.change ? row.change.stamp : undefined;
    const client = device.clientOf(user) ?? '';
    const entry: Entry = { ...wish, user, client, seq: row.seq, stamp, fate: 'open', heard: [] };
    this.entries.push(entry);
    return entry;
  }

  /** An edit follows the post only if the first try may have arrived, or an edit was waiting. */
  recordResend(post: Entry, content: string) {
    const { id, images } = post;
    this.record({ kind: 'post', id, postId: id, content, images });
    if (this.#newRow()) this.record({ kind: 'editPost', id, postId: id, content });
  }

  recordDeletion(kind: 'post' | 'comment', id: string, postId: string) {
    const creation = this.open.find((entry) => entry.kind === kind && entry.id === id);
    if (creation) return this.recordDiscard(creation);
    this.record({ kind: DELETION_OF[kind], id, postId });
    this.unwanted.add(id);
  }

  recordDiscard(entry: Entry) {
    const { kind, id, postId } = entry;
    this.#drop(entry, 'discarded');
    if (kind === 'post') {
      for (const child of this.open) if (child.postId === id) child.fate = 'gone with its post';
    }
    if (kind === 'post' || kind === 'comment') {
      for (const edit of this.open) if (edit.id === id) edit.fate = 'gone with its post';
      this.unwanted.add(id);
    }
    if (!this.#newRow()) return;
    entry.hasUndoing = true;
    if (isVote(kind)) {
      const undoing = this.record({ kind, id, postId, value: !entry.value });
      undoing.isUndoing = true;
      ensure(
        Number(undoing.stamp) > Number(entry.stamp),
        'An undoing is later than its click',
        entry,
      );
    } else {
      ensureSame(kind in DELETION_OF, true, 'A deletion has no undoing');
      this.record({ kind: DELETION_OF[kind], id, postId });
    }
  }

  recordSignOut() {
    for (const entry of this.open) this.#drop(entry, 'signed out');
    this.drafts.clear();
    this.retired.add(this.device.clientOf(this.user));
    this.hasLeft = !this.device.tabs.some(({ tasks }) => tasks.includes('sign in'));
  }

  #drop(entry: Entry, fate: Entry['fate']) {
    entry.fate = fate;
    if (entry.kind.startsWith('delete')) this.unwanted.delete(entry.id);
  }

  #newRow() {
    const client = this.device.clientOf(this.user);
    const last = this.entries.findLast((entry) => entry.client === client)?.seq ?? 0;
    return this.device.panel(this.user).find(({ seq }) => seq > last);
  }
}
