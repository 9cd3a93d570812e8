import { t } from '../language/t.ts';
import { formatList } from '../text/display.ts';
import * as say from '../text/messages.ts';

export const IDENTITY_REFUSALS = {
  bad_digits: '{field} must be {length} hexadecimal digits, in lower case.',
  bad_gist_address: 'Enter the address of your gist, or your GitHub username.',
  bad_message_nonce: '{field} has a nonce that is unknown, used or expired. Please try again.',
  bad_next_path: '{field} must be a path on this site, such as /#milestones.',
  bad_nonce: '{field} is unknown, used or expired. Please try again.',
  bad_sign_in_message: '{field} must be an EIP-4361 sign-in message.',
  confirm_username: 'Type your username, {username}, to confirm.',
  email_already_verified: 'You have already verified this address.',
  email_not_verified: 'Verify this address first.',
  email_not_yours: 'This address is not on your account.',
  email_refused: 'The mail server refused this address. Check its spelling.',
  foreign_origin: ({ origins }: { origins: readonly string[] }) =>
    t('Origin must be {origins}.', { origins: formatList(origins, 'disjunction') }),
  gist_forked: 'A forked gist proves nothing. Create a new one with your code.',
  gist_lacks_code:
    'The gist does not contain your code. Paste the whole code into it, and try again.',
  gist_owner_gone: 'The account that made this gist no longer exists.',
  gist_secret: 'The gist is secret. Create a public one with your code.',
  github_locked: 'Your GitHub account cannot change after you have joined the whitelist.',
  github_taken:
    '{login} is linked to another account. To move it, sign in with it, delete that account, then link it here. If you have lost that account’s wallet, ask an organiser to move your place.',
  has_solana_wallet: 'Your account already has a Solana wallet. Disconnect that first.',
  has_wallet: 'Your account already has a wallet.',
  mail_unavailable: 'Mail cannot be sent just now. Please try again in a few minutes.',
  message_expired: '{field} has expired.',
  message_not_yet_valid: '{field} is not valid yet.',
  message_out_of_time: "{field} must be issued within 10 minutes of the server's time.",
  needs_gist_code: 'Get your code first, and put it in a public gist.',
  needs_place_proof:
    'First prove your GitHub account from this one, under Connections in Account settings.',
  needs_proof:
    'Confirm that it is you first: this needs a sign-in from the last {minutes} minutes, and not one with a device code.',
  needs_wallet: say.NEEDS_WALLET,
  no_mail: 'This contest sends no mail. Please sign in another way.',
  no_oauth_to_link: 'This contest cannot send you to GitHub. Use a public gist or a file.',
  no_oauth_to_sign_in: 'This contest cannot send you to GitHub. Please sign in another way.',
  no_public_gist: '{login} has no public gist yet.',
  no_such_connection: 'You have no such connection.',
  no_such_gist: 'GitHub has no gist at this address.',
  no_such_github_account: 'GitHub has no account named {login}.',
  only_way_in_email: 'This address is your only way to sign in, so it cannot be disconnected.',
  only_way_in_github:
    'Your GitHub account is your only way to sign in, so it cannot be disconnected.',
  only_way_in_solana:
    'Your Solana wallet is your only way to sign in, so it cannot be disconnected.',
  only_way_in_wallet: 'Your wallet is your only way to sign in, so it cannot be disconnected.',
  password_needs_email: 'Verify an email address first: a password is used with one.',
  password_too_long: 'Use a password of at most {max} characters.',
  password_too_short: 'Use a password of at least {min} characters.',
  solana_wallet_taken:
    'This Solana wallet belongs to another account. To move it, sign in with it, delete that account, then link it here.',
  too_many_emails: 'You can have {max} addresses. Remove one first.',
  too_many_for_target: ({ limit, minutes }: { limit: 'mail' | 'password'; minutes: number }) =>
    `${limit === 'mail' ? t('Too many mails to this address.') : t('Too many attempts at this password.')} ${t('Please try again in {minutes, plural, one {# minute} other {# minutes}}.', { minutes })}`,
  too_many_kept_wallets: 'An account can keep {max} copies of its wallets. Use a backup file.',
  wallet_locked_by_ban: 'Your wallet cannot change while your account is banned.',
  wallet_locked_by_use:
    'Your wallet cannot change after it has used the faucet, staked, attested or claimed.',
  wallet_locked_by_whitelist: 'Your wallet cannot change after you have joined the whitelist.',
  wallet_taken:
    'This wallet has an account of its own. To move it, sign in with it, delete that account, then link it here.',
  wallet_taken_for_good:
    'This wallet has an account of its own. It has taken part in the contest, so it cannot move. Sign in with it, or link another.',
  wrong_device_code:
    'That code is wrong, used or expired. Check it, or make a new one on your other device.',
  wrong_login: 'The email address or the password is wrong.',
  wrong_mail_code: 'That code is wrong, used or expired. Check it, or send a new one.',
  wrong_message_chain: '{field} must name chain {chain_id}.',
  wrong_message_domain: ({ domains }: { domains: string[] }) =>
    t('message must name the domain {domains}.', { domains: formatList(domains, 'disjunction') }),
  wrong_message_uri: '{field} must have a URI on the domain that it names.',
  wrong_password: 'That is not your current password.',
  wrong_signature: '{field} was not made for this message by the address that it names.',
  wrong_solana_signature: '{field} was not made by this address for this site’s sign-in message.',
} as const;
