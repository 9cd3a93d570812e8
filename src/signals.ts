import { Subject } from 'rxjs';

export type TabName = 'builders' | 'feed' | 'milestones' | 'my_staking';

/** Asks the contest page to show a tab. */
export const tabSwitch$ = new Subject<TabName>();

/** BP moved on the chain, by this person or anyone else. */
export const stake$ = new Subject<void>();

/** Anything on screen may be out of date: the network is back, or the contest changed. */
export const outdated$ = new Subject<void>();
