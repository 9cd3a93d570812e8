import { randomInt } from 'node:crypto';

const MOODS =
  'Amber Bold Brisk Calm Clever Coral Eager Gentle Golden Keen Lively Lucky Merry Nimble Quiet Rapid Silver Steady Sunny Swift';
const ANIMALS =
  'Badger Beaver Crane Dolphin Falcon Finch Fox Gecko Heron Ibis Koala Lark Lynx Marten Otter Owl Panda Puffin Robin Wren';

function pickFrom(words: string): string {
  const list = words.split(' ');
  return list[randomInt(list.length)] as string;
}

/** Such as "Keen Otter" and `keen-otter-4821`. The caller retries if the username is taken. */
export function generateName(): { nickname: string; username: string } {
  const nickname = `${pickFrom(MOODS)} ${pickFrom(ANIMALS)}`;
  const username = `${nickname.toLowerCase().replace(' ', '-')}-${randomInt(1000, 10_000)}`;
  return { nickname, username };
}
