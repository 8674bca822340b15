import { describe, expect, it } from 'vitest';
import { findings } from '#contract/findings';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import { analyse } from './analyse';
import { documentOf } from './structure/test-document';
import { dpaWith, SECTIONS } from './test-contract';

const review = (...pages) => analyse(documentOf(...pages), null);
const statuses = ({ clauses }) => new Set(Object.values(clauses).map(({ status }) => status));

const PRINTED_SCCS = `# Clause 1 Purpose and scope
  These clauses govern the transfer.
  # Clause 3 Third-party beneficiaries
  Individuals may enforce them.
  # Clause 8 Safeguards
  The data importer shall provide the information needed to demonstrate compliance and allow audits.`;

describe('a complete DPA', () => {
  const result = review(dpaWith());

  it('meets every clause with confidence, in the shape that the contract declares', () => {
    expect(findings.parse(result)).toMatchObject({ is_dpa: true, language: 'en', suggested_range: null });
    expect(statuses(result)).toEqual(new Set(['met']));
    expect(result.confidence).toBeGreaterThan(0.9);
  });

  it.each(CLAUSE_IDS)('quotes each element of %s', (id) => {
    const quoted = new Set(result.clauses[id].evidence.map(({ element }) => element));
    expect(quoted).toEqual(new Set(Object.keys(CLAUSES[id].elements)));
  });

  it.each(CLAUSE_IDS)('misses %s, and nothing else, when only its heading is left', (id) => {
    const { clauses } = review(dpaWith({ [id]: SECTIONS[id].split('\n')[0] }));
    expect(CLAUSE_IDS.filter((each) => clauses[each].status !== 'met')).toEqual([id]);
    expect(clauses[id]).toMatchObject({ status: 'missing', evidence: [] });
  });
});

describe('tags, notes and confidence', () => {
  it('tags an element that only the printed SCCs supply', () => {
    const { clauses } = review(dpaWith({ '3rd_party_audits': '' }), PRINTED_SCCS);
    expect(clauses['3rd_party_audits']).toMatchObject({ status: 'met', tags: ['scc_only'] });
  });

  it('tags only the unmet clauses when SCCs are incorporated by reference', () => {
    const reference =
      'The Standard Contractual Clauses of Decision (EU) 2021/914, Module Two, are incorporated by reference.';
    const { clauses } = review(dpaWith({ '3rd_party_audits': `# 12. Transfers\n${reference}` }));
    expect(clauses['3rd_party_audits']).toMatchObject({ status: 'missing', tags: ['scc_by_reference'] });
    expect(clauses.confidentiality.tags).toEqual([]);
  });

  it('tags a list that stands on a web page', () => {
    expect(review(dpaWith()).clauses.subprocessing_existing_subprocrs.tags).toEqual(['external_reference']);
  });

  it.each([
    ['', 'partial'],
    ['In a conflict, the Standard Contractual Clauses prevail.', 'met'],
  ])('settles a conflict with the SCCs by the precedence clause “%s”', (precedence, status) => {
    const body = `# 12. Audits\nOn-site audits are not permitted.\n${precedence}`;
    const finding = review(dpaWith({ '3rd_party_audits': body }), PRINTED_SCCS).clauses['3rd_party_audits'];
    expect(finding.status).toBe(status);
    expect(finding.tags).toContain('conflict');
  });

  it('notes a charge without lowering the status', () => {
    const rights = `${SECTIONS.data_subjects_rights} Nimbus may charge for this.`;
    const finding = review(dpaWith({ data_subjects_rights: rights })).clauses.data_subjects_rights;
    expect(finding).toMatchObject({ status: 'met', notes: [{ evidence: [{ quote: 'Nimbus may charge for this.' }] }] });
  });

  it('doubts a gap in a subject that the contract talks about', () => {
    const confidence = (text) => review(dpaWith({ '3rd_party_audits': text })).clauses['3rd_party_audits'].confidence;
    expect(confidence('# 12. Audits\nThe doors of Nimbus stand open to the Customer.')).toBeLessThan(0.7);
    expect(confidence('')).toBeGreaterThan(0.7);
  });
});

describe('what is not assessed', () => {
  it.each([
    ['No text could be read', ''],
    ['Italian', 'Il responsabile tratta i dati per conto del titolare e non li comunica ai terzi che sono della rete.'],
    ['does not contain data processing terms', '# Lease\nThe tenant shall pay the rent and keep the garden in order.'],
    [
      'does not contain data processing terms',
      '# Privacy Policy\nThis policy tells you how we use your data. We delete your data when you close your account.',
    ],
    [
      'between controllers',
      '# Data Sharing Agreement\nThe parties are independent controllers. Each party shall comply with the GDPR.',
    ],
  ])('gives the reason “%s”', (reason, text) => {
    const result = review(text);
    expect(result).toMatchObject({ is_dpa: false, confidence: 0 });
    expect(statuses(result)).toEqual(new Set(['not_assessed']));
    expect(result.clauses.confidentiality.reason).toContain(reason);
  });

  it('never calls a clause missing while a page is unread', () => {
    const partial = '# 10. Impact assessments\nNimbus shall assist with impact assessments.';
    const result = review(dpaWith({ '3rd_party_audits': '', processor_assistance_incldpia: partial }), '');
    expect(result.unread_pages).toEqual([2]);
    expect(result.clauses['3rd_party_audits']).toMatchObject({
      status: 'not_assessed',
      reason: 'Not found, but page 2 could not be read.',
    });
    expect(result.clauses.processor_assistance_incldpia).toMatchObject({ status: 'partial', confidence: 0.5 });
    expect(result.clauses.confidentiality.status).toBe('met');
  });
});

describe('a DPA inside a longer contract', () => {
  const terms = 'The fees are due each month and are stated in the order.\n'.repeat(60);
  const pages = [
    `# Master Agreement\nThe parties agree.\n# Fees\n${terms}`,
    dpaWith(),
    `# Schedule 4 Service levels\n${terms}`,
  ];

  it('has its pages proposed', () => {
    expect(review(...pages).suggested_range).toEqual({ start_page: 2, end_page: 2 });
  });

  it('is read only within the range asked for', () => {
    const document = documentOf(...pages, '');
    expect(analyse(document, { start_page: 2, end_page: 2 })).toMatchObject({ is_dpa: true, unread_pages: [] });
    expect(analyse(document, { start_page: 1, end_page: 1 }).is_dpa).toBe(false);
    expect(analyse(document, { start_page: 8, end_page: 9 }).is_dpa).toBe(false);
  });
});
