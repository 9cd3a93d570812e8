import { bigint, customType, numeric, pgSchema, timestamp } from 'drizzle-orm/pg-core';
import { type Address, getAddress } from 'viem';

/** Every table lives here, so sharing a database with another program is safe. */
export const schema = pgSchema('buildstake');

/** Stored in lower case, so that comparisons ignore case; read with its checksum. */
export const address = customType<{ data: Address; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => value.toLowerCase(),
  fromDriver: (value) => getAddress(value),
});

export const wei = () => numeric({ precision: 78, scale: 0, mode: 'bigint' });

export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** A time that a list is ordered by: cursors hold whole numbers. */
export const epochMs = () => bigint({ mode: 'number' });

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
