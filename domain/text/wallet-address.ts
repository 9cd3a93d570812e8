import { isAddress } from 'viem';
import type { Address } from '../points/staking.ts';
import { withoutInvisible } from './invisible.ts';

function addressesIn(text: string): string[] {
  const plain = withoutInvisible(text.normalize('NFKC'));
  return plain.match(/(?<![0-9a-z])0x[0-9a-f]{40}(?![0-9a-z])/gi) ?? [];
}

/** Mixed case is a checksum (EIP-55), and a wrong one is a typo. One case alone carries none. */
export function hasMistypedAddress(text: string): boolean {
  return addressesIn(text).some((address) => {
    const digits = address.slice(2);
    return /[a-f]/.test(digits) && !isAddress(`0x${digits}`);
  });
}

/** An address by itself, or in a block explorer's link to it. */
export function parseContractAddress(text: string): Address | null {
  const [address, other] = new Set(addressesIn(text).map((found) => found.toLowerCase()));
  return address && !other && !hasMistypedAddress(text) ? (address as Address) : null;
}
