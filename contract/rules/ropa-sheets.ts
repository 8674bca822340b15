/**
 * What our workbooks hold beside the fields of ROPA_LABELS and TRANSFER_LABELS. A record of Both stands on two sheets
 * under one reference, by which its transfers name it too. Choices are written as their labels, switches as Yes or No,
 * and linked entities one to a line.
 */
export const SHEET_NAMES = {
  company: 'Company',
  Controller: 'Controller',
  Processor: 'Processor',
  '': 'Role not set',
  transfers: 'Transfers',
} as const;

export const REFERENCE = 'Reference';

/** No for a transfer that only repeats the record's text, and so is not to be read back as one of its own. */
export const RECORDED = 'Recorded in detail';

/** Columns that are worked out from the others, and say nothing to read back. */
export const DERIVED_HEADINGS = {
  transfers: 'Transfers in brief',
  standing: 'Kind of record',
  restsOn: 'Rests on',
  assessment: 'Assessment in Proviso',
} as const;
