import { describe, expect, test } from 'vitest';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { REGIONS } from '#contract/rules/regions';
import { column, preview, valuesOf, warningsOf } from '../../../../tests/support/entity-lists';
import { readCountry } from './places';
import { readRegion } from './regions';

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
