import { expect, test } from 'vitest';
import { DESTINATIONS, destinationName } from '#contract/rules/transfers';
import { readDestinations } from './read-destinations';
import { readNamedTransfers } from './read-named-transfers';

test('every destination is found by its name, alone and in a list', () => {
  const missed = DESTINATIONS.filter((code) => {
    const name = destinationName(code);
    return readDestinations(name).join() !== code || !readDestinations(`Peru, ${name}`).includes(code);
  });
  expect(missed).toEqual([]);
});

test.each([
  ['USA', 'USA'],
  ['us', 'USA'],
  ['U.S.', 'USA'],
  ['US, IN / SG', 'IND SGP USA'],
  ['UK and Switzerland', 'CHE GBR'],
  ['• Canada\n• Japan', 'CAN JPN'],
  ['États-Unis ; Inde', 'IND USA'],
  ['Vereinigte Staaten und Südkorea', 'KOR USA'],
  ['Hosted in Ireland, with support from our team in India.', 'IND IRL'],
  ['United States (hosting, IT)', 'USA'],
  ['No transfers, except to Brazil', 'BRA'],
  ['No adequacy decision: India', 'IND'],
  ['Not transferred outside the EEA. Backups go to Australia.', 'AUS'],
  ['Outside the EEA: Philippines', 'PHL'],
  ['Norway', 'NOR'],
  ['Worldwide', 'XXX'],
  ['Germany and Asia', 'DEU XXX'],
  ['India and other third countries', 'IND XXX'],
  ['Outside the EU', 'XXX'],
  ['Outside the UK', 'XXX'],
  ['Non-EEA', 'XXX'],
  ['Yes', 'XXX'],
  ['Not yet known', 'XXX'],
  ['Untied States', 'XXX'],
  ['Stripe Inc., San Francisco, CA', 'USA'],
  ['New Jersey', 'USA'],
  ['Hong Kong', 'HKG'],
  ['South Africa', 'ZAF'],
  ['AND', 'AND'],
])('“%s” names %s', (text, codes) => {
  const found = readDestinations(text).filter((code) => code !== 'EU');
  expect(found.toSorted().join(' ')).toBe(codes);
});

test.each([
  '',
  'None',
  'n/a',
  '-',
  'No',
  'No transfers outside the EEA',
  'No transfers outside the UK',
  'Data is not transferred to the US',
  'Does not leave the EU',
  'EEA only',
  'Keine Übermittlung in Drittländer',
  'Aucun transfert hors UE',
])('“%s” names no third country', (text) => {
  expect(readDestinations(text).filter((code) => code !== 'EU')).toEqual([]);
});

test.each([
  ['India', 'SCCs (Module Two)', { IND: 'scc_module_2' }],
  ['India', 'Clauses contractuelles types', { IND: 'scc' }],
  ['India', 'Model clauses of Decision 2010/87', { IND: 'scc_old' }],
  ['India', 'SCCs pending', { IND: '' }],
  ['India', 'No SCCs', { IND: '' }],
  ['India', 'Adequate safeguards are in place', { IND: '' }],
  ['India (BCRs)', '', { IND: 'bcr' }],
  ['India (BCRs), China', '', { IND: 'bcr', CHN: '' }],
  ['USA', 'Privacy Shield and SCCs', { USA: 'scc privacy_shield' }],
  ['USA, India', 'EU-US Data Privacy Framework\nEU SCCs of 2021', { USA: 'dpf scc', IND: 'scc' }],
  ['USA, India', 'USA: SCCs', { USA: 'scc', IND: '' }],
  ['USA, India', 'DPF for the US, SCCs for India', { USA: 'dpf', IND: 'scc' }],
  ['USA', 'EU SCCs of 2021, module 2\nEU SCCs of 2021, module 3\nUK IDTA', { USA: 'scc_module_2 uk_idta' }],
  ['India', 'China: SCCs', { IND: '' }],
  ['UK, India', 'SCCs with the UK Addendum', { GBR: 'scc', IND: 'scc' }],
])('for “%s”, the safeguards “%s” are read as %j', (countries, safeguards, expected) => {
  const read = readNamedTransfers({ countries, safeguards });
  expect(
    Object.fromEntries(read.map(({ destination, tool, fallback }) => [destination, `${tool} ${fallback}`.trim()])),
  ).toEqual(expected);
});

test('the Data Privacy Framework is not claimed for a country that stands beside the United States', () => {
  const toolsFor = (countries) =>
    readNamedTransfers({ countries, safeguards: 'Data Privacy Framework' }).map(({ tool }) => tool);
  expect([toolsFor('United States\nIndia'), toolsFor('India')]).toEqual([['dpf', ''], ['dpf']]);
});
