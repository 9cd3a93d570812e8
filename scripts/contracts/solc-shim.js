/** Answers the two calls forge makes to a native solc, so that it need not download one. */
import { text } from 'node:stream/consumers';
import solc from 'solc';

if (process.argv.includes('--version')) {
  const version = solc.version().replace(/\.Emscripten.*/, '');
  console.log(`solc, the solidity compiler commandline interface\nVersion: ${version}`);
} else {
  process.stdout.write(solc.compile(await text(process.stdin)));
}
