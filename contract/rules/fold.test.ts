import { expect, test } from 'vitest';
import { fold } from './fold';

test('a name is found by what can be typed on any keyboard', () => {
  expect(['Ørsted', 'ŁÓDŹ', 'Großmann', 'Cœur', 'Étoile'].map(fold)).toEqual([
    'orsted',
    'lodz',
    'grossmann',
    'coeur',
    'etoile',
  ]);
});
