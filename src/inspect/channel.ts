import type { InspectionEvent } from 'xstate';
import { type Activity, NO_ACTIVITY, withEvent } from './activity.ts';

const CHANNEL = 'buildstake-inspect';

/** A report holds all of a tab's activity, so a watcher needs only the latest. */
type Message = 'ask' | { tab: number; activity: Activity };

/** Tells every watcher of this origin what this tab's machines do. Returns what feeds it. */
export function broadcastActivity(page: EventTarget): (event: InspectionEvent) => void {
  const channel = new BroadcastChannel(CHANNEL);
  const tab = Math.random();
  let activity = NO_ACTIVITY;
  const post = (told: Activity): void => channel.postMessage({ tab, activity: told });
  channel.onmessage = ({ data }: MessageEvent<Message>) => data === 'ask' && post(activity);
  page.addEventListener('pagehide', () => post(NO_ACTIVITY));
  page.addEventListener('pageshow', () => post(activity));
  return (event) => {
    const before = activity;
    activity = withEvent(before, event);
    if (activity !== before) post(activity);
  };
}

/** Calls back with the activity of each open tab. Returns what stops it. */
export function watchActivity(onChange: (tabs: Activity[]) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const tabs = new Map<number, Activity>();
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data === 'ask') return;
    if (data.activity.recent.length > 0) tabs.set(data.tab, data.activity);
    else tabs.delete(data.tab);
    onChange([...tabs.values()]);
  };
  channel.postMessage('ask');
  return () => channel.close();
}
