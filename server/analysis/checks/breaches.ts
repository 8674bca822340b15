import { type Check, ifFound, unlessFound } from '../grading/check';
import type { Match } from '../grading/search';
import type { Wording } from '../languages/wording';
import { findAll } from '../structure/cue';
import { beside } from './negotiation-notes';

/** Whether every time limit that a statement sets is longer than 72 hours, or three business days. */
function isTooSlow({ statement }: Match, w: Wording['breaches']): boolean {
  return findAll(statement.normal, w.longLimit).length > 0 && findAll(statement.normal, w.shortLimit).length === 0;
}

export const breaches: Check = (search, { breaches: w, common }) => {
  const unless = [w.notTheProcessorsNotice];
  const notice = search.find(
    { says: [w.breach], does: w.notifyController, notBy: 'controller', unless },
    { says: [w.becomingAware], does: w.notifyController, about: w.breach, notBy: 'controller', unless },
  );
  const timing = search.find({ says: [w.theNotice], about: w.breach, notBy: 'controller', unless });
  const quick = new Set([...search.containing(w.quickly), ...search.containing(w.shortLimit)]);
  const help = search.find(
    { says: [w.breach], does: common.assist, notBy: 'controller', unless: [common.controllerAssists, w.prevention] },
    { says: [w.breachArticles], does: common.assist, unless: [common.controllerAssists], loose: true },
  );
  const details = search.find(
    { says: [w.details], about: w.breach, notBy: 'controller', unless: [w.noAdmission, w.prevention] },
    { says: [w.helpWithResponse], does: common.assist, about: w.breach, unless: [common.controllerAssists] },
  );
  const qualified = search
    .find({ says: [w.onlySerious] })
    .filter(({ statement }) => notice.some((match) => match.statement === statement));
  return {
    elements: {
      a: notice,
      b: ifFound(
        notice,
        [...notice, ...timing].filter(({ statement }) => quick.has(statement)),
      ),
      c: [...ifFound(notice, details), ...help],
    },
    downgrades: [
      { text: 'Notice may take longer than 72 hours.', matches: notice.filter((match) => isTooSlow(match, w)) },
      {
        text: 'Only serious breaches, or those that the processor caused, must be reported.',
        matches: unlessFound(
          notice.filter(
            ({ statement }) => !statement.inScc && !qualified.some((match) => match.statement === statement),
          ),
          qualified,
        ),
      },
    ],
    notes: [
      { text: 'The duty starts only once the breach is confirmed.', matches: beside(search, notice, w.confirmed) },
    ],
  };
};
