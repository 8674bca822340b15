import { describe, expect, test } from 'vitest';
import { rowsXml, xlsxOf } from '../../../tests/support/documents/sheets';
import { column, plan, preview, valuesOf, warningsOf } from '../../../tests/support/entity-lists';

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

describe('contacts', () => {
  test('for breaches go on that list, and one with no special duty is the point of contact', () => {
    const joins = (file) => plan(file).steps[0].contacts.map((step) => step.joins);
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
