import { foldForSearch } from '#domain/building/builder-search.ts';

const MAX_NAME_LENGTH = 48;
/** The page has addresses of its own under `/projects/`. */
const RESERVED = ['new', 'edit'];

/** A title's words in lower case, joined by hyphens. Latin letters lose their accents. */
export function nameForTitle(title: string): string {
  const plain = title
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Extended_Pictographic}'’]/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{sc=Latin}\p{M}*/gu, foldForSearch);
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{Mn}\p{Mc}]*/gu) ?? ['project'];
  const name = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
  return RESERVED.includes(name) ? `${name}-project` : name.normalize('NFC');
}
