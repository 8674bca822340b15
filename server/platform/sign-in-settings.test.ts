import { expect, test } from 'vitest';
import { readConfig } from './config';

test.each([
  [{ GOOGLE_CLIENT_ID: 'client' }, 'GOOGLE_CLIENT_SECRET must be set when GOOGLE_CLIENT_ID is.'],
  [{ MICROSOFT_CLIENT_SECRET: 'secret' }, 'MICROSOFT_CLIENT_ID must be set when MICROSOFT_CLIENT_SECRET is.'],
  [{ GOOGLE_ISSUER: 'http://issuer.example' }, 'GOOGLE_ISSUER must be an address that starts with https://'],
  [{ MICROSOFT_TENANT: 'example.com' }, 'MICROSOFT_TENANT must be a tenant ID'],
  [{ CROSS_ORIGIN_LOGIN_ORIGINS: '*' }, 'CROSS_ORIGIN_LOGIN_ORIGINS must be origins'],
  [{ CROSS_ORIGIN_LOGIN_ORIGINS: 'https://portal.example/page' }, 'CROSS_ORIGIN_LOGIN_ORIGINS must be origins'],
])('%o stops the start', (settings, sentence) => {
  expect(() => readConfig(settings)).toThrow(sentence);
});
