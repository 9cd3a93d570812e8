import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { buttonClass } from './button.tsx';
import { useClearOfKeyboard } from './use-clear-of-keyboard.ts';

/** The second click of a double click lands on the backdrop, and must not close what the first opened. */
const DOUBLE_CLICK = 500;

interface Props {
  title: string;
  description: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A sheet on phones. Whoever opens it returns the focus. */
export function Dialog({ title, description, wide, onClose, children }: Props): ReactNode {
  const [openedAt] = useState(() => performance.now());
  const clear = useClearOfKeyboard();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          style={clear}
          className="fixed inset-0 z-50 grid grid-cols-1 items-end justify-items-center overflow-y-auto overscroll-contain bg-scrim pt-[calc(24px+env(safe-area-inset-top))] sm:items-start sm:py-[10vh]"
        >
          <Radix.Content
            onInteractOutside={(event) => {
              const onToast = (event.target as Element).closest('[data-sonner-toaster]');
              if (onToast || performance.now() - openedAt < DOUBLE_CLICK) event.preventDefault();
            }}
            onCloseAutoFocus={(event) => event.preventDefault()}
            className={`relative grid w-full grid-cols-1 gap-4 rounded-t-2xl border bg-surface p-5 pb-[calc(20px+env(safe-area-inset-bottom))] shadow-2xl outline-none sm:rounded-2xl sm:p-6 ${wide ? 'sm:max-w-150' : 'sm:max-w-110'}`}
          >
            <div>
              <Radix.Title className="wrap-anywhere line-clamp-3 pe-9 text-heading">
                {title}
              </Radix.Title>
              <Radix.Description className="wrap-anywhere mt-1 text-muted">
                {description}
              </Radix.Description>
            </div>
            {children}
            <Radix.Close
              aria-label={t('Close')}
              className={buttonClass({
                variant: 'ghost',
                size: 'icon',
                className: 'absolute top-3 end-3 sm:top-5 sm:end-4',
              })}
            >
              <X />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface SectionProps {
  title: string;
  text: string;
  children?: ReactNode;
}

export function DialogSection({ title, text, children }: SectionProps): ReactNode {
  return (
    <div className="border-t pt-4">
      <h3 className="text-name">{title}</h3>
      <p aria-live="polite" className="text-muted">
        {text}
      </p>
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden">{children}</div>
    </div>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-end gap-2 max-sm:*:grow">{children}</div>
  );
}
