import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent hover:brightness-105',
  secondary: 'bg-raised hover:border-control',
  accent: 'bg-raised text-accent-text hover:border-accent hover:bg-accent hover:text-on-accent',
  outline: 'hover:bg-raised',
  ghost: 'border-transparent text-muted hover:bg-raised hover:text-text',
};

const SIZES = {
  normal: 'min-h-10 px-3.5 sm:min-h-8 sm:px-3',
  large: 'min-h-11 px-4 sm:min-h-10',
  icon: 'size-10 sm:size-8',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = 'secondary', size = 'normal', className }: Look): string {
  return `inline-flex max-w-full shrink-0 items-center justify-center gap-1.5 rounded-lg border text-center font-[550] text-body motion-safe:transition-colors disabled:border-border disabled:bg-raised disabled:text-muted ${VARIANTS[variant]} ${SIZES[size]} ${className ?? ''}`;
}

interface Props extends ComponentProps<'button'>, Look {
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button(props: Props): ReactNode {
  const { variant, size, className, busy, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="motion-safe:animate-spin" />;
}
