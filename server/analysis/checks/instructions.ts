import { type Check, unlessFound } from '../grading/check';

export const instructions: Check = (search, wording) => {
  const { instructions: w, common } = wording;
  const followed = search.find(
    { says: [w.instruction, w.onInstructions], unless: [w.notAboutProcessing] },
    { says: [w.instruction, w.onInstructions, w.exclusively], by: 'processor', unless: [wording.subProcessors.topic] },
    { says: [w.instruction, w.agreementIsInstructions] },
    { says: [w.instruction, w.asInstructed, w.exclusively], unless: [w.notAboutProcessing] },
    { says: [w.instruction, w.asInstructed], unless: [w.notAboutProcessing], loose: true },
    { says: [w.controllerInstructs], loose: true },
  );
  return {
    elements: {
      a: followed,
      b: search.find({ says: [w.instruction, w.unlawfulInstruction], does: w.warn, notBy: 'controller' }),
      c: search.find(
        { says: [w.controllerDuty], by: 'controller', unless: [w.notADuty] },
        { says: [w.controllerAnswersFor] },
        { says: [w.controllerDuty], under: w.controllerHeading, notBy: 'processor' },
        { says: [w.eachPartyComplies], loose: true },
      ),
    },
    downgrades: [
      {
        text: 'The processor may use the entrusted data for purposes of its own.',
        matches: search.find({
          says: [w.ownPurpose, w.mayUseData],
          notBy: 'controller',
          unless: [w.notIdentifiable, common.negation],
        }),
      },
    ],
    notes: [
      {
        text: 'Nothing obliges the processor to warn the controller before processing that the law compels.',
        matches: unlessFound(search.find({ says: [w.compelledByLaw], does: common.notify }), followed.slice(0, 1)),
      },
      {
        text: 'The duty to follow instructions does not mention transfers to other countries.',
        matches: unlessFound(search.find({ says: [w.instruction, w.transfer] }), followed.slice(0, 1)),
      },
    ],
  };
};
