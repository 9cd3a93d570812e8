import { eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { searchTextOf } from '#domain/building/builder-search.ts';
import { tidyUsername } from '#domain/people/username.ts';
import { isBlank } from '#domain/text/invisible.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { avatarPath } from '../avatars/routes.ts';
import { lockAccount } from './accounts.ts';
import type { UserRow } from './find-user.ts';
import { cropPicture, replacePicture } from './pictures.ts';
import { users } from './tables.ts';
import { claimUsername } from './usernames.ts';

type Changes = InputOf<'PATCH /api/profile/home/auth/user/'>['body'];

/** All of the changes or none. */
export async function changeProfile(db: Db, userId: string, changes: Changes): Promise<void> {
  if (changes.nickname !== undefined && isBlank(changes.nickname)) {
    throw refuseField('nickname', 'nickname_required');
  }
  const avatar = changes.avatar && (await cropPicture(db, userId, 'avatar', changes.avatar));
  const banner = changes.banner && (await cropPicture(db, userId, 'banner', changes.banner));

  await db.transaction(async (tx) => {
    const user = await lockAccount(tx, userId, 'update');
    const before = editable(user);
    const typed = changes.username ?? user.username;
    const isRenamed = tidyUsername(typed) !== user.username;
    const named = {
      username: isRenamed ? await claimUsername(tx, typed, userId) : user.username,
      nickname: changes.nickname ?? user.nickname,
      shortIntro: changes.short_intro ?? user.shortIntro,
    };
    if (avatar !== undefined) {
      const path = await replacePicture(tx, userId, 'avatar', avatar || null);
      user.avatar = path ?? avatarPath(named.username);
    }
    if (banner !== undefined) {
      user.banner = await replacePicture(tx, userId, 'banner', banner || null);
    }
    const written = await tx
      .update(users)
      .set({
        ...named,
        avatar: user.avatar,
        banner: user.banner,
        location: changes.location,
        searchText: searchTextOf(named),
        version: user.version + 1,
      })
      .where(eq(users.id, userId))
      .returning();
    refuseClashes(changes, before, editable(onlyRow(written)));
  });
}

function editable({ username, nickname, shortIntro, location, avatar, banner }: UserRow) {
  return { username, nickname, short_intro: shortIntro, location, avatar, banner };
}
