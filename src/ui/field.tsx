import { type ComponentProps, type ReactNode, useId } from 'react';

// 16 px on phones, or iOS zooms in on focus.
const BOX = 'w-full min-w-0 rounded-lg border border-control bg-bg px-3 max-sm:text-[1rem]';

function Labelled(props: { label: string; children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <label htmlFor={id} className="text-caption text-muted">
        {props.label}
      </label>
      {props.children(id)}
    </div>
  );
}

export function Field({ label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  const className = `${BOX} h-10 file:mr-3 file:h-full file:font-[550] file:text-accent-text`;
  return (
    <Labelled label={label}>{(id) => <input id={id} className={className} {...input} />}</Labelled>
  );
}

interface TextAreaProps extends ComponentProps<'textarea'> {
  label: string;
  /** Ctrl-Enter or Cmd-Enter. */
  onSend(): void;
}

export function TextArea({ label, className = '', onSend, ...area }: TextAreaProps): ReactNode {
  return (
    <Labelled label={label}>
      {(id) => (
        <textarea
          id={id}
          dir="auto"
          className={`${BOX} field-sizing-content max-h-80 py-2 ${className}`}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === 'Enter' && (ctrlKey || metaKey) && onSend()
          }
          {...area}
        />
      )}
    </Labelled>
  );
}
