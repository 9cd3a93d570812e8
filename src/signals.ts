import { Subject } from 'rxjs';

export type TabName = 'builders' | 'projects' | 'feed' | 'milestones' | 'programs' | 'my_staking';

/** Asks the contest page to show a tab. */
export const tabSwitch$ = new Subject<TabName>();

/** Something of the viewer's own moved: their wallet, a project's, their missions or their invitations. */
export const wallet$ = new Subject<void>();

/** That, or something that the server's background work changes for everyone. */
export const serverChanged$ = new Subject<void>();
wallet$.subscribe(serverChanged$);

/** That, or anyone's stake. */
export const market$ = new Subject<void>();
serverChanged$.subscribe(market$);

/** The viewer's notifications changed. */
export const inbox$ = new Subject<void>();

/** Anything on screen may be out of date: the network is back, or the contest changed. */
export const outdated$ = new Subject<void>();
