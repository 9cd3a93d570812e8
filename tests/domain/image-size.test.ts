import fc from 'fast-check';
import { expect, it } from 'vitest';
import { storedSize } from '#domain/feed/image-size.ts';

it('leaves the server nothing to shrink once the device has', () => {
  const side = fc.integer({ min: 1, max: 70_000 });
  fc.assert(
    fc.property(fc.record({ width: side, height: side }), (size) => {
      const stored = storedSize(size);
      expect(stored.width * stored.height).toBeLessThanOrEqual(3e6);
      expect(Math.max(stored.width, stored.height)).toBeLessThanOrEqual(16_383);
      expect(storedSize(stored)).toEqual(stored);
    }),
    { seed: 1, numRuns: 300 },
  );
});
