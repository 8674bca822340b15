import { type Check, ifFound } from '../grading/check';

export const deletion: Check = (search, { deletion: w }) => {
  const unless = [w.otherDeletion];
  const duty = search.find(
    { says: [w.deleteOrReturn, w.atTheEnd, w.promised, w.data], does: w.removes, unless },
    { says: [w.deleteOrReturn, w.data, w.promised], does: w.removes, about: w.atTheEnd, unless, loose: true },
    { says: [w.deleteOrReturn, w.data, w.promised], does: w.removes, under: w.endOrReturnHeading, unless, loose: true },
    { says: [w.deleteOrReturn, w.deleteAndReturn, w.data, w.promised], does: w.removes, unless, loose: true },
  );
  const choice = search.find(
    { says: [w.giveBack, w.controllerChooses], about: w.topic, unless: [...unless, w.processorChooses] },
    { says: [w.canExport], about: w.topic, unless },
    { says: [w.canExport, w.data], unless, loose: true },
    { says: [w.returnsThenDeletes], about: w.atTheEnd, unless, loose: true },
  );
  const erased = new Set(search.containing(w.erase));
  return {
    elements: {
      a: duty,
      b: ifFound(duty, choice),
      c: ifFound(duty, [
        ...search.find({ says: [w.deleteOrReturn, w.copies], does: w.removes, unless }),
        ...duty.filter(({ statement }) => erased.has(statement)),
      ]),
    },
    downgrades: [
      {
        text: 'The processor may keep the data for its own business, or with no end.',
        matches: search.find({ says: [w.keptForBusiness], about: w.topic, notBy: 'controller', unless: [w.anonymous] }),
      },
    ],
    notes: [
      {
        text: 'The processor may keep data for legal claims.',
        matches: search.find({ says: [w.keptForClaims], about: w.topic }),
      },
    ],
  };
};
