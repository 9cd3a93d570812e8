import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

// 16 px on phones, or iOS zooms in on focus.
const BOX =
  'w-full min-w-0 rounded-lg border border-control bg-bg px-3 placeholder:text-muted focus-visible:-outline-offset-1 aria-invalid:border-danger aria-invalid:outline-danger max-sm:text-[1rem]';

interface Labels {
  label: string;
  hint?: string;
  /** Takes the hint's place. */
  error?: string | null;
  /** Sits beside the control. */
  action?: ReactNode;
}

type Wiring = Pick<ComponentProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'>;

function Labelled(props: Labels & { children(wiring: Wiring): ReactNode }): ReactNode {
  const { label, hint, error, action, children } = props;
  const id = useId();
  const note = error || hint ? `${id}-note` : undefined;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <label htmlFor={id} className="text-caption text-muted">
        {label}
      </label>
      <div className="flex gap-2">
        {children({ id, 'aria-invalid': !!error || undefined, 'aria-describedby': note })}
        {action}
      </div>
      {error ? (
        <FieldError id={note}>{error}</FieldError>
      ) : (
        hint && (
          <p id={note} className="text-caption text-muted">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="wrap-anywhere text-caption text-danger">
      {children}
    </p>
  );
}

export function Field(props: ComponentProps<'input'> & Labels): ReactNode {
  const { label, hint, error, action, ...input } = props;
  const className = `${BOX} h-10 text-ellipsis file:me-3 file:h-full file:font-[550] file:text-accent-text`;
  return (
    <Labelled {...{ label, hint, error, action }}>
      {(wiring) => <input className={className} {...wiring} {...input} />}
    </Labelled>
  );
}

export function Select(props: ComponentProps<'select'> & Labels): ReactNode {
  const { label, hint, error, action, ...select } = props;
  return (
    <Labelled {...{ label, hint, error, action }}>
      {(wiring) => (
        <div className="relative flex min-w-0 flex-1 items-center">
          <select className={`${BOX} h-10 appearance-none truncate pe-9`} {...wiring} {...select} />
          <ChevronDown className="pointer-events-none absolute end-3 text-muted" />
        </div>
      )}
    </Labelled>
  );
}

interface TextAreaProps extends ComponentProps<'textarea'>, Labels {
  /** Ctrl-Enter or Cmd-Enter. */
  onSend?(): void;
}

/** Without `rows`, it grows with its text. */
export function TextArea(props: TextAreaProps): ReactNode {
  const { label, hint, error, className = '', onSend, ...area } = props;
  return (
    <Labelled {...{ label, hint, error }}>
      {(wiring) => (
        <textarea
          dir="auto"
          className={`${BOX} max-h-80 py-2 ${area.rows ? '' : 'field-sizing-content'} ${className}`}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === 'Enter' && (ctrlKey || metaKey) && onSend?.()
          }
          {...wiring}
          {...area}
        />
      )}
    </Labelled>
  );
}
