import type { Check } from '../grading/check';

export const confidentiality: Check = (search, { confidentiality: w }) => ({
  elements: {
    a: search.find(
      { says: [w.secrecy, w.staff], does: w.boundToSecrecy, notBy: 'controller', unless: [w.otherSecrets] },
      { says: [w.secrecyAgreement], under: w.staffHeading, notBy: 'controller', unless: [w.otherSecrets], loose: true },
    ),
  },
  close: search.find(
    { says: [w.dataKeptSecret], notBy: 'controller', unless: [w.otherSecrets] },
    { says: [w.staff, w.trainedOrRestricted], notBy: 'controller', unless: [w.otherSecrets], loose: true },
  ),
});
