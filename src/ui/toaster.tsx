import { type ReactNode, useEffect } from 'react';
import { Toaster as Sonner, toast } from 'sonner';
import { t } from '#domain/language/t.ts';
import { buttonClass } from './button.tsx';
import { showToastsWith } from './toast.ts';

const DURATION = 6000;

export default function Toaster(): ReactNode {
  useEffect(() => {
    showToastsWith(({ id, tone, message, detail, action, sticky }) =>
      toast[tone](message, {
        id,
        description: detail,
        action,
        duration: sticky ? Number.POSITIVE_INFINITY : DURATION,
        cancel: sticky ? { label: t('Later'), onClick: () => {} } : undefined,
      }),
    );
  }, []);

  return (
    <Sonner
      expand
      containerAriaLabel={t('Notifications')}
      dir="auto"
      // Sonner stills its toasts, but not their list.
      className="motion-reduce:transition-none!"
      position="top-center"
      offset={12}
      mobileOffset={8}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'wrap-anywhere pointer-events-auto flex w-full items-center gap-2.5 rounded-xl border bg-raised px-4 py-3 font-sans text-body text-text shadow-xl',
          content: 'flex-1',
          description: 'text-caption text-muted!',
          success: '[&_svg]:text-success',
          error: '[&_svg]:text-danger',
          warning: '[&_svg]:text-accent-text',
          info: '[&_svg]:text-accent-text',
          actionButton: buttonClass({ variant: 'primary' }),
          cancelButton: buttonClass({ variant: 'ghost' }),
        },
      }}
    />
  );
}
