import { describe, expect, test } from 'vitest';
import { findMarks } from './find-marks';
import { parseQuery } from './parse-query';

const marked = (query: string, text: string) =>
  findMarks(text, parseQuery(query)).map(({ start, end }) => text.slice(start, end));

describe.each([
  ['subprocessor', 'Sub-processors', 'sub processor', 'sub‑processor', 'sub- processor', 'Sub-Processor’s'],
  ['organisation', 'Organizations', 'organisational', 'organi- sation', 'organi\u00adsation'],
  ['notify', 'notification', 'notified', 'notiﬁes'],
  ['anonymise', 'anonymized', 'anonymisation'],
  ['licence', 'licenses'],
  ['behaviour', 'behavioral'],
  ['data centre', 'data centers', 'data-centre'],
  ['email', 'E-Mail', 'e-mails'],
  ['back-up', 'backups'],
  ['ISO 27001', 'ISO27001', 'iso-27001'],
  ['Art. 28(3)', 'Article 28(3)', 'Artikel 28 (3)', 'art 28.3', 'artículo 28.3'],
  ['données', 'DONNEES', 'donnée', 'donne\u0301es'],
  ['sous-traitant', 'sous-traitants'],
  ['Maßnahme', 'MASSNAHMEN'],
  ['Auftragsverarbeiter', 'Auftragsverarbeitern', 'Auftragsverarbeiters', 'Auftrags-verarbeiter'],
  ['personenbezogene', 'personenbezogenen', 'personenbezogener'],
  ['inbreuk', 'inbreuken'],
  ['geïnformeerd', 'geinformeerd'],
  ['violación', 'violaciones'],
  ['επεξεργασία', 'ΕΠΕΞΕΡΓΑΣΙΑΣ', 'επεξεργασίας'],
  ['δεδομένα', 'δεδομένων'],
  ['ＧＤＰＲ', 'GDPR'],
])('%s', (word, ...others) => {
  test.each(others)('finds %s, and is found by it', (other) => {
    expect(marked(word, `1; ${other}; 2`)).toEqual([other]);
    expect(marked(other, `1; ${word}; 2`)).toEqual([word]);
  });
});

test.each([
  ['controller', 'access controls'],
  ['authority', 'prior authorisation'],
  ['processor', 'each sub-processor may process'],
  ['article', 'the state of the art'],
  ['hardund', 'Hard- und Software'],
  ['2021/914', 'Decision 914 of 2021'],
  ['dpo@example.com', 'the DPO at example.com'],
  ['"prior consent"', 'consent given prior to it'],
  ['audit -certificate', 'an audit or certificates'],
  ['audit NOT certificate', 'an audit or certificates'],
  ['audit -"third party"', 'a third-party audit'],
  ['個人情報', '情報と個人'],
])('%s does not find “%s”', (query, text) => {
  expect(marked(query, text)).toEqual([]);
});

test.each([
  ['"new subprocessor"', 'A new sub-processor, or a sub-processor', ['new sub-processor']],
  ['“confidential information', 'all confi- dential information', ['confi- dential information']],
  ['party', 'a third- party audit', ['party']],
  ['transfer of data', 'No transfer of data, and one of its data', ['transfer of data', 'data']],
  ['transfer of data', 'data transfers', ['data', 'transfers']],
  ['of the', 'the end of it', ['the', 'of']],
  ['India OR Peru audit', 'audits in Peru', ['audits', 'Peru']],
  ['audit AND notice', 'notice of an audit', ['notice', 'audit']],
  ['OR', 'this or that', ['or']],
  ['audit - notice', 'notice of an audit', ['notice', 'audit']],
  ['2021/914', 'Decision (EU) 2021/914.', ['2021/914']],
  ['dpo@example.com', 'Write to DPO@example.com.', ['DPO@example.com']],
  ['article', 'selon l’article 5', ['article']],
  ['個人情報', '当社は個人情報を保護する', ['個人情報']],
  ['GDPR', '根据GDPR的规定', ['GDPR']],
  ['개인정보', '개인정보를 처리한다', ['개인정보']],
])('%s in “%s” marks %j', (query, text, marks) => {
  expect(marked(query, text)).toEqual(marks);
});
