import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { INFO_PAGES, isInfoPage } from '#domain/contest/brand.ts';
import type { Language } from '#domain/language/languages.ts';
import { pageKey } from '#domain/language/own-texts.ts';
import { currentCatalogue, t } from '#domain/language/t.ts';
import { Markdown } from '#src/actions/basic/markdown/markdown.tsx';
import { usePageTexts } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';

/** One reply holds all of these pages, so after one is seen each opens offline. */
export default function InfoPage({ page }: { page: string }): ReactNode {
  const { value, error, retry } = useResource(replyTo('GET /api/branding', {}));
  const isKnown = isInfoPage(page);
  const title = isKnown ? INFO_PAGES[page] : t('Page not found');
  const { language } = currentCatalogue();
  const translated = useResource(replyTo('GET /api/languages', {})).value?.texts[
    language as Language
  ];
  const text = isKnown ? value?.[page] && (translated?.[pageKey(page)] ?? value[page]) : '';
  useTitle(title);
  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{usePageTexts().title}</BackLink>
      <h1 className="text-title">{title}</h1>
      {text === undefined && <Unloaded error={error} retry={retry} />}
      {text === '' && (
        <EmptyState icon={FileQuestion} title={t('The organiser has no such page')} />
      )}
      {text && (
        <article className="card p-4 sm:p-6">
          <Markdown text={text} under={1} />
        </article>
      )}
    </div>
  );
}
