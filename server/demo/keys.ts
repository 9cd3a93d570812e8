import { type Hex, keccak256, stringToHex } from 'viem';

/** Anyone can derive these keys. They are good for the local chain and for nothing else. */
export function demoKey(name: string): Hex {
  return keccak256(stringToHex(`Buildstake demo key: ${name}`));
}

export const SAMPLE_JUDGE = 'demo-judge';

export function demoJudgeToken(username: string): string {
  return demoKey(username).slice(2);
}
