import { describe, expect, test } from 'vitest';
import { importChoices } from '#contract/imports';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { REGIONS } from '#contract/rules/regions';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { rowsXml, xlsxOf } from '../../../tests/support/documents/sheets';
import { planImport } from './plan-import';
import { readList } from './read-list';
import { readCountry } from './values/places';
import { readRegion } from './values/regions';

const preview = (file, choices = {}) =>
  planImport(readList(readWorkbook(Buffer.from(file)), importChoices.parse(choices)), []).preview;
const valuesOf = (field, file, choices?) => preview(file, choices).rows.map((row) => row[field]);
const warningsOf = (file) =>
  preview(file)
    .warnings.map(({ row = '', message }) => `${row} ${message}`)
    .join('\n');
const column = (heading, values, name = 'Name') =>
  [`${name};${heading}`, ...values.map((value, index) => `Company ${index};${value}`)].join('\n');

describe('headings', () => {
  test.each([
    'Vendor name;Legal entity;Registered address;Country;Contract start date;Contact person;E-mail address;Telephone;Data location',
    'Nom du sous-traitant;Raison sociale;Adresse du siège;Pays;Date d’effet;Interlocuteur;Courriel;Téléphone;Data location',
    'Lieferantenname;Firmierung;Anschrift;Sitzland;Vertragsbeginn;Ansprechpartner;E-Mail-Adresse;Telefonnummer;Data location',
    'Naam verwerker;Statutaire naam;Vestigingsadres;Land;Ingangsdatum;Contactpersoon;E-mailadres;Telefoonnummer;Data location',
    'Proveedor;Razón social;Domicilio;País;Fecha de inicio;Persona de contacto;Correo electrónico;Teléfono;Data location',
    'supplierName;LEGAL_NAME;address *;Country (ISO);effective_date;contact_name;email;phone;Data location',
  ])('%s', (header) => {
    const file = `Our list\nUpdated;2025\n\n${header}\nFern;Fern BV;1 Dam;NL;2024-03-04;Ada Vos;ada@example.com;020 123 4567;USA`;
    expect(preview(file).rows).toMatchObject([
      {
        row: 5,
        entity_name: 'Fern',
        entity_legal_name: 'Fern BV',
        entity_address: '1 Dam',
        entity_country: 'NLD',
        effective_date: '2024-03-04',
        user_role: 'Controller',
        contacts: [{ name: 'Ada Vos', email: 'ada@example.com', phone: '020 123 4567' }],
        note: 'Imported details\nData location: USA',
      },
    ]);
  });

  test.each([
    ['Hosting country', 'Ireland'],
    ['Contract end date', '2025-01-01'],
    ['DPA signed', 'yes'],
    ['Owner email', 'me@example.com'],
    ['Type', 'Software'],
    ['Status', 'Under review'],
    ['Region', 'EU'],
    ['Product', 'Mailbox'],
  ])('“%s” with “%s” is only a note', (heading, value) => {
    expect(valuesOf('note', column(heading, [value]))).toEqual([`Imported details\n${heading}: ${value}`]);
  });

  test('data that reads like headings does not pass for them', () => {
    expect(valuesOf('entity_name', 'Name,Category,Use,Review\nFern,Vendor,Mail,Active')).toEqual(['Fern']);
    expect(valuesOf('entity_name', 'Company,Our Shop\nName,Use,Cost\nFern,Chat,3')).toEqual(['Fern']);
  });

  test('an address is joined from its parts, and parted from a name', () => {
    expect(valuesOf('entity_address', 'Firma;Straße;PLZ;Ort\nFarn;Weg 1;01067;Dresden')).toEqual([
      'Weg 1, 01067, Dresden',
    ]);
    expect(preview('Name and address;Use\nFern, Inc., 1 Main St, Austin;Mail').rows).toMatchObject([
      { entity_name: 'Fern, Inc.', entity_address: '1 Main St, Austin' },
    ]);
  });

  test('the person’s choices replace the proposals', () => {
    expect(valuesOf('entity_name', 'Fern\nMoss', { header_row: '0', columns: 'A=entity_name' })).toEqual([
      'Fern',
      'Moss',
    ]);
    expect(preview('Name,Brand,Cost\nA,Fern,3', { columns: 'brand=entity_name,C=skip' }).rows).toMatchObject([
      { entity_name: 'Fern', note: 'Imported details\nName: A' },
    ]);
    expect(() => preview('Name\nFern', { columns: 'Z=note' })).toThrow(/no column “Z”/);
  });
});

describe('roles', () => {
  test.each([
    [
      'Role',
      ['Vendor', 'Sub-processor', 'Customer', 'Processor'],
      ['Controller', 'Controller', 'Processor', 'Controller'],
    ],
    ['Their role', ['Data processor', 'Auftragsverarbeiter'], ['Controller', 'Controller']],
    ['Our role', ['Controller', 'processor', 'Both'], ['Controller', 'Processor', 'Both']],
    ['user_role', ['Processor', ''], ['Processor', undefined]],
    [
      'Role',
      ['They process for us', 'We process for them', 'Each processes for the other'],
      ['Controller', 'Processor', 'Both'],
    ],
  ])('under “%s”, %j', (heading, words, roles) => {
    expect(preview(column(heading, words))).toMatchObject({ questions: [], rows: roles.map(() => ({})) });
    expect(valuesOf('user_role', column(heading, words))).toEqual(roles);
  });

  test('a bare “Processor” could be either party, so it is asked about', () => {
    const file = column('Role', ['Processor', 'processor', 'Controller']);
    expect(preview(file).questions).toMatchObject([{ word: 'processor', answered: false }, { word: 'controller' }]);
    expect(valuesOf('user_role', file)).toEqual(['', '', '']);
    expect(valuesOf('user_role', file, { role_words: 'Processor=vendor,controller=customer' })).toEqual([
      'Controller',
      'Controller',
      'Processor',
    ]);
  });

  test('in a vendor list, a controller never lands on the breach list unasked', () => {
    const file = column('Role', ['Processor', 'Controller', 'Independent controller', ''], 'Vendor');
    expect(valuesOf('user_role', file)).toEqual(['Controller', '', '', 'Controller']);
    expect(valuesOf('is_independent_controller', file)[2]).toBe(true);
    expect(preview(file).questions).toHaveLength(1);
  });

  test('“Sub-processor” heads names or ticks', () => {
    const marked = { user_role: 'Controller', is_sub_processor: true };
    expect(preview('Sub-processors engaged,Use\nFern,Mail').rows).toMatchObject([marked]);
    expect(preview(column('Sub-processor?', ['Ja', 'nein'])).rows).toMatchObject([marked, { is_sub_processor: false }]);
  });
});

describe('dates', () => {
  const dates = (values, choices?) => valuesOf('effective_date', column('Effective date', values), choices);

  test.each([
    '2024-03-04',
    '2024/3/4',
    '20240304',
    '2024-03-04T23:30:00-05:00',
    '4 March 2024',
    'March 4th, 2024',
    '04-Mar-24',
    'Monday, 4 March 2024',
    '4. März 2024',
    '4 mars 2024',
    '4 maart 2024',
    '4 de marzo de 2024',
    '04.03.2024',
    '45355',
  ])('%s', (text) => expect(dates([text])).toEqual(['2024-03-04']));

  test('one unmistakable date settles the column', () => {
    expect(dates(['03/04/2024', '25/04/24'])).toEqual(['2024-04-03', '2024-04-25']);
    expect(dates(['03/04/2024', '4/25/2024 9:00 AM'])).toEqual(['2024-03-04', '2024-04-25']);
  });

  test.each([[['03/04/2024']], [['03/04/2024', '25/04/2024', '04/25/2024']]])('%j gets a question', (values) => {
    expect(preview(column('Effective date', values)).questions).toMatchObject([
      { text: expect.stringMatching(/Row 2.*03\/04\/2024/) },
    ]);
    expect(dates(values)[0]).toBeUndefined();
    expect(dates(values, { date_order: 'month-first' })[0]).toBe('2024-03-04');
  });
});

test('every country is read by its code and by its English name', () => {
  for (const name of [(code) => code, countryName])
    expect(COUNTRY_CODES.map((code) => readCountry(name(code))?.country)).toEqual(COUNTRY_CODES);
  expect(
    valuesOf(
      'entity_country',
      column('Country', ['uk', 'U.S.A.', 'États-Unis', 'The Netherlands', 'Dublin, Ireland', 'US, Ireland']),
    ),
  ).toEqual(['GBR', 'USA', 'USA', 'NLD', 'IRL', undefined]);
});

test.each([
  ['Country', 'Narnia'],
  ['Effective date', '31/02/2024'],
  ['Effective date', 'March 2024'],
  ['Email', 'ada@example'],
  ['Our role', 'Partner'],
  ['Contact phone', '0123456'],
])('a “%s” of “%s” is kept in the note, with a warning', (heading, value) => {
  expect(valuesOf('note', column(heading, [value]))).toEqual([`Imported details\n${heading}: ${value}`]);
  expect(warningsOf(column(heading, [value]))).toContain(`2 “${value}” under “${heading}”`);
});

describe('places', () => {
  const places = (file) => preview(file).rows.map((row) => [row.entity_country, row.entity_region].join());

  test('every region is read by its own name', () => {
    for (const [country, regions] of Object.entries(REGIONS))
      expect(regions.map((region) => readRegion(region, country))).toEqual(regions);
  });

  test.each([
    ['US;tx', 'USA,Texas'],
    ['US;US-DE', 'USA,Delaware'],
    ['US;Washington, D.C.', 'USA,District of Columbia'],
    ['DE;Bayern', 'DEU,Bavaria'],
    ['DE;THUERINGEN', 'DEU,Thuringia'],
    ['DE;NI', 'DEU,Lower Saxony'],
    ['DE;TX', 'DEU,'],
    ['AU;WA', 'AUS,WA'],
    ['Scotland;', 'GBR,Scotland'],
  ])('%s is %s', (cells, place) => expect(places(column('Country/Region;State', [cells]))).toEqual([place]));

  test('states imply their country, where the list names none', () => {
    expect(places(column('State', ['TX', 'CA']))).toEqual(['USA,Texas', 'USA,California']);
    expect(places(column('Bundesland', ['Hessen']))).toEqual(['DEU,Hesse']);
    expect(places(column('State', ['WA', 'NSW']))).toEqual([',', ',']);
    expect(places(column('Region', ['DE']))).toEqual([',']);
  });

  test('a house number follows its street, and the address for bills serves where there is no other', () => {
    expect(valuesOf('entity_address', column('Straße;Hausnr.;Ort', ['Weg;1a;Kiel']))).toEqual(['Weg 1a, Kiel']);
    expect(valuesOf('entity_address', column('Address;Billing address', ['1 Dam;Box 2']))).toEqual(['1 Dam']);
    expect(
      preview(column('Billing Street;Billing City;Billing Country;Type', ['1 Way;Cork;IE;Customer - Direct'])).rows,
    ).toMatchObject([
      {
        entity_address: '1 Way, Cork',
        entity_country: 'IRL',
        user_role: 'Processor',
        note: expect.stringContaining('Direct'),
      },
    ]);
  });
});

describe('contacts', () => {
  test('for breaches go on that list, and one with no special duty is the point of contact', () => {
    const joins = (file) =>
      planImport(readList(readWorkbook(Buffer.from(file)), {}), []).steps[0].contacts.map((step) => step.joins);
    expect(joins(column('DPO;Breach notification email;Contact', ['Ada Vos;soc@example.com;Bo Li']))).toEqual([
      ['entity_dpo'],
      ['entity_breach'],
      ['entity_main'],
    ]);
    expect(joins(column('DPO', ['Ada Vos']))).toEqual([['entity_dpo', 'entity_main']]);
  });

  test('are told apart by their headings, and within a cell', () => {
    const file = `Company;Billing email;Contact;Email;DPO;EU representative
      Fern;"a@example.com; Bo Li <b@example.com>";Cy Wu;c@example.com;Cy Wu (c@example.com);Rep Ltd, r@example.com, +353 1 234 5678`;
    expect(valuesOf('contacts', file)[0]).toMatchObject([
      { name: '', email: 'a@example.com' },
      { name: 'Bo Li', email: 'b@example.com' },
      { name: 'Cy Wu', email: 'c@example.com', contact_lists: ['entity_dpo'] },
      { name: 'Rep Ltd', email: 'r@example.com', phone: '+353 1 234 5678', contact_lists: ['entity_eu_rep'] },
    ]);
  });

  test('find their entity by its id on another sheet', () => {
    const file = xlsxOf([
      { name: 'Cover', xml: rowsXml([['Read this first']]) },
      {
        name: 'Vendors',
        xml: rowsXml([
          ['ID', 'Name'],
          ['V1', 'Fern'],
          ['V2', 'Moss'],
        ]),
      },
      {
        name: 'People',
        xml: rowsXml([
          ['Last name', 'First name', 'Role', 'Vendor ID'],
          ['Vos', 'Ada', 'CISO', 'V2'],
        ]),
      },
    ]);
    expect(valuesOf('entity_name', file)).toEqual(['Fern', 'Moss']);
    expect(warningsOf(file)).toContain('“Cover”, “People”');
    expect(preview(file, { sheet: 'people' }).rows).toMatchObject([
      { entity_name: 'Moss', contacts: [{ name: 'Ada Vos', job_title: 'CISO' }] },
    ]);
  });
});

describe('rows', () => {
  test('that title a section are left out, but a vendor with only a name is not', () => {
    const names = (first, second) =>
      valuesOf('entity_name', `Name,Use,Site\n${first}\nFern,Mail,EU\n${second}\nMoss,Chat,US\n* From May`);
    expect(names('Infrastructure', 'Support')).toEqual(['Fern', 'Moss']);
    expect(names('Alder', 'Birch Ltd')).toEqual(['Alder', 'Fern', 'Birch Ltd', 'Moss']);
    expect(names('Alder,Tax,EU', 'Birch')).toEqual(['Alder', 'Fern', 'Birch', 'Moss']);
  });

  test('lose the mark of a footnote from their name', () => {
    expect(valuesOf('entity_name', 'Name,Use\nFern**,a\nMoss Inc.¹,b\nReed [2],c\nData²,d\nA*B,e')).toEqual([
      'Fern',
      'Moss Inc.',
      'Reed',
      'Data²',
      'A*B',
    ]);
  });

  test('of one name make one entity, and a group’s companies stay apart', () => {
    const { rows } = preview('Name,Country,Product\nFern Ltd,IE,Mail\nFERN LIMITED,FR,Chat\nFern Inc,US,Mail');
    expect(rows).toMatchObject([
      { entity_country: 'IRL', note: 'Imported details\nProduct: Mail\n  Chat\nCountry, also given as: France' },
      { entity_name: 'Fern Inc' },
    ]);
  });

  test('that are no entity are left out, each with a word', () => {
    const file =
      'Vendor,Country,Use\nFern,IE,Mail\nSupport tools\nVendor,Country,Use\nMoss\n,FR,Chat\nTotal,,2\n* From May\n\nEntity,Address\nOurs,1 Dam';
    const { rows, errors, warnings } = preview(file);
    expect(rows.map(({ entity_name }) => entity_name)).toEqual(['Fern', 'Moss']);
    expect(errors).toEqual([{ row: 6, message: 'It has no name under “Vendor”.' }]);
    expect(warnings.flatMap(({ row }) => row ?? [])).toEqual([3, 4, 7, 8, 10]);
  });
});
