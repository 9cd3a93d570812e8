export const FEED_REFUSALS = {
  activity_not_editable: 'This post was written from your work on GitHub, so it cannot be edited.',
  comment_deleted: 'This comment has been deleted.',
  comment_id_taken: '{field} belongs to a comment on another post.',
  comment_not_on_post: '{field} is not on this post.',
  empty_post: '{field} is required in a post with no title and no image.',
  post_deleted: 'This post has been deleted.',
  unknown_post: '{field} matches no post.',
  unknown_project: '{field} matches no project.',
  wrong_organisation: '{field} is not that of this contest.',
} as const;
