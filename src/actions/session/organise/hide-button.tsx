import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUser } from '../../queries/session.tsx';
import { Button } from '../../ui/button.tsx';
import { hideForm, useForm } from './use-form.ts';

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
