import { compareSizes } from './support/compare-sizes.mjs';

const page =
  (query) =>
  ({ call, size }) =>
    call('/api/entity/get_all', { status: 'Active', page: 1, ...query(size) });

const REQUESTS = {
  'The first page': page(() => ({})),
  'The last page, by name': page((size) => ({ sortBy: 'a-z', page: Math.floor(size / 15) })),
  'By effective date': page(() => ({ sortBy: 'effective-newest' })),
  'Weakest first': page(() => ({ sortBy: 'weakest' })),
  'Filtered by name': page(() => ({ txt: 'company 7' })),
  'Filtered by role': page(() => ({ userRole: 'Processor' })),
  'Filtered by open flags': page(() => ({ flagLevel: 'medium' })),
  'Filtered by law': page(() => ({ applicableLaws: ['CCPA'] })),
};

export const entityList = ({ installations }) => compareSizes(installations, REQUESTS, { rounds: 200, mostRatio: 2 });
