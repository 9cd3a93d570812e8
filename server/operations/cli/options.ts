import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
  }
  return Number(text);
}

export function addOrigin(text: string, earlier: string[] = []): string[] {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('It must be an address such as http://localhost:5173.');
  }
  return [...earlier, new URL(text).origin];
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d{1,15}$/.test(text.trim()) || Number(text) < least) {
      throw new InvalidArgumentError(`It must be a whole number from ${least}, in digits only.`);
    }
    return Number(text);
  };
}

/** For an option that may be repeated, or given as one list with commas. */
export function addToList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...(text.match(/[^\s,]+/g) ?? [])];
}
