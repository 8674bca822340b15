import { describe, expect, it } from 'vitest';
import { has } from '../structure/cue';
import { LANGUAGES } from '../structure/grammar';
import { WORDINGS } from './wordings';

describe.each(LANGUAGES)('the wording in %s', (language) => {
  const cues = Object.entries(WORDINGS[language]).flatMap(([topic, concepts]) =>
    Object.entries(concepts).map(([name, cue]) => ({ name: `${topic}.${name}`, cue })),
  );

  it('is built only from bounded pieces, and no cue matches unrelated words', () => {
    expect(cues.filter(({ cue }) => has(' qqq zzz ', cue)).map(({ name }) => name)).toEqual([]);
  });

  it('writes in capitals only the canonical words, since no other could ever match', () => {
    const strays = cues.flatMap(
      ({ cue }) => cue.replace(/\b(CONTROLLER|PROCESSOR|SUBPROCESSOR|DATA|BREACH)\b/g, '').match(/\p{Lu}\S*/gu) ?? [],
    );
    expect(strays).toEqual([]);
  });
});
