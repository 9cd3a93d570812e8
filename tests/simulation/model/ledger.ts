import type { Device } from '../world/device.ts';
import { Book } from './book.ts';
import type { Call } from './call.ts';
import { ensure, ensureSame } from './promise.ts';

/** Every person's book on every device. It ties each request to the click that it came from. */
export class Ledger {
  readonly books: Book[] = [];

  bookOf(device: Device, user: string) {
    const held = this.books.find((book) => book.device === device && book.user === user);
    if (held) return held;
    const book = new Book(device, user);
    this.books.push(book);
    return book;
  }

  intentOf({ client, seq, kind }: Call) {
    const entries = this.books.flatMap((book) => book.entries);
    const entry = entries.find((made) => made.client === client && made.seq === seq);
    ensure(entry, 'Only what someone asked for is sent', { kind, client, seq });
    return entry;
  }

  checkRequest(call: Call) {
    if (['read', 'checkIn', 'login', 'logout'].includes(call.kind)) return;
    const entry = this.intentOf(call);
    ensureSame(call.madeFor, entry.user, 'An intent names the user who made it');
    if (call.kind === 'upload') return;
    const { content, images } = call.json;
    const vote = Number.isNaN(call.stamp) ? [undefined, undefined] : [call.value, call.stamp];
    ensureSame(
      [call.kind, call.id, content, images, ...vote],
      [entry.kind, entry.id, entry.content, entry.images, entry.value, entry.stamp],
      'An intent is sent as it was made',
    );
  }

  hear(call: Call, status: number) {
    if (call.madeFor) this.intentOf(call).heard.push(status);
  }
}
