import { t } from '../language/t.ts';
import type { ListName } from '../people/profile-lists.ts';
import { USERNAME_RULE } from '../people/username.ts';
import * as say from '../text/messages.ts';

export const PEOPLE_REFUSALS = {
  already_listed: ({ list }: { list: ListName }) =>
    ({
      links: t('You already list this link.'),
      labels: t('You already list this skill.'),
      positions: t('You already list this position.'),
      educations: t('You already list this school.'),
    })[list],
  bad_entry_link: 'Enter a web address, such as example.org/me.',
  bad_entry_year: 'Enter a year, such as 2024.',
  bad_push_keys: '{field} are not the keys of a push subscription.',
  bad_username: USERNAME_RULE,
  bad_username_start: 'A username starts with a letter or a digit.',
  cover_not_yours:
    'The cover must be an image that you uploaded and that no post uses. Please choose it again.',
  entry_ends_before_start: 'It cannot end before it starts.',
  entry_field_required: ({ list }: { field: string; list: ListName }) =>
    ({
      links: t('Enter the address.'),
      labels: t('Enter the skill.'),
      positions: t('Enter the role.'),
      educations: t('Enter the school.'),
    })[list],
  file_empty: '{field} is empty.',
  id_taken: '{field} belongs to someone else.',
  image_damaged: '{field} is a damaged or incomplete {type} image.',
  image_deleted: 'This image has been deleted.',
  image_of_other_post: '{field} names an image of another post.',
  image_not_yours:
    '{field} names an image that is not your upload, or that a post uses. Please choose it again.',
  image_of_program: '{field} names the image of a program.',
  image_of_project: '{field} names the cover or a screenshot of a project.',
  image_quota_spent:
    'Your images may take up {max} MB in all. Delete a post with images to make room.',
  image_repeated: '{field} names an image twice.',
  image_too_costly:
    '{field} is {width} × {height}, which is too large for this kind of {type}. Shrink it to {fitting_width} × {fitting_height}.',
  image_too_large: '{field} must be at most {max} megapixels, and is {width} × {height}.',
  images_not_yours: '{field} must be images that you uploaded.',
  intent_for_other_user: '{field} is not the signed-in user.',
  invitation_expired: 'This code has expired. Ask the organiser for another.',
  invitation_required: 'This contest is invite-only. Enter your invitation code.',
  invitation_revoked: 'The organiser has withdrawn this code.',
  invitation_used_up: 'This code has been used up. Ask the organiser for another.',
  invite_only: 'This contest is invite-only. Enter your invitation code first.',
  list_full: ({ list, max }: { list: ListName; max: number }) =>
    ({
      links: t('A profile can list {max} links. Remove one first.', { max }),
      labels: t('A profile can list {max} skills. Remove one first.', { max }),
      positions: t('A profile can list {max} positions. Remove one first.', { max }),
      educations: t('A profile can list {max} schools. Remove one first.', { max }),
    })[list],
  nickname_required: 'Enter the name that people will see.',
  no_such_membership: 'You have no membership with this id.',
  no_weekly_mail:
    'The weekly summary needs a site that sends mail, and a verified address of yours.',
  not_a_member: 'This person has not joined the community.',
  not_an_image: '{field} must be a JPEG, PNG, WebP, GIF or AVIF image.',
  not_listed: ({ list }: { list: ListName }) =>
    ({
      links: t('Your profile has no such link.'),
      labels: t('Your profile has no such skill.'),
      positions: t('Your profile has no such position.'),
      educations: t('Your profile has no such school.'),
    })[list],
  picture_not_yours: 'The {field} must be an image that you uploaded. Choose it again.',
  required_with: '{field} is required with {other}.',
  self_follow: say.SELF_FOLLOW,
  self_like: 'You cannot like yourself.',
  too_many_usernames:
    'Your {max} earlier usernames stay reserved, and that is the limit. You can go back to one of them: {usernames}.',
  unknown_invitation: 'That is not an invitation code of this contest. Check it for typos.',
  unknown_push_service: '{field} is not at a push service that this site sends to.',
  unknown_unsubscribe_link: 'This link is not from one of our mails, or its account is deleted.',
  unknown_user: '{field} matches no user.',
  username_reserved: '@{username} is reserved.',
  username_taken: '@{username} is taken.',
  visitors_private: 'Only its owner sees who visited a profile.',
  wrong_image_type: '{field} must be a JPEG, PNG, WebP, GIF or AVIF image, not {type}.',
} as const;
