import { expect, test } from 'vitest';
import { landingFor } from './landing';

test.each(['/', '/dpas', '/dpas?page=1&pageIdx=1'])(
  'a login that was heading for %s lands on the insights',
  (target) => {
    expect(landingFor(target)).toBe('/insights');
  },
);

test.each(['/dpas?page=3', '/dpas?userRole=Processor', '/dpas/import', '/dashboard'])(
  'one for %s gets there',
  (target) => {
    expect(landingFor(target)).toBe(target);
  },
);
