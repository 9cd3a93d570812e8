import { type ReactNode, useEffect } from 'react';
import type { Brand } from '#domain/api/types.ts';

/**
 * The worker's shell is the same for every brand, and draws nothing until the contest is known. So
 * the colours come with the page's first render, as they do in the server's HTML.
 */
export function BrandHead({ brand }: { brand: Brand | undefined }): ReactNode {
  const accent = brand?.accent;
  useAttribute('link[rel$=icon]', 'href', brand?.icon_url);
  useAttribute('meta[name=theme-color]', 'content', accent?.colour);
  if (!accent) return null;
  const variables = (['light', 'dark'] as const).flatMap((theme) =>
    Object.entries(accent[theme]).map(([role, shade]) => `--${theme}-${role}:${shade}`),
  );
  return <style>{`:root{${variables.join(';')}}`}</style>;
}

function useAttribute(selector: string, name: string, value: string | null | undefined): void {
  useEffect(() => {
    if (!value) return;
    const restores = Array.from(document.head.querySelectorAll(selector), (tag) => {
      const before = tag.getAttribute(name) ?? '';
      tag.setAttribute(name, value);
      return () => tag.setAttribute(name, before);
    });
    return () => {
      for (const restore of restores) restore();
    };
  }, [selector, name, value]);
}
