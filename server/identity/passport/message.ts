import { type Address, getAddress, isAddress } from 'viem';
import { parseSiweMessage } from 'viem/siwe';
import { MINUTE } from '#domain/time.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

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
    throw refuseField('message', 'bad_sign_in_message');
  }

  const sites = origins.map((origin) => new URL(origin));
  const named = sites.filter(
    ({ host, protocol }) =>
      host === message.domain?.toLowerCase() &&
      (!message.scheme || `${message.scheme}:` === protocol),
  );
  if (named.length === 0) {
    throw refuseField('message', {
      code: 'wrong_message_domain',
      domains: sites.map(({ host }) => host),
    });
  }
  if (!URL.canParse(uri) || !named.some(({ origin }) => origin === new URL(uri).origin)) {
    throw refuseField('message', 'wrong_message_uri');
  }
  if (message.chainId !== chainId)
    throw refuseField('message', { code: 'wrong_message_chain', chain_id: chainId });

  // Each test is written so that a date that did not parse (NaN) fails it.
  if (!(Math.abs(issuedAt.getTime() - now) <= CLOCK_TOLERANCE)) {
    throw refuseField('message', 'message_out_of_time');
  }
  if (expirationTime && !(expirationTime.getTime() > now))
    throw refuseField('message', 'message_expired');
  if (notBefore && !(notBefore.getTime() <= now))
    throw refuseField('message', 'message_not_yet_valid');
  return { address: getAddress(address), nonce };
}
