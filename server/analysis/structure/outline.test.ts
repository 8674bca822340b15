import { describe, expect, it } from 'vitest';
import { detectLanguage } from './language';
import { outline } from './outline';
import { quote } from './quote';
import { documentOf } from './test-document';

const read = (...pages) => outline(documentOf(...pages), null);
const find = (text, words) => read(text).statements.findLast((statement) => statement.text.includes(words));

describe('statements', () => {
  it('end at full stops, but not after abbreviations or numbers', () => {
    const { statements } = read('2. Acme Inc. Europe shall obey Art. 28 GDPR. It shall pay.');
    expect(statements.map(({ text }) => text)).toEqual([
      '2. Acme Inc. Europe shall obey Art. 28 GDPR.',
      'It shall pay.',
    ]);
  });

  it('join a list item to its lead-ins, and let go when the list ends', () => {
    const text = '1.1 Supplier shall:\n(h) help with:\n(i) audits; and\n(ii) requests;\n(i) pay.\n1.2 The fee is due.';
    expect(find(text, 'requests')).toMatchObject({
      normal: ' PROCESSOR shall help with requests ',
      actor: 'processor',
    });
    expect(find(text, 'pay').normal).toBe(' PROCESSOR shall pay ');
    expect(find(text, 'fee').leadIns).toEqual([]);
  });

  it('are quoted with their lead-in, marking what is skipped', () => {
    const contract = read('The terms are these.', 'Supplier shall:\n(a) pay;\n(b) deliver.');
    expect(quote(contract, contract.statements.at(-1))).toMatchObject({
      quote: 'Supplier shall: … (b) deliver.',
      page: 2,
    });
  });

  it('do not take a cross-reference’s title for wording', () => {
    expect(find('The fee is in Section 4.2 (Right to Object).', 'fee').normal).not.toContain('object');
  });

  it.each([
    ['heading', '4.1 Audit Rights. The parties will meet.', 'Audit'],
    ['heading', 'The parties agree.\n5. Audit Rights\nThe parties will meet.', 'Audit'],
    ['definition', '“Audit” means an inspection of the site.', 'Audit'],
    ['recital', '# Whereas\nThe Supplier is to allow an audit.', 'audit'],
    ['contents', 'The audit of records ........ 12', 'audit'],
    ['body', '# The Supplier shall allow an audit.', 'audit'],
  ])('are told to be a %s: %s', (kind, text, words) => {
    expect(find(text, words).kind).toBe(kind);
  });

  it('know their headings, where a numbered title ends the section before it', () => {
    const text = '# Terms\n6. Sub-processors\nThe list is short.\n7. Audits. The door is open.';
    expect(find(text, 'list').headings).toBe(' terms / SUBPROCESSOR ');
    expect(find(text, 'door').headings).toBe(' terms / audits ');
  });
});

describe('parties and defined terms', () => {
  it.each([
    ['processor', 'Blue Heron shall process it. Blue Heron shall notify the Client. Blue Heron will pay.'],
    ['controller', 'The Company instructs the Supplier, which acts on behalf of the Company. The Company will pay.'],
    ['processor', 'The Company shall process it on behalf of the Client. The Company will pay.'],
    ['processor', 'The terms bind Heron (“Heron”, “we”) and the buyer. Heron will pay.'],
    ['processor', 'If the Customer is late, the Supplier will pay.'],
    ['processor', 'Customer agrees that the Supplier will pay.'],
    [null, 'The Customer will be informed of the pay.'],
  ])('name the %s as the actor: %s', (actor, text) => {
    expect(find(text, 'pay').actor).toBe(actor);
  });

  it('read the hirer of a sub-processor as the controller', () => {
    const text = 'The Sub-processor shall notify the Processor. '.repeat(5);
    expect(find(text, 'notify').normal).toBe(' the PROCESSOR shall notify the CONTROLLER ');
  });

  it('resolve a term by its definition, and leave the US alone', () => {
    const text = '“Mishap” means a breach of security.\nTell us of the Mishaps in the US.';
    expect(find(text, 'Tell').normal).toBe(' tell PROCESSOR of the BREACH in the us ');
  });
});

it.each([
  ['de', 'Der Auftragnehmer ist für die Daten nicht verantwortlich.'],
  ['fr', 'Les données sont traitées par le prestataire pour le client.'],
  ['es', 'Los datos se tratan por el encargado para el cliente.'],
  ['nl', 'De gegevens worden door een verwerker voor het bedrijf verwerkt.'],
  ['pl', 'Dane są przetwarzane przez podmiot w imieniu administratora oraz na jego polecenie.'],
  [null, '本协议适用于个人数据的处理'],
])('tells the language %s', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});
