export const document = {
  title: `data (processing | protection | processor) (agreement | addendum | terms | annex | schedule | exhibit |
      appendix | contract | amendment | clauses) | dpa | (data)? processing (agreement | addendum) |
    data PROCESSOR (agreement | terms | addendum) | DATA (processing | protection) (agreement | addendum | terms)`,
  callsItselfContract: `(this | these) ~4 (dpa | agreement | addendum | terms | clauses | contract | annex |
      schedule | exhibit | amendment | appendix) | the parties`,
  callsItselfOtherwise: `(this | the present) ~2 (policy | notice | statement | guide | guidance | guidelines |
      article | post | page | faq | handbook)`,
  otherTitle: `privacy (policy | notice | statement) | cookie* | guide | guidance | guidelines | faq | checklist |
    handbook`,
  /** Annexes that belong to a DPA, and so do not end it. */
  ownAnnex: `processing | DATA | SUBPROCESSOR | security | measures | transfer* | contractual clauses | sccs |
    parties | authority | addendum | ccpa | jurisdiction*`,
  processorRole: `on behalf of (the)? CONTROLLER | on CONTROLLER (s)? behalf |
    PROCESSOR ~6 (a processor | as processor | a data processor | as data processor | the PROCESSOR | a service
      provider) | CONTROLLER (s)? ~2 instructions | instructions (of | from) (the)? CONTROLLER`,
  betweenControllers: `controller to controller | CONTROLLER to CONTROLLER |
    (each | both) ~8 (independent | separate | joint) ~3 (controller* | CONTROLLER) |
    (are | as) (independent | separate | joint) (data)? controllers |
    joint controller (agreement | arrangement | addendum)`,
  duty: 'PROCESSOR ~2 (shall | will | must | agree* | undertake* | process | processes | maintain* | implement*)',
};
