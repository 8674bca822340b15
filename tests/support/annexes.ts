import { dpaText } from './contracts';

const ANNEXES = `## Annex 1: Details of the processing

| Item | Entry |
| --- | --- |
| Purposes of the processing | Planning deliveries; telling buyers when a parcel will arrive |
| Nature of the processing | Hosting and sending text messages |
| Categories of data subjects | ☒ Customers ☐ Patients ☒ Couriers |
| Categories of personal data | Names; postal addresses; phone numbers |
| Retention period | [insert the period] |

## Annex 2: Sub-processors

| Name | Task | Location |
| --- | --- | --- |
| Stonerack GmbH | Hosting | Germany |
| Textfinch Inc. | Text messages | United States |`;

const TRANSFERS =
  'Transfers out of the EEA are governed by Module Two of the standard contractual clauses of Decision (EU) 2021/914.';

/** The invented DPA, with its description of the processing in annexes and its retention period left blank. */
export function dpaWithAnnexes(name = 'delivery-dpa.md') {
  const { content } = dpaText({
    scope: ['1. Scope', 'The Processor shall process the personal data that Annex 1 describes.'],
    law: ['10. Law and transfers', 'This Agreement is governed by the laws of Ireland.', TRANSFERS],
  });
  return { name, content: `${content}\n\n${ANNEXES}` };
}
