import {
  type ComponentType,
  createContext,
  type ReactNode,
  Suspense,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { t } from '#domain/language/t.ts';
import { useSession } from '#src/queries/session.tsx';
import { Boundary } from '#src/ui/boundary.tsx';
import { focusPage } from '#src/ui/focus-page.ts';
import { closeOnBack } from '#src/ui/navigation.ts';
import { toast } from '#src/ui/toast.ts';

interface Dialogs {
  /** Shows a dialog in place of any other. Pass a `lazy` component, so that it loads on demand. */
  open<Props extends object>(Dialog: ComponentType<Props>, props: Props): void;
  close(): void;
}

const DialogContext = createContext<Dialogs | null>(null);

const OpenContext = createContext(false);

export function useIsDialogOpen(): boolean {
  return use(OpenContext);
}

export function useDialogs(): Dialogs {
  const dialogs = use(DialogContext);
  if (!dialogs) throw new Error('useDialogs() needs a DialogHost above it.');
  return dialogs;
}

/** For a dialog whose question was put to one viewer, and must not be answered by the next. */
export function useCloseOnSwitch(): void {
  const { close } = useDialogs();
  const viewer = useSession()?.store.viewer;
  const [asked] = useState(viewer);
  useLayoutEffect(() => {
    if (viewer !== asked) close();
  }, [viewer, asked, close]);
}

/** One dialog at a time. When the last closes, the focus returns to what opened the first. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [shown, setShown] = useState<{ key: number; dialog: ReactNode } | null>(null);
  const opened = useRef(0);
  const opener = useRef<HTMLElement | null>(null);

  const dialogs = useMemo<Dialogs>(
    () => ({
      open(Dialog, props) {
        opener.current ??= focusedControl();
        opened.current += 1;
        setShown({ key: opened.current, dialog: <Dialog {...props} /> });
      },
      close: () => setShown(null),
    }),
    [],
  );

  const isOpen = shown !== null;
  useEffect(() => {
    if (isOpen) return closeOnBack(dialogs.close);
    if (!opener.current) return;
    opener.current.focus({ preventScroll: true });
    // If it is gone or disabled, `keepFocus` has its turn first.
    queueMicrotask(() => document.activeElement === document.body && focusPage());
    opener.current = null;
  }, [isOpen, dialogs]);

  useEffect(keepFocusOnTab, []);

  function giveUp(): void {
    toast('error', t('That could not be opened. Check your connection and reload the page.'));
    dialogs.close();
  }

  return (
    <DialogContext value={dialogs}>
      <OpenContext value={isOpen}>{children}</OpenContext>
      {shown && session && (
        <Boundary key={shown.key} onError={giveUp}>
          <Suspense>{shown.dialog}</Suspense>
        </Boundary>
      )}
    </DialogContext>
  );
}

function keepFocusOnTab(): () => void {
  function onKey({ key }: KeyboardEvent): void {
    if (key !== 'Tab') return;
    import('#src/ui/keep-focus.ts').then(({ keepFocus }) => keepFocus(), console.warn);
  }
  document.addEventListener('keydown', onKey);
  return () => document.removeEventListener('keydown', onKey);
}

/** A menu's item is gone by the time the dialog closes, so its trigger stands in. */
function focusedControl(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const trigger = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return trigger ? document.getElementById(trigger) : focused;
}
