// Finds browser wallets by EIP-6963. It imports no chain library, so the first screen can use it.

import type { EIP1193Provider } from 'viem';
import { t } from '#domain/language/t.ts';

export interface InjectedWallet {
  id: string;
  name: string;
  icon?: string;
  provider: EIP1193Provider;
}

interface Announcement {
  info: { rdns: string; name: string; icon: string };
  provider: EIP1193Provider;
}

const UNANNOUNCED = 'window.ethereum';
const listeners = new Set<() => void>();
let wallets: InjectedWallet[] | undefined;

/** The same array until a wallet announces itself. */
export function injectedWallets(): InjectedWallet[] {
  if (wallets) return wallets;
  // The browsers inside some phone wallets never announce.
  const provider = (window as { ethereum?: EIP1193Provider }).ethereum;
  wallets = provider ? [{ id: UNANNOUNCED, name: t('Browser wallet'), provider }] : [];
  window.addEventListener('eip6963:announceProvider', (event) =>
    add((event as CustomEvent<Announcement>).detail),
  );
  window.dispatchEvent(new Event('eip6963:requestProvider'));
  return wallets;
}

function add({ info: { rdns: id, name, icon }, provider }: Announcement): void {
  const announced = (wallets ?? []).filter((wallet) => wallet.id !== UNANNOUNCED);
  if (announced.some((wallet) => wallet.id === id)) return;
  const safeIcon = icon?.startsWith('data:image/') ? icon : undefined;
  wallets = [...announced, { id, name, icon: safeIcon, provider }];
  for (const listener of listeners) listener();
}

export function onWalletAnnounced(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The wallet remembered from sign-in or, if that one is gone, any other. */
export function preferredWallet(id: string | undefined): InjectedWallet | undefined {
  const all = injectedWallets();
  return all.find((wallet) => wallet.id === id) ?? all[0];
}
