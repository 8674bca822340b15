import type { Check } from '../grading/check';
import type { Rule } from '../grading/rule';

export const description: Check = (search, { description: w, common }) => {
  /** A form's entry may be a bare phrase, which reads as a heading. */
  const entry: Partial<Rule> = { notUnder: w.otherMatter, alsoIn: ['heading'] };
  const purpose = search.find(
    {
      says: [w.activity],
      labelled: w.purposeLabel,
      unless: [w.pointer, common.blank, w.ownData],
      notUnder: w.otherMatter,
    },
    { says: [w.processedToServe], unless: [w.ownData, w.scopeOnly], notUnder: w.otherMatter },
  );
  const duration = search.find(
    { says: [w.lengthOfTime], labelled: w.durationLabel, unless: [w.pointer, common.blank], ...entry },
    { says: [w.tiedToContract], labelled: w.termLabel, unless: [w.pointer], loose: true },
    { says: [w.processedForTerm] },
    { says: [w.agreementLasts] },
  );
  const dataTypes = search.find(
    { says: [w.dataKind], labelled: w.dataLabel, unless: [common.blank, w.ownData], ...entry },
    { says: [w.dataKind], under: w.dataLabel, unless: [common.blank, w.ownData], notUnder: w.otherMatter },
    { says: [w.dataKind, w.dataLabel], unless: [common.blank, w.ownData], notUnder: w.otherMatter },
    {
      says: [w.dataKind, w.dataIncludes],
      unless: [w.ownData, w.statutoryDefinition],
      notUnder: w.otherMatter,
      loose: true,
    },
  );
  const unless = [common.blank, w.aboutRights];
  const people = search.find(
    { says: [w.peopleGroup], labelled: w.peopleLabel, unless, ...entry },
    { says: [w.peopleGroup, w.peopleLabel], unless },
    { says: [w.peopleGroup, w.dataOfPeople], unless: [w.aboutRights, w.ownData], notUnder: w.otherMatter, loose: true },
    { says: [w.peopleGroup, w.peopleData], labelled: w.dataLabel, unless, loose: true },
  );
  // "Applies where Supplier processes data in providing the Services" sets a scope; alone, it describes nothing.
  const scope = search.find({ says: [w.processedToServe], unless: [w.ownData], notUnder: w.otherMatter, loose: true });
  const isDescribed = [purpose, duration, dataTypes, people].some((found) => found.some(({ loose }) => !loose));
  if (isDescribed) purpose.push(...scope);
  const isComplete = [purpose, duration, dataTypes, people].every((found) => found.length > 0);
  return {
    elements: { a: purpose, b: duration, c: dataTypes, d: people },
    external: isComplete ? [] : search.find({ says: [w.pointer, common.otherDocument] }),
  };
};
