/** A phone's browser has no wallet in it. Each of these links opens a page in a wallet app's own browser. */
export const WALLET_APPS: { name: string; linkTo(page: URL): string }[] = [
  {
    name: 'MetaMask',
    linkTo: ({ host, pathname, search, hash }) =>
      `https://link.metamask.io/dapp/${host}${pathname}${search}${hash}`,
  },
  {
    name: 'Trust Wallet',
    linkTo: ({ href }) =>
      `https://link.trustwallet.com/open_url?coin_id=60&url=${encodeURIComponent(href)}`,
  },
  {
    name: 'Coinbase Wallet',
    linkTo: ({ href }) => `https://go.cb-w.com/dapp?cb_url=${encodeURIComponent(href)}`,
  },
];
