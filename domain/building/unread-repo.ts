/** Why a repository cannot be read. GitHub does not tell a private one from one that is gone. */
export const UNREAD = {
  hidden: 'Private, deleted or blocked',
  barred: 'Its organisation refuses this site, as with an IP allow list or SAML',
};

export type Unread = keyof typeof UNREAD;
