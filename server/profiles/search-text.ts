/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '’': "'",
};

/** Drops case, accents and width. Done here, so that no database locale has a say. */
export function foldForSearch(text: string): string {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    // Only these marks are accents: those of kana or Devanagari make another letter.
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return Array.from(bare, (letter) => PLAIN_LETTERS[letter] ?? letter).join('');
}

interface Searchable {
  nickname: string;
  username: string;
  shortIntro?: string;
}

export function searchTextOf({ nickname, username, shortIntro = '' }: Searchable): string {
  return foldForSearch(`${nickname} @${username} ${shortIntro}`);
}
