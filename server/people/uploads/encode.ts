// Decoding takes up to a hundred megabytes, which a long-lived process never gives back. So each
// image gets a process of its own, which may also crash alone.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

/** Cameras write files that draw warnings and decode well, so only errors refuse one. */
export const DECODING = { failOn: 'error', limitInputPixels: false, autoOrient: true } as const;

/** The exit code for a file that cannot be decoded. Any other failure is the server's. */
const DAMAGED = 65;

// sharp converts to sRGB and drops all metadata unless it is told to keep them.
const SCRIPT = `
  const { path, decoding, size } = JSON.parse(process.argv[1]);
  const sharp = require(path);
  sharp.concurrency(1);
  process.stdin.pipe(sharp(decoding)).resize({ ...size, fit: 'fill' }).webp({ quality: 82 }).toBuffer()
    .then((webp) => process.stdout.write(webp), () => process.exit(${DAMAGED}));`;

/** Resolves to null if the file is damaged. */
export async function encodeWebp(
  file: Buffer,
  size: { width: number; height: number },
): Promise<Buffer | null> {
  const path = createRequire(import.meta.url).resolve('sharp');
  const job = JSON.stringify({ path, decoding: DECODING, size });
  const options = { encoding: 'buffer', maxBuffer: Infinity } as const;
  const running = promisify(execFile)(process.execPath, ['-e', SCRIPT, job], options);
  // If it ends before it has read the file, its exit says why.
  running.child.stdin?.on('error', () => {}).end(file);
  return running.then(
    ({ stdout }) => stdout,
    (error) => (error.code === DAMAGED ? null : Promise.reject(error)),
  );
}
