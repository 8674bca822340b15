// Times pages of the entity list at 10,000 entities against 1,000.
import { compareSizes } from './support/compare-sizes.mjs';

const PAGES = {
  'the first page': () => ({}),
  'the last page, by name': (total) => ({ sortBy: 'a-z', page: Math.floor(total / 15) }),
  'by effective date': () => ({ sortBy: 'effective-newest' }),
  'filtered by name': () => ({ txt: 'company 7' }),
  'filtered by role': () => ({ userRole: 'Processor' }),
  'filtered by open flags': () => ({ flagLevel: 'medium' }),
  'filtered by law': () => ({ applicableLaws: ['CCPA'] }),
};

const requests = Object.entries(PAGES).map(([name, query]) => [
  `Entity list, ${name}`,
  (call, total) => call('/api/entity/get_all', { status: 'Active', page: 1, ...query(total) }),
]);
await compareSizes(Object.fromEntries(requests), { rounds: 300, mostRatio: 2 });
