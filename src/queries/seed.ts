import { createContext } from 'react';
import type { FirstScreen } from '../../domain/api/types.ts';

/** The public data that came with the HTML. It stands in until the cache has its own. */
export const SeedContext = createContext<FirstScreen | null>(null);
