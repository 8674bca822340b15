import { expect, test } from 'vitest';
import { isCommonPassword } from './common-passwords';

test.each(['qwerty123456', '1QAZ2WSX3EDC', 'Password2026!', 'passwordpassword', 'aaaaaaaaaaaa', 'x7!qx7!qx7!q'])(
  '%s is too common',
  async (password) => expect(await isCommonPassword(password)).toBe(true),
);

test.each(['a long enough password', 'summer on the Baltic 26', 'k8Rw-2vQz_91mT', 'пароль для работы'])(
  '%s is accepted',
  async (password) => expect(await isCommonPassword(password)).toBe(false),
);
