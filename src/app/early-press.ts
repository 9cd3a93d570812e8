// Until the page has come to life, `index.html` holds back the last press of a button, and marks it.

const nameOf = (button: Element): string | null =>
  button.getAttribute('aria-label') ?? button.textContent;

/** Lets presses through from now on, and carries out the one that waits. */
export function releasePress(): void {
  const early = window as { holdPress?: EventListener; pressed?: HTMLElement };
  const { holdPress, pressed } = early;
  if (holdPress) removeEventListener('click', holdPress, true);
  early.pressed = undefined;
  if (!pressed) return;
  pressed.removeAttribute('data-pressed');
  // A picture's button has been replaced by now. Only one that is clearly the same stands in for it.
  const [same, other] = pressed.isConnected
    ? [pressed]
    : [...document.querySelectorAll('button')].filter(
        (button) => nameOf(button) === nameOf(pressed),
      );
  if (other) return;
  same?.focus({ preventScroll: true });
  same?.click();
}
