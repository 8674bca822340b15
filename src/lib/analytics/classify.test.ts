import { expect, test } from 'vitest';
import { failedCall, uncaught } from './classify';

test.each([
  [null, 'network', 'network_error'],
  [400, 'validation', 'validation_error'],
  [413, 'validation', 'validation_error'],
  [401, 'authentication', 'auth_error'],
  [403, 'permission', 'permission_error'],
  [404, 'api', 'api_error'],
  [409, 'api', 'business_logic_error'],
  [500, 'api', 'api_error'],
])('a call that ends in %s is of the class %s', (status, error_class, category) => {
  expect(failedCall('/api/entity/get_all', status)).toMatchObject({ error_class, category });
});

test('an uncaught error gives its type and place, and none of its words', () => {
  const stack = 'TypeError: Acme Ltd\n at f (https://gdpr.example.com/assets/page-Ab_1.js:2:31)';
  expect(uncaught('window', Object.assign(new TypeError('Acme Ltd'), { stack }))).toEqual({
    source: 'window',
    error_class: 'unknown',
    category: 'unknown_error',
    error_name: 'TypeError',
    location: 'page-Ab_1.js:2:31',
  });
  for (const thrown of ['Acme Ltd', { name: 'Acme' }, Object.assign(new Error(), { name: 'Acme Ltd' })])
    expect(JSON.stringify(uncaught('rejection', thrown))).not.toContain('Acme');
});
