import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hideForm, useForm } from '#src/actions/basic/forms/use-form.ts';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';

/** Shown to organisers alone. */
export function HideButton({ postId }: { postId: string }): ReactNode {
  const ask = useForm();
  if (!useUser()?.is_organiser) return null;
  const label = 'Hide post';
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      onClick={() => ask(hideForm(postId))}
    >
      <EyeOff />
    </Button>
  );
}
