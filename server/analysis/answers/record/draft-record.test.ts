import { describe, expect, test } from 'vitest';
import { readDocument } from '#server/reading/read-document';
import { draftRecord } from './draft-record';

const OPENINGS = {
  en: 'The Processor shall process the personal data only on the instructions of the Controller, and it shall keep them in confidence for as long as it has them in its care.',
  fr: 'Le Sous-traitant traite les données uniquement sur les instructions du Responsable du traitement, et il veille à ce que les personnes qui y ont accès soient tenues à la confidentialité.',
  de: 'Der Auftragnehmer verarbeitet die Daten nur auf Weisung des Auftraggebers und stellt sicher, dass die mit der Verarbeitung betrauten Personen zur Vertraulichkeit verpflichtet sind und dass sie diese auch wahren.',
  nl: 'De Verwerker verwerkt de gegevens alleen op instructie van de Verwerkingsverantwoordelijke en zorgt ervoor dat de personen die toegang tot de gegevens hebben tot geheimhouding zijn verplicht.',
};

async function draftOf(file, home = []) {
  const { document } = await readDocument(Buffer.from(file), {});
  const facts = { parties: [], transfer_tools: [] };
  return { document, draft: draftRecord({ paper: { document, range: null }, facts, side: 'Controller', home }) };
}

async function entries(annex, language = 'en', home = []) {
  const { draft } = await draftOf(`# DPA\n\n${OPENINGS[language]}\n\n## Annex 1\n\n${annex}`, home);
  return Object.fromEntries(
    Object.entries(draft).flatMap(([field, drafted]) => (drafted ? [[field, drafted.entries]] : [])),
  );
}

describe('people and data', () => {
  test.each([
    ['labels in a line', 'Data subjects: tenants; caretakers.\n\nTypes of personal data: names; meter readings.'],
    [
      'headings over lists',
      '### Data subjects\n\n- tenants; and\n- caretakers.\n\n### Categories of data\n\n- Names\n- Meter readings',
    ],
    [
      'a heading that is said again',
      '### Data subjects\n\nThe data concerns the following categories of data subjects:\n\n- Tenants\n- Caretakers\n\n### Categories of data\n\nThe Controller decides what to send, which may include the following categories of data: names; meter readings.',
    ],
    [
      'labels run into a paragraph',
      '**Categories of Data Subjects.** This is not an exhaustive list:\n\n- Tenants\n- Caretakers\n\n**Types of Personal Data.** Names; meter readings.',
    ],
    ['sentences', 'The data subjects are tenants; caretakers. The types of personal data are names; meter readings.'],
    ['rows', '| Data subjects | Tenants; caretakers |\n| - | - |\n| Categories of data | • Names • Meter readings |'],
    [
      'columns',
      '| Data subjects | Categories of data | Source |\n| - | - | - |\n| Tenants | Names | Lease |\n| Caretakers | Meter readings | App |',
    ],
    [
      'boxes in a line',
      'Data subjects: ☒ Tenants ☐ Children ☒ Caretakers\n\nCategories of data: ☐ Health data ☒ Names ☒ Meter readings',
    ],
    [
      'boxes in a list',
      '### Data subjects\n\n- [x] Tenants\n- [ ] Children. Pupils count too.\n- [x] Caretakers\n\n### Categories of data\n\n☐ Health data\n\n☑ Names\n\n☑ Meter readings',
    ],
    [
      'boxes behind their options',
      'Data subjects: Tenants ☒ Children ☐ Caretakers ☒\n\n### Categories of data\n\n| Kind | Used |\n| - | - |\n| Names | ☒ |\n| Health data | ☐ |\n| Meter readings | Yes |\n| Photos | No |',
    ],
    [
      'a label before an unticked box',
      'Data subjects: Children ☐ Tenants ☒ Caretakers ☒\n\nCategories of data: ☐ Photos\n\n☒ Names\n\n☒ Meter readings',
    ],
    [
      'remarks, denials and prompts among them',
      '### Data subjects\n\n- Tenants\n- Caretakers\n- [add others]\n\nThe Controller shall tell its employees.\n\n### Categories of data\n\n- Names\n- Meter readings\n\nThe service does not take:\n\n- Bank details',
    ],
    [
      'asides and references among them',
      'Data subjects: tenants; caretakers.\n\n| Categories of data | • Names • Meter readings. (The logs of these stay a week.) • We also get the types of data listed above from the landlord. |\n| - | - |\n| Frequency | Daily |',
    ],
    [
      'a pointer that goes on to name them',
      'Data subjects: tenants; caretakers.\n\nThe types of personal data are described in the order, and include names; meter readings.',
    ],
  ])('from %s', async (_, annex) =>
    expect(await entries(annex)).toEqual({
      data_subjects: ['Tenants', 'Caretakers'],
      personal_data_processed: ['Names', 'Meter readings'],
    }),
  );

  test('an item with a title does not end its list', async () => {
    const annex =
      'Categories of data:\n\n- Names\n- Other Household Details. Such as photos of the meter;\n- Email addresses';
    expect((await entries(annex)).personal_data_processed).toEqual([
      'Names',
      'Other Household Details. Such as photos of the meter',
      'Email addresses',
    ]);
  });

  test('from the boxes of a web form', async () => {
    const boxes = '<li><input type="checkbox" checked> Tenants</li><li><input type="checkbox"> Children</li>';
    const { draft } = await draftOf(
      `<html><body><p>${OPENINGS.en}</p><h2>Data subjects</h2><ul>${boxes}</ul></body></html>`,
    );
    expect(draft.data_subjects.entries).toEqual(['Tenants']);
  });

  test('special categories are added where they are named and not ruled out', async () => {
    const annex = (special) => entries(`Types of personal data: names.\n\nSensitive data: ${special}`);
    expect((await annex('health notes.')).personal_data_processed).toEqual(['Names', 'Health notes']);
    expect((await annex('sending health notes is prohibited.')).personal_data_processed).toEqual(['Names']);
  });
});

test.each([
  'Categories of data subjects: [insert]',
  'Categories of data subjects: [List them here. For example customers. Or employees.]',
  'Categories of data subjects: __________',
  'Categories of data subjects: {customers}',
  'Categories of data subjects: TBD',
  'Categories of data subjects: N/A',
  '### Categories of data subjects\n\nPlease list them, such as customers and employees.',
  '### Categories of data subjects\n\n### Categories of personal data\n\n### Purposes\n\n### Frequency\n\nDaily',
  '| Data subjects | |\n| - | - |\n| Categories of data | |\n| Frequency | Daily |',
  'Data subjects: ☐ Customers ☐ Employees',
  'Categories of data subjects: as set out in the order form for customers.',
  'Categories of data subjects: determined by the Controller alone.',
  'Personal data is encoded in a way that suits the email system.',
  '### Breach notices\n\nCategories of data subjects: the customers who were hit.',
  '### Security measures\n\n- [ ] Encryption at rest\n- [ ] Penetration tests\n\nWe plan to add multi-factor authentication.',
  '### Sub-processors\n\n| Name | Purpose | Location |\n| - | - | - |\n| [Name] | [Purpose] | [e.g. Canada] |',
  'The data is never stored in China.',
  'Purpose of the processing: the Processor acts in accordance with the Controller’s instructions.',
  'Processing operations: the Processor uses the data only for the purposes set out in its privacy notice.',
])('nothing is drafted from “%s”', async (annex) => expect(await entries(annex)).toEqual({}));

test('a sub-processor’s task is no purpose, and a place at home no third country', async () => {
  const table =
    '### Sub-processors\n\n| Name | Purpose | Location |\n| - | - | - |\n| Stonerack GmbH | Hosting | Germany |\n| Mailfinch Inc. | Email | US |';
  expect(await entries(table, 'en', ['EU'])).toEqual({
    recipients: ['Stonerack GmbH', 'Mailfinch Inc.'],
    countries: ['United States'],
  });
});

test('a purpose is taken from a sentence where nothing is labelled as one', async () => {
  const sentence = 'The Processor processes the data for the purpose of billing water';
  expect(await entries(`${sentence}.`)).toEqual({ purpose_processing: [sentence] });
});

test('a period for some of the data is no denial', async () => {
  const period = 'Data that is not in a lease is deleted after 30 days';
  expect(await entries(`Retention period: ${period}.`)).toEqual({ retention_schedule: [period] });
});

test.each([
  [
    'fr',
    'Finalités du traitement : gestion des loyers\n\nCatégories de personnes concernées : locataires\n\nCatégories de données : noms\n\nLes données sont hébergées au Canada.\n\n### Mesures de sécurité\n\nLes disques sont chiffrés.',
    ['Gestion des loyers', 'Locataires', 'Noms', 'Canada', 'Les disques sont chiffrés'],
  ],
  [
    'de',
    'Zweck der Verarbeitung: Mietabrechnung\n\nKreis der Betroffenen: ☒ Mieter ☐ Kinder\n\nArt der Daten: Namen\n\nDie Daten werden in Kanada gespeichert.\n\n### Technische und organisatorische Maßnahmen\n\nDie Festplatten sind verschlüsselt.',
    ['Mietabrechnung', 'Mieter', 'Namen', 'Canada', 'Die Festplatten sind verschlüsselt'],
  ],
  [
    'nl',
    'Doel van de verwerking: huuradministratie\n\nCategorieën betrokkenen: huurders\n\nSoorten persoonsgegevens: namen\n\nDe gegevens worden opgeslagen in Canada.\n\n### Beveiligingsmaatregelen\n\nDe schijven zijn versleuteld.',
    ['Huuradministratie', 'Huurders', 'Namen', 'Canada', 'De schijven zijn versleuteld'],
  ],
])('an annex in the language %s', async (language, annex, wanted) => {
  const fields = ['purpose_processing', 'data_subjects', 'personal_data_processed', 'countries', 'toms'];
  expect(await entries(annex, language)).toEqual(Object.fromEntries(fields.map((field, at) => [field, [wanted[at]]])));
});

test('a list too long for one quote is quoted whole, in several', async () => {
  const items = Array.from({ length: 60 }, (_, at) => `Reading ${at} of the meter in the cellar`);
  const { draft, document } = await draftOf(`# DPA\n\n## Categories of data\n\n- ${items.join('\n- ')}`);
  const { entries: drafted, evidence } = draft.personal_data_processed;
  expect(drafted).toEqual(items);
  const shown = evidence.flatMap(({ spans }) => spans.map(({ start, end }) => document.text.slice(start, end)));
  expect(shown.join('\n').split('\n')).toEqual(['Categories of data', ...items]);
  expect(evidence.map(({ quote }) => quote.length <= 1000)).toEqual([true, true, true]);
});
