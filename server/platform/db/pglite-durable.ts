// As it comes, PGlite never syncs: it starts PostgreSQL with `-F`, and its file system has no `fsync`.
// Mending the second reaches into Emscripten's internals, so package.json pins PGlite's version.
import fs from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';

interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  /** Turns Node's errors into an `errno` for PostgreSQL. */
  tryFSOperation(operation: () => void): void;
}

/** Windows can sync only what is open for writing, which a folder never is. */
const IS_WINDOWS = process.platform === 'win32';

function addFsync({ NODEFS }: { NODEFS: unknown }): void {
  const files = NODEFS as NodeFileSystem;
  files.stream_ops.fsync = ({ nfd }) => {
    if (IS_WINDOWS && fs.fstatSync(nfd).isDirectory()) return 0;
    files.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** After a panic PGlite would call PostgreSQL again and again, in a loop that no signal can end. */
function onAbort(): never {
  fs.writeSync(
    process.stderr.fd,
    'The embedded database cannot go on, most likely because its disk is full or failing. Mend that, and start again.\n',
  );
  process.exit(1);
}

/** In place before PostgreSQL starts, so recovery after a crash is synced too. */
const fsync: Extension = {
  name: 'fsync',
  setup: async (_client, options) => ({
    emscriptenOpts: { ...options, onAbort, preRun: [...options.preRun, addFsync] },
  }),
};

/** A commit is on the disk before it is answered. The files of a new database are not yet. */
export function startDurably(folder: string): Promise<PGlite> {
  const usual = PGlite.defaultStartParams.filter((param) => param !== '-F');
  // The default method is `fdatasync`, which Emscripten answers without doing anything.
  const startParams = [...usual, '-c', 'wal_sync_method=fsync'];
  return PGlite.create(folder, { startParams, extensions: { fsync } });
}

/** Puts on the disk which names a folder holds. */
export async function syncNames(folder: string): Promise<void> {
  if (!IS_WINDOWS) await sync(folder, 'r');
}

export async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, 'r+'));
  }
  await syncNames(folder);
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
