import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import { mentionsIn, type Source } from '../source';
import { detail, finding } from './finding';

const DIRECTIONS = {
  controller: 'Controller indemnifies processor',
  processor: 'Processor indemnifies controller',
  both: 'Mutual',
};

export function indemnity(source: Source): InsightFinding {
  const { indemnity: promise, denial, mutual, cap } = source.cues.mentions;
  const promises = source.body.filter(
    ({ normal, inScc }) => !inScc && mentionsIn(normal, promise).some(({ before }) => !has(before, denial)),
  );
  const giverOf = ({ own, actor }: Statement): Statement['actor'] => (has(own, mutual) ? 'both' : actor);
  const givers = new Set(promises.flatMap((statement) => giverOf(statement) ?? []));
  const directions = givers.size > 1 ? [DIRECTIONS.both] : [...givers].map((giver) => DIRECTIONS[giver]);
  const passages = new Set(promises.map(({ passage }) => passage));
  const capped = source.body.find(({ passage, normal }) => passages.has(passage) && has(normal, cap));
  return finding(source, capped ? [...promises.slice(0, 2), capped] : promises, {
    details: [...detail('Direction', directions), ...detail('Cap', capped ? ['Subject to a limit of liability'] : [])],
  });
}
