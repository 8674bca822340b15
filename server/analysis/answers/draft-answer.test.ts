import { describe, expect, test } from 'vitest';
import { readDocument } from '#server/reading/read-document';
import { dpaText } from '../../../tests/support/contracts';
import { draftAnswer } from './draft-answer';

async function draftOf(question, markdown, { isDpa = false, ...brief } = {}) {
  const { document } = await readDocument(Buffer.from(`# A paper\n\n${markdown}`), {});
  const paper = { origin: { kind: 'resource', name: 'paper.md', record_id: 'a' }, document, range: null };
  const asked = typeof question === 'string' ? { topic: question } : question;
  return draftAnswer({
    question: { questionId: 'asked', type: 'text', ...asked },
    item: '',
    today: '2025-06-01',
    ...(isDpa ? { dpa: paper, papers: [] } : { papers: [paper] }),
    ...brief,
  }).draft;
}

const drafted = async (...brief) => (await draftOf(...brief))?.answer;

const TABLE = `## Sub-processors

| Name | Task | Place |
| --- | --- | --- |
| Stonerack GmbH | Hosting | Germany |
| Mailfinch Inc. | Email | US |`;

describe('what a document states', () => {
  test.each([
    ['vendor_security', 'Files are encrypted in transit and at rest.', ['encryption_in_transit', 'encryption_at_rest']],
    ['vendor_certifications', 'We are certified to ISO/IEC 27001.', ['iso_27001']],
    ['vendor_locations', 'The records are stored in Ireland and Canada.', ['IRL', 'CAN']],
    ['vendor_locations', TABLE, ['DEU', 'USA']],
    ['vendor_subprocessors', TABLE, 'Stonerack GmbH · Hosting · Germany\nMailfinch Inc. · Email · US'],
    [
      'vendor_service',
      '## Nature of the processing\n\nPrinting and posting invoices.',
      'Nature of the processing: Printing and posting invoices.',
    ],
    ['vendor_confidentiality', 'All employees sign a confidentiality agreement.', 'yes'],
    ['vendor_own_purposes', 'We use the tickets to train our language models.', 'yes'],
    ['data_subjects', 'Categories of data subjects: pupils and job applicants.', ['applicants', 'students']],
    ['special_categories', 'Sensitive data: health notes. No biometric data is taken.', ['health']],
  ])('%s from “%s”', async (topic, text, answer) => expect(await drafted(topic, text)).toEqual(answer));

  test('a destination is a place outside the territory whose law applies', async () => {
    expect(await drafted('destinations', TABLE, { regime: 'eu' })).toEqual(['USA']);
    expect(await drafted('destinations', TABLE, { regime: 'uk' })).toEqual(['DEU', 'USA']);
    expect(await drafted('destinations', TABLE)).toBeUndefined();
  });

  test('a period is offered only for its own kind of data', async () => {
    const policy = 'Payment details are kept for 7 years.\n\nVideo recordings are deleted after 30 days.';
    expect(await drafted('retention', policy, { item: 'Bank and payment details' })).toBe(
      'Payment details are kept for 7 years.',
    );
    expect(await drafted('retention', policy)).toBeUndefined();
    expect(await drafted('retention', policy, { item: 'Location data' })).toBeUndefined();
  });

  test('free text takes a section named for it, and no stray mention', async () => {
    const question = { keywords: ['overview', 'objective'] };
    expect(await drafted(question, '## Overview\n\nGuests will book rooms online.')).toBe(
      'Guests will book rooms online.',
    );
    expect(await drafted(question, 'Our objective is an overview of costs each month.')).toBeUndefined();
  });
});

test.each([
  ['vendor_security', 'Our disks are not encrypted at rest.'],
  ['vendor_security', 'We plan to introduce penetration tests next year.'],
  ['vendor_security', 'Customers are responsible for turning on two-factor authentication.'],
  ['vendor_security', 'We apply pseudonymisation to exports.\n\nLive records are not pseudonymised.'],
  ['vendor_certifications', 'Our hosting provider is certified to ISO 27001.'],
  ['vendor_certifications', 'Our controls are aligned with ISO 27001 and audited in-house.'],
  ['vendor_certifications', 'We are working towards a SOC 2 report.'],
  ['vendor_locations', 'Records are never stored in China.'],
  ['vendor_locations', 'If records are transferred to India, further terms apply.'],
  ['vendor_locations', 'Records are stored as the UK GDPR requires.'],
  ['vendor_own_purposes', 'We never use the tickets to train our models.'],
  ['vendor_service', 'Nature of the processing: as necessary to provide the Services under the Agreement.'],
  [
    'vendor_service',
    'Nature of the processing: the performance of the services described in the agreement to which this exhibit is attached.',
  ],
  ['vendor_service', 'Subject matter: [describe the service here]'],
  ['data_subjects', 'Categories of data subjects: as set out in the order form for customers.'],
  ['vendor_certifications', '☐ We are certified to ISO 27001.'],
  ['vendor_security', '[ ] An outside firm carries out penetration tests.'],
  ['vendor_audit', 'You may audit our canteen.'],
])('%s gets nothing from “%s”', async (topic, text) => expect(await drafted(topic, text)).toBeUndefined());

describe('a DPA', () => {
  const answerTo = (topic, changes) =>
    drafted({ topic, type: 'single_choice' }, dpaText(changes).content, { isDpa: true });
  const adding = (text) => ({ law: ['10. Further terms', text] });

  test('allows audits only partly if it shuts its doors', async () => {
    expect(await answerTo('vendor_audit')).toBe('yes');
    expect(await answerTo('vendor_audit', adding('The right of audit does not extend to any premises.'))).toBe(
      'partly',
    );
  });

  test('that grants audits and takes them back is quoted doing so, and the right is not called absent', async () => {
    const limit = 'The Controller will only exercise its audit rights by asking for the Processor’s reports.';
    const { content } = dpaText(adding(limit));
    expect(await draftOf({ topic: 'vendor_audit', type: 'single_choice' }, content, { isDpa: true })).toMatchObject({
      answer: 'partly',
      notice: 'One passage grants a right that another takes back.',
      sources: expect.arrayContaining([expect.objectContaining({ quote: limit })]),
    });
  });

  test('that lacks a clause gives no suggestion, and one that lacks part of it says partly', async () => {
    expect(await answerTo('vendor_audit', { audits: [] })).toBeUndefined();
    const instructions = [
      '2. Instructions',
      'The Processor shall process personal data only on documented instructions.',
    ];
    expect(await answerTo('vendor_instructions', { instructions })).toBe('partly');
  });

  test.each([
    ['requests from data subjects to delete their data', 'partly'],
    ['erasure requests from data subjects', 'partly'],
    ['requests from data subjects for access to their data or to opt out', 'partly'],
    ['requests from data subjects to access, correct or delete their data', 'yes'],
    ['requests from data subjects, such as requests to delete their data', 'yes'],
    ['requests from data subjects who exercise their rights', 'yes'],
  ])('that promises help with %s says %s', async (requests, answer) => {
    const assistance = ['6. Assistance', `The Processor shall assist the Controller in answering ${requests}.`];
    expect(await answerTo('vendor_rights_help', { assistance })).toBe(answer);
  });

  test('shows own purposes by what the vendor does as a controller, and not by the role alone', async () => {
    const controllerOf = (data) => adding(`The Processor acts as an independent controller of ${data}.`);
    expect(await answerTo('vendor_own_purposes', controllerOf('usage data'))).toBe('yes');
    expect(await answerTo('vendor_own_purposes', controllerOf('billing details'))).toBeUndefined();
  });

  test('is in force by its date or as part of the terms, but not as a blank form', async () => {
    const opening = (customer) => ({
      parties: [
        'Data Processing Agreement',
        `This DPA forms part of the terms between ${customer} (the "Controller") and Example Hosting GmbH (the "Processor").`,
      ],
    });
    expect(await answerTo('vendor_contract')).toBe('signed');
    expect(await answerTo('vendor_contract', opening('the customer'))).toBe('signed');
    expect(await answerTo('vendor_contract', opening('{customer_name}'))).toBeUndefined();
  });
});
