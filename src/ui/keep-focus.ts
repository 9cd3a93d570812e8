// A browser drops the focus to the body when its control is removed or disabled. For someone who
// moves by Tab, this hands it to what surrounded the control, and back if the control returns.
// It never picks another control, which a repeated Enter would press.

import { focusPage } from './focus-page.ts';
import './keep-focus.css';

const LAYER = '[role=dialog], [role=menu]';

/** A control, then what may stand in for it, the nearest first. */
type FocusCandidates = HTMLElement[];

function candidatesFor(control: HTMLElement): FocusCandidates {
  const candidates: FocusCandidates = [];
  for (let at: HTMLElement | null = control; at; at = at.parentElement) {
    if (at.matches('body, #root')) break;
    candidates.push(at);
    // The start of a long list is far from where a row was.
    const neighbour = at.matches('li') && (at.nextElementSibling ?? at.previousElementSibling);
    if (neighbour instanceof HTMLElement) candidates.push(neighbour);
  }
  return candidates;
}

function canHoldFocus(element: HTMLElement): boolean {
  return element.offsetHeight > 0 && !element.matches(':disabled');
}

function lendFocus(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => {
      // Leaving the window blurs it too, and it is to have the focus on return.
      if (document.activeElement !== element) element.removeAttribute('tabindex');
    });
  }
  element.focus({ preventScroll: true });
}

let isKeeping = false;

/** Call on Tab. It lasts until a pointer is used, and marks the root with `data-tabbing` meanwhile. */
export function keepFocus(): void {
  if (isKeeping) return;
  isKeeping = true;
  let latest: FocusCandidates = [];
  let underLayers: FocusCandidates = [];
  let loan: { from: HTMLElement; to: Element | null } | null = null;

  function note(): void {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || focused === document.body) return;
    latest = candidatesFor(focused);
    if (!focused.closest(LAYER)) underLayers = latest;
  }

  function mend(): void {
    if (loan?.to === document.activeElement && canHoldFocus(loan.from)) {
      loan.from.focus({ preventScroll: true });
      loan = null;
    }
    const [control] = latest;
    if (!control || canHoldFocus(control)) return;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    // A dialog that has taken another's place gives the focus itself.
    const behind = document.querySelector(LAYER) ? [] : underLayers;
    const standIn = [...latest, ...behind].find(canHoldFocus);
    if (standIn) lendFocus(standIn);
    else if (behind === underLayers) focusPage();
    loan = { from: control, to: document.activeElement };
  }

  const changes = new MutationObserver(mend);
  function stop(): void {
    isKeeping = false;
    changes.disconnect();
    document.removeEventListener('focusin', note);
    delete document.documentElement.dataset.tabbing;
  }

  note();
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden'],
  });
  document.addEventListener('focusin', note);
  document.addEventListener('pointerdown', stop, { once: true, capture: true });
  document.documentElement.dataset.tabbing = '';
}
