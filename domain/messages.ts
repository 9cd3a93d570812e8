/** Texts that the server answers with and the page also says by itself. */
export const SELF_FOLLOW = 'You are always following yourself.';
export const FAUCET_SENT = 'Faucet sent. It may take up to 10 mins to receive.';
export const FAUCET_FAILED = 'Failed to submit faucet.';
export const WALLET_FAILED = 'Failed to connect to your wallet.';
