import { describe, expect, it } from 'vitest';
import { findAll, has } from './cue';
import { plainForm } from './words';

describe('a cue', () => {
  it.each([
    ['notify | inform', 'We inform you.', true],
    ['inform', 'More information', false],
    ['notif*', 'Notification', true],
    ['*daten', 'Kontaktdaten', true],
    ['without (undue)? delay', 'without delay', true],
    ['delete ~2 data', 'delete all the data', true],
    ['delete ~2 data', 'delete all of the data', false],
    ['# hours', 'within 48 hours', true],
    ['^ term $', 'Term', true],
    ['^ term', 'The term', false],
    ['breach !(of contract)', 'a breach of contract', false],
    ['!<(transfer) impact', 'transfer impact', false],
    ['sous-traitant ultérieur', 'SOUS TRAITANT ULTERIEUR', true],
    ['maßnahmen', 'Massnahmen', true],
  ])('%s in “%s” is %s', (cue, text, found) => {
    expect(has(plainForm(text), cue)).toBe(found);
  });

  it('is found at each of several neighbouring words', () => {
    expect(findAll(' a b a ', 'a | b').map(({ words }) => words)).toEqual(['a', 'b', 'a']);
  });

  it.each([
    ['a ~30 b ~30 c ~30 d', 'too many wide gaps'],
    ['a ~70 (b | c !(~70 d))', 'too many wide gaps'],
    ['(a | b)+', 'neither a word nor an operator'],
    ['(a | b)*', 'neither a word nor an operator'],
    ['(a', 'leaves a bracket open'],
    ['a)', 'never opened'],
  ])('%s is refused', (cue, reason) => {
    expect(() => has(' ', cue)).toThrow(reason);
  });
});
