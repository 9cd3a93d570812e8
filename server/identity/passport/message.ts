import { type Address, getAddress, isAddress } from 'viem';
import { parseSiweMessage } from 'viem/siwe';
import { MINUTE } from '#domain/time.ts';
import { badField } from '#server/platform/http/api-error.ts';

const CLOCK_TOLERANCE = 10 * MINUTE;

interface Expected {
  origins: readonly string[];
  chainId: number;
  now: number;
}

/** Checks that an EIP-4361 message was written for this site, this chain and this moment. */
export function readSignInMessage(
  text: string,
  { origins, chainId, now }: Expected,
): { address: Address; nonce: string } {
  const message = parseSiweMessage(text);
  const { address, nonce, uri, issuedAt, expirationTime, notBefore } = message;
  if (!address || !isAddress(address) || !nonce || !uri || !issuedAt || message.version !== '1') {
    throw badField('message', 'must be an EIP-4361 sign-in message');
  }

  const sites = origins.map((origin) => new URL(origin));
  const named = sites.filter(
    ({ host, protocol }) =>
      host === message.domain?.toLowerCase() &&
      (!message.scheme || `${message.scheme}:` === protocol),
  );
  if (named.length === 0) {
    throw badField('message', `must name the domain ${sites.map(({ host }) => host).join(' or ')}`);
  }
  if (!URL.canParse(uri) || !named.some(({ origin }) => origin === new URL(uri).origin)) {
    throw badField('message', 'must have a URI on the domain that it names');
  }
  if (message.chainId !== chainId) throw badField('message', `must name chain ${chainId}`);

  // Each test is written so that a date that did not parse (NaN) fails it.
  if (!(Math.abs(issuedAt.getTime() - now) <= CLOCK_TOLERANCE)) {
    throw badField('message', "must be issued within 10 minutes of the server's time");
  }
  if (expirationTime && !(expirationTime.getTime() > now)) throw badField('message', 'has expired');
  if (notBefore && !(notBefore.getTime() <= now)) throw badField('message', 'is not valid yet');
  return { address: getAddress(address), nonce };
}
