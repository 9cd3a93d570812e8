import { type ReactNode, useEffect, useId, useRef } from 'react';
import { amountAsTyped, type ParsedAmount } from '#domain/amount.ts';
import { currentLocale, t } from '#domain/language/t.ts';
import { parseShare } from '#domain/points/share.ts';
import { formatAmount, formatExactAmount } from '#domain/text/display.ts';
import { Button } from '#src/ui/button.tsx';

/** What the person typed, as an amount above 0 and within `limit`. `whole` as it is shown means all of it. */
export function readAmount(
  text: string,
  limit: bigint | undefined,
  held: 'available' | 'staked',
  whole: bigint,
): ParsedAmount {
  const amount = parseShare(text, currentLocale(), whole);
  if ('error' in amount) return amount;
  if (amount.wei === 0n) return { error: t('Enter more than 0.') };
  if (limit === undefined || amount.wei <= limit) return amount;
  const [typed, most] = [amount.wei, limit].map(formatExactAmount);
  return {
    error:
      held === 'staked'
        ? t('{typed} BP is more than the {most} BP you have staked.', { typed, most })
        : t('{typed} BP is more than the {most} BP you have available.', { typed, most }),
  };
}

interface Props {
  text: string;
  amount: ParsedAmount;
  showError: boolean;
  limit: bigint | undefined;
  held: 'available' | 'staked';
  readOnly: boolean;
  /** Takes the focus whenever this turns true. */
  focus: boolean;
  onChange(text: string): void;
}

export function AmountField(props: Props): ReactNode {
  const { text, amount, showError, limit, held, readOnly, focus, onChange } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  const error = showError && 'error' in amount ? amount.error : null;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div className="flex justify-between text-caption text-muted">
        <label htmlFor={id}>{t('Amount')}</label>
        <span className="tabular-nums">
          {limit !== undefined &&
            (held === 'staked'
              ? t('Staked {amount} BP', { amount: formatAmount(limit) })
              : t('Available {amount} BP', { amount: formatAmount(limit) }))}
        </span>
      </div>
      <div
        className={`flex h-15 items-center gap-2 rounded-xl border bg-bg px-3 has-[input:focus]:outline-2 has-[input:focus]:-outline-offset-1 ${error ? 'border-danger outline-danger' : 'border-control outline-accent-text'}`}
      >
        <input
          id={id}
          ref={input}
          inputMode="decimal"
          autoComplete="off"
          placeholder="0"
          value={text}
          readOnly={readOnly}
          aria-invalid={!!error}
          aria-describedby={`${id}-echo`}
          onChange={({ target }) => onChange(target.value)}
          className={`w-full min-w-0 tabular-nums outline-none placeholder:text-muted ${text.length > 12 ? 'text-heading' : 'text-title'}`}
        />
        <span className="text-muted">BP</span>
        <Button
          variant="accent"
          disabled={!limit || readOnly}
          onClick={() => onChange(amountAsTyped(limit ?? 0n, currentLocale()))}
        >
          {t('Max')}
        </Button>
      </div>
      <p
        id={`${id}-echo`}
        aria-live="polite"
        className={`wrap-anywhere min-h-4 text-caption ${error ? 'text-danger' : 'text-muted'}`}
      >
        {'wei' in amount
          ? t('Read as {amount} BP', { amount: formatExactAmount(amount.wei) })
          : error}
      </p>
    </div>
  );
}
