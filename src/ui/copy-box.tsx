import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Button } from './button.tsx';
import { copyText } from './copy-text.ts';

export function CopyBox({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="flex items-center gap-2 rounded-lg border bg-bg py-1 pe-1 ps-3">
      <code className="wrap-anywhere min-w-0 flex-1 select-all text-caption">{text}</code>
      <Button
        variant="ghost"
        size="icon"
        aria-label={label}
        onClick={() => copyText(text, t('Copied'))}
      >
        <Copy />
      </Button>
    </div>
  );
}
