import type { Check } from '../grading/check';
import type { Match } from '../grading/search';
import { has } from '../structure/cue';
import { negotiationNotes } from './negotiation-notes';

export const rights: Check = (search, wording) => {
  const { rights: w, common } = wording;
  const unless = [w.otherRequests];
  const otherHelp = [
    ...unless,
    common.controllerAssists,
    wording.breaches.topic,
    wording.assistance.topic,
    wording.audits.topic,
  ];
  const help = search.find(
    { says: [w.requests], does: common.assist, notBy: 'controller', unless: [...unless, common.controllerAssists] },
    { says: [w.requests], does: w.provideTools, unless },
    {
      says: [w.suchRequests],
      does: common.assist,
      about: w.requests,
      unless: [...unless, common.controllerAssists, wording.breaches.topic],
    },
    { says: [w.actOnData], does: w.provideTools, about: w.topic, unless: [...unless, w.leftToController], loose: true },
    {
      says: [common.assist],
      does: common.assist,
      labelled: w.heading,
      notBy: 'controller',
      unless: otherHelp,
      loose: true,
    },
    { says: [w.provideTools], does: w.provideTools, labelled: w.heading, unless, loose: true },
    { says: [w.actsOnRequest], about: w.topic, notBy: 'controller', unless, loose: true },
  );
  const isConfined = ({ statement: { normal } }: Match): boolean =>
    has(normal, w.closedList) && ![w.access, w.correction, w.erasure].every((right) => has(normal, right));
  return {
    elements: { a: help },
    close: search.find({ says: [w.requests], does: w.forward, notBy: 'controller', unless }),
    downgrades: [
      {
        text: 'Help is confined to a list of rights that leaves out access, correction or erasure.',
        matches: help.every(isConfined) ? help : [],
      },
    ],
    notes: negotiationNotes(search, wording, help),
  };
};
