import type { Period } from '#contract/findings';
import { type Check, ifFound, unlessFound } from '../grading/check';
import type { Match } from '../grading/search';
import { has } from '../structure/cue';
import { inHours } from '../terms/values/periods';
import { beside } from './negotiation-notes';

const MOST_HOURS = 72;
const MOST_BUSINESS_DAYS = 3;

function isTooLong(limit: Period): boolean {
  return limit.unit === 'business_days' ? limit.amount > MOST_BUSINESS_DAYS : inHours(limit) > MOST_HOURS;
}

export const breaches: Check = (search, { breaches: w, common }, insights) => {
  const unless = [w.notTheProcessorsNotice];
  const notice = search.find(
    { says: [w.breach], does: w.notifyController, notBy: 'controller', unless },
    { says: [w.becomingAware], does: w.notifyController, about: w.breach, notBy: 'controller', unless },
  );
  const timing = search.find({ says: [w.theNotice], about: w.breach, notBy: 'controller', unless });
  const { time_period: limit, evidence } = insights.includes_breach_notification_time_period;
  const setsLimit = ({ statement: { span } }: Match): boolean =>
    evidence.some(({ spans }) => spans.some(({ start, end }) => start < span.end && span.start < end));
  const isSlow = limit !== null && isTooLong(limit);
  const isQuick = (match: Match): boolean => has(match.statement.normal, w.quickly) || (!isSlow && setsLimit(match));
  const help = search.find(
    { says: [w.breach], does: common.assist, notBy: 'controller', unless: [common.controllerAssists, w.prevention] },
    { says: [w.breachArticles], does: common.assist, unless: [common.controllerAssists], loose: true },
  );
  const details = search.find(
    { says: [w.details], about: w.breach, notBy: 'controller', unless: [w.noAdmission, w.prevention] },
    { says: [w.helpWithResponse], does: common.assist, about: w.breach, unless: [common.controllerAssists] },
  );
  const isQualified = ({ statement }: Match): boolean => has(statement.normal, w.onlySerious);
  const unqualified = notice.filter((match) => !match.statement.inScc && !isQualified(match));
  return {
    elements: {
      a: notice,
      b: ifFound(notice, [...notice, ...timing].filter(isQuick)),
      c: [...ifFound(notice, details), ...help],
    },
    downgrades: [
      {
        text: 'Notice may take longer than 72 hours.',
        matches: isSlow ? [...notice, ...timing].filter(setsLimit).slice(0, 1) : [],
      },
      {
        text: 'Only serious breaches, or those that the processor caused, must be reported.',
        matches: unlessFound(unqualified, notice.filter(isQualified)),
      },
    ],
    notes: [
      { text: 'The duty starts only once the breach is confirmed.', matches: beside(search, notice, w.confirmed) },
    ],
  };
};
