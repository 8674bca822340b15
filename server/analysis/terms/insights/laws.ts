import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { anyOf, type Cue, has } from '../../structure/cue';
import { CCPA, OTHER_LAWS } from '../languages/law-names';
import { mentionsIn, type Source } from '../source';
import { detail, finding } from './finding';

const ANY_OTHER_LAW = anyOf(...Object.values(OTHER_LAWS));

function naming({ cues }: Source, statements: Statement[], law: Cue): Statement[] {
  const { excludedBefore, excludedAfter } = cues.mentions;
  return statements.filter(
    ({ kind, plain }) =>
      kind !== 'heading' &&
      mentionsIn(plain, law).some(({ before, after }) => !has(before, excludedBefore) && !has(after, excludedAfter)),
  );
}

export function ccpa(source: Source): InsightFinding {
  const named = naming(source, source.statements, CCPA);
  if (named.length === 0) return finding(source, []);
  const ban = source.body.find(({ normal }) => has(normal, source.cues.mentions.noSale));
  return finding(source, ban ? [...named.slice(0, 2), ban] : named, {
    details: detail('Selling or sharing', [ban ? 'Barred' : 'No bar found']),
  });
}

export function otherLaws(source: Source): InsightFinding {
  const named = naming(source, source.statements, ANY_OTHER_LAW);
  if (named.length === 0) return finding(source, []);
  const firstMentions = Object.entries(OTHER_LAWS).flatMap(([name, cue]) =>
    naming(source, named, cue)
      .slice(0, 1)
      .map((statement) => ({ name, statement })),
  );
  return finding(
    source,
    firstMentions.map(({ statement }) => statement),
    {
      details: detail(
        'Laws',
        firstMentions.map(({ name }) => name),
      ),
    },
  );
}
