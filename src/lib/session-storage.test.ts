import { expect, test } from 'vitest';
import { rememberedTarget, rememberTarget } from './session-storage';

test.each(['/dpas', '/search?page=1&txt=a\\b', '/entity/1/dpa?page=2#quote'])('the target %j is kept', (path) => {
  rememberTarget(path);
  expect(rememberedTarget()).toBe(path);
});

test.each([
  'https://elsewhere.example',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  '/a/%2e%2e//elsewhere.example',
  'javascript:void 0',
  '/login/token#token=x',
  '',
])('the target %j becomes the start page', (path) => {
  rememberTarget(path);
  expect(rememberedTarget()).toBe('/');
});
