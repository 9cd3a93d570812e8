import { EventEmitter } from 'node:events';
import type { Database } from './database.ts';

interface Listeners {
  listen: Database['listen'];
  tell(topic: string): void;
  tellAll(): void;
}

/** Fans the notifications of one database connection out to this process. */
export function createListeners(): Listeners {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    listen(topic, listener) {
      emitter.on(topic, listener);
      return () => emitter.off(topic, listener);
    },
    tell: (topic) => emitter.emit(topic),
    tellAll() {
      for (const topic of emitter.eventNames()) emitter.emit(topic);
    },
  };
}
