import { PDFDocument, StandardFonts } from 'pdf-lib';
import type { TestFile } from './client';

/** An invented DPA that meets all twelve checks, by section. */
const SECTIONS = {
  parties: [
    'Data Processing Agreement',
    'This Data Processing Agreement is made between Example Retail Ltd (the "Controller") and Example Hosting GmbH (the "Processor"). It is effective as of 3 March 2025.',
  ],
  scope: [
    '1. Scope',
    'The Processor shall process personal data for the purpose of hosting the order system of the Controller, for the term of the main agreement. The types of personal data are names, email addresses and order histories. The data subjects are the customers and employees of the Controller.',
  ],
  instructions: [
    '2. Instructions',
    'The Processor shall process personal data only on the documented instructions of the Controller. The Processor shall inform the Controller at once if it believes that an instruction infringes data protection law. The Controller shall ensure that it has a lawful basis for the processing.',
  ],
  confidentiality: [
    '3. Confidentiality',
    'The Processor shall ensure that all staff who handle the personal data are bound by a written duty of confidentiality.',
  ],
  security: [
    '4. Security',
    'The Processor shall maintain appropriate technical and organisational measures to protect the personal data. These measures include encryption at rest, multi-factor authentication and daily backups.',
  ],
  subprocessors: [
    '5. Sub-processors',
    'The Controller authorises the Processor to engage the sub-processors listed at https://example.com/sub-processors. The Processor shall notify the Controller by email at least 30 days before it adds or replaces a sub-processor. The Controller may object to the new sub-processor within 14 days.',
    'The Processor shall bind each sub-processor by contract to the same data protection obligations as this Agreement contains. The Processor remains fully liable for the acts and omissions of its sub-processors.',
  ],
  assistance: [
    '6. Assistance',
    'The Processor shall assist the Controller in answering requests from data subjects who exercise their rights. The Processor shall assist the Controller with data protection impact assessments and with prior consultation of the supervisory authority.',
  ],
  breaches: [
    '7. Breaches',
    'The Processor shall notify the Controller of a personal data breach without undue delay and within 48 hours of becoming aware of it. The notice shall describe the nature of the breach, its likely consequences and the measures taken.',
  ],
  deletion: [
    '8. End of the service',
    'When the service ends, the Processor shall, at the choice of the Controller, return or delete all personal data within 60 days and delete any remaining copies.',
  ],
  audits: [
    '9. Audits',
    'The Processor shall give the Controller all information needed to demonstrate compliance with this Agreement. The Controller or its auditor may audit and inspect the premises of the Processor once a year.',
  ],
  law: ['10. Law', 'This Agreement is governed by the laws of Ireland.'],
};

type Changes = Partial<Record<keyof typeof SECTIONS, string[]>>;

/** Give a section as `[]` to leave it out. */
export function dpaText(changes: Changes = {}, name = 'hosting-dpa.md'): TestFile & { content: string } {
  const sections = Object.values({ ...SECTIONS, ...changes }).filter((section) => section.length > 0);
  return {
    name,
    content: sections.map(([heading, ...paragraphs]) => [`## ${heading}`, ...paragraphs].join('\n\n')).join('\n\n'),
  };
}

/** Four pages: the parties to section 2, sections 3 to 5, 6 to 8, and the rest. Then any without text. */
export async function dpaPdf({
  blankPages = 0,
  picturePages = 0,
  copies = 1,
  ...changes
}: Changes & { blankPages?: number; picturePages?: number; copies?: number } = {}): Promise<TestFile> {
  const pdf = await PDFDocument.create();
  const [font, bold] = [await pdf.embedFont(StandardFonts.Helvetica), await pdf.embedFont(StandardFonts.HelveticaBold)];
  const sections = Object.values({ ...SECTIONS, ...changes });
  for (let first = 0; first < 12 * copies; first += 3) {
    const page = pdf.addPage([595, 842]);
    for (const [index, [heading, ...paragraphs]] of sections.slice(first % 12, (first % 12) + 3).entries()) {
      const top = 700 - index * 190;
      page.drawText(heading ?? '', { x: 70, y: top, font: bold, size: 14 });
      page.drawText(paragraphs.join('\n\n'), { x: 70, y: top - 28, font, size: 11, lineHeight: 15, maxWidth: 455 });
    }
  }
  for (let count = 0; count < blankPages; count++) pdf.addPage([595, 842]);
  for (let count = 0; count < picturePages; count++) pdf.addPage([595, 842]).drawCircle({ x: 300, y: 400, size: 150 });
  return { name: 'hosting-dpa.pdf', content: await pdf.save() };
}

/** The same DPA, with another processor and date. */
export function dpaWith(processor: string, date: string | null, name: string) {
  const between = `This Data Processing Agreement is made between Example Retail Ltd (the "Controller") and ${processor} (the "Processor").`;
  return dpaText(
    { parties: ['Data Processing Agreement', date ? `${between} It is effective as of ${date}.` : between] },
    name,
  );
}
