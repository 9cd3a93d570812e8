import { useSyncExternalStore } from 'react';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** `prompt`: the browser can be asked. `ios`: only by hand. `menu`: by the browser's menu, if at all. */
export type InstallState = 'installed' | 'prompt' | 'ios' | 'menu';

const listeners = new Set<() => void>();
let offer: InstallPrompt | null = null;
let installedNow = false;

function setOffer(next: InstallPrompt | null): void {
  offer = next;
  for (const listener of listeners) listener();
}

/** The browser makes its offer once. If that was before this script ran, `index.html` has kept it. */
export function catchInstallOffer(): void {
  setOffer((window as { installOffer?: InstallPrompt }).installOffer ?? null);
  window.addEventListener('beforeinstallprompt', (event) => setOffer(event as InstallPrompt));
  window.addEventListener('appinstalled', () => {
    installedNow = true;
    setOffer(null);
    void askToPersist();
  });
}

export function install(): void {
  void offer?.prompt();
  setOffer(null);
}

function installState(): InstallState {
  if (installedNow || matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (offer) return 'prompt';
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const isIos =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isIos ? 'ios' : 'menu';
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useInstallState(): InstallState {
  return useSyncExternalStore(subscribe, installState, () => 'menu');
}

/** Firefox shows a prompt for this, so ask only when there is something worth keeping. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
