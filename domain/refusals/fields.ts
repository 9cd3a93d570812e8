import { said } from '../language/t.ts';
import { formatCount } from '../text/display.ts';

export const FIELDS_REFUSALS = {
  bad_checksum: '{field} has a typing mistake: its capitals do not match its checksum.',
  bad_email: '{field} must be an address such as name@example.org.',
  bad_flag: '{field} must be true or false.',
  bad_hex: '{field} must be hex bytes that start with 0x.',
  bad_colour: '{field} must be a colour in hex, such as #0a66c2.',
  bad_link: '{field} must be a web link, such as https://example.org.',
  bad_number: '{field} must be a number from {min} to {max}.',
  bad_rpc_call:
    '{field} must be a JSON-RPC call, with its params in an array, or a batch of 1 to {max} calls.',
  bad_rpc_id: '{field} must be a string or a number.',
  bad_solana_address: '{field} must be a Solana address, in base 58.',
  bad_time: '{field} must be a date and a time.',
  bad_uuid: '{field} must be a UUID.',
  bad_wallet_address: '{field} must be a wallet address: 0x and 40 hex digits.',
  bad_whole_number: '{field} must be a whole number from {min} to {max}.',
  before_1970: '{field} must be after 1970.',
  empty: '{field} must not be empty.',
  invalid: '{field} is not valid.',
  mistyped_address: '“{text}” has a typing mistake: its capitals do not match its checksum.',
  not_one_of: '{field} must be one of: {options}.',
  not_text: '{field} contains a character that is not text.',
  prose_too_long: ({ field, max }: { field: string; max: number }) =>
    said('{field} must be at most {max} characters.', { field, max: formatCount(max) }),
  required: '{field} is required.',
  too_big: '{field} is too long or too large (at most {max}).',
  too_long: '{field} must be at most {max} characters.',
  too_many: '{field} must be at most {max}.',
  too_many_users: '{field} must name at most {max} users.',
  too_small: '{field} is too short or too small (at least {min}).',
  wrong_type: '{field} must be of type {type}.',
} as const;
