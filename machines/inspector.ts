import type { InspectionEvent } from 'xstate';

/** Options that every machine is started with. Only `npm run inspect` fills them in. */
export const inspector: { inspect?: (event: InspectionEvent) => void } = {};
