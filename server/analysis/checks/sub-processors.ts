import { type Check, ifFound, unlessFound } from '../grading/check';
import type { Match, Search } from '../grading/search';
import type { Wording } from '../languages/wording';
import { namedSubProcessors } from './named-sub-processors';

/** A contract that goes on to regulate sub-processors does not ban them, whatever one sentence says. */
const MOST_MENTIONS_BESIDE_A_BAN = 4;

function outrightBan(search: Search, { subProcessors: w }: Wording): Match[] {
  const isSilentOtherwise = search.find({ says: [w.topic] }).length <= MOST_MENTIONS_BESIDE_A_BAN;
  return isSilentOtherwise ? search.find({ says: [w.ban], unless: [w.exception] }) : [];
}

export const existingSubProcessors: Check = (search, wording) => {
  const { subProcessors: w, common } = wording;
  const ban = outrightBan(search, wording);
  const named = namedSubProcessors(search, wording);
  const elsewhere = search.find(
    { says: [w.topic, w.listedAt], alsoIn: ['definition'], unless: [w.notAList] },
    { says: [w.topic, w.list, w.whereListed], alsoIn: ['definition'], unless: [w.notAList] },
    { says: [w.list, w.whereListed], about: w.topic, unless: [w.notAList], loose: true },
    { says: [w.topic, w.keepsList], unless: [w.notAList], loose: true },
    { says: [common.link], labelled: w.listHeading, unless: [w.notAList], loose: true },
  );
  const authorised = search.find(
    { says: [w.topic, w.authorised], unless: [w.notAuthorisation] },
    { says: [w.topic, w.consentNeeded] },
    { says: [w.mayEngage], about: w.topic },
    { says: [w.mayEngage, w.toProcess], loose: true },
  );
  return {
    elements: {
      a: [...ban, ...authorised],
      b: [...ban, ...search.find({ says: [w.noneUsed] }), ...named, ...elsewhere],
    },
    external: unlessFound(named, elsewhere),
  };
};

export const newSubProcessors: Check = (search, wording) => {
  const { subProcessors: w } = wording;
  const consent = [
    ...outrightBan(search, wording),
    ...search.find({ says: [w.topic, w.consentNeeded], unless: [w.generalConsent] }),
  ];
  const objection = search.find(
    { says: [w.object], about: w.topic, unless: [w.otherObjection] },
    { says: [w.mayTerminate, w.change], about: w.topic, loose: true },
  );
  const unless = [w.afterwards, w.onlyPosted];
  const told = search.find(
    {
      says: [w.change],
      does: w.tell,
      about: w.topic,
      unless,
      notBy: 'controller',
      notUnder: w.otherChanges,
      loose: true,
    },
    { says: [w.subscribe, w.change], about: w.topic, loose: true },
  );
  // A bare duty to tell is advance notice when another sentence sets a period to object, or a lead time.
  const leadTimes = search.find(
    { says: [w.object, w.period], about: w.topic },
    { says: [w.topic, w.change, w.leadTime] },
  );
  const notice = [
    ...search.find({
      says: [w.change, w.inAdvance],
      does: w.tell,
      about: w.topic,
      unless: [...unless, w.controllerTells],
      notUnder: w.otherChanges,
    }),
    ...ifFound(leadTimes, told),
  ];
  return {
    elements: { a: [...consent, ...notice], b: [...consent, ...objection] },
    notes: [
      {
        text: 'The controller must subscribe to be told.',
        matches: ifFound(notice, search.find({ says: [w.subscribe], about: w.topic })),
      },
      {
        text: 'Ending the contract is the only remedy for an objection.',
        matches: search.find({ says: [w.soleRemedy], about: w.topic }),
      },
    ],
  };
};

export const flowDown: Check = (search, wording) => {
  const { subProcessors: w, common } = wording;
  const ban = outrightBan(search, wording);
  const passedDown = search.find(
    { says: [w.sameDuties, w.bind], about: w.topic, unless: [w.notFlowDown, wording.instructions.transfer] },
    { says: [w.sameDuties, w.bind], about: w.topic, unless: [w.notFlowDown], loose: true },
  );
  const liable = search.find(
    { says: [w.topic, w.liableForThem], does: w.liable, unless: [w.notLiability] },
    { says: [w.liableForTheirActs], does: w.liable, about: w.topic, unless: [w.notLiability], loose: true },
  );
  return {
    elements: {
      a: [...ban, ...passedDown],
      b: [...ban, ...liable],
    },
    notes: [
      {
        text: 'The processor’s liability is capped.',
        matches: ifFound(liable, search.find({ says: [common.liabilityCap] })),
      },
    ],
  };
};
