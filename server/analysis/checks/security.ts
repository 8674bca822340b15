import { type Check, unlessFound } from '../grading/check';
import type { Match } from '../grading/search';
import { type Cue, findAll } from '../structure/cue';

const FEWEST_MEASURES = 2;

function ifSeveral(matches: Match[], measure: Cue): Match[] {
  const named = matches.flatMap(({ statement }) =>
    findAll(statement.own, measure).map(({ words }) => words.slice(0, 6)),
  );
  return new Set(named).size >= FEWEST_MEASURES ? matches : [];
}

export const security: Check = (search, { security: w, common }) => {
  const unless = [w.possibilities, w.otherMeasures, common.blank];
  const measures = ifSeveral(
    search.find(
      { says: [w.concreteMeasure], about: w.topic, notBy: 'controller', unless, notUnder: w.otherSections },
      { says: [w.concreteMeasure, w.measures], notBy: 'controller', unless },
      {
        says: [w.concreteMeasure],
        under: w.topic,
        notBy: 'controller',
        unless,
        notUnder: w.otherSections,
      },
    ),
    w.concreteMeasure,
  );
  const documents = search.find({
    says: [w.securityDocument],
    about: w.topic,
    notBy: 'controller',
    unless: [w.otherMeasures],
    loose: true,
  });
  return {
    elements: {
      a: search.find(
        { says: [w.measures], does: w.maintain, notBy: 'controller', unless: [w.otherMeasures] },
        { says: [w.keepSecure], notBy: 'controller', unless: [w.otherMeasures], loose: true },
      ),
      b: [...measures, ...documents],
    },
    downgrades: [
      {
        text: 'The measures may be changed, with no promise against weakening them.',
        matches: unlessFound(
          search.find({ says: [w.noWeakening], about: w.topic }),
          search.find({ says: [w.mayChangeMeasures], about: w.topic, notBy: 'controller' }),
        ),
      },
    ],
    external: unlessFound(measures, documents),
  };
};
