import { t } from '#domain/language/t.ts';
import { toast } from './toast.ts';

export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('success', done);
  } catch {
    toast('info', t('This browser does not allow copying.'), { detail: text });
  }
}
