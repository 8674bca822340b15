import { expect, it } from 'vitest';
import { termsOf } from '../test-terms';

const partiesOf = (language, text) => termsOf(language, text).dpa_info.parties;
const ACTS =
  'Quillo shall notify the customer. Quillo will delete the data. Quillo shall assist. Quillo will return it.';

it.each([
  [
    'en',
    'This DPA is made between Alder Foods Ltd (the “Customer”) and Quillo, Inc. (“Vendor”).',
    ['Alder Foods Ltd controller', 'Quillo, Inc. processor'],
  ],
  [
    'en',
    'This Agreement is between:\n(1) ALDER FOODS LIMITED, a company registered in England and Wales with number 123 (the "Controller"); and\n(2) Quillo B.V., a private limited liability company (the "Processor").',
    ['ALDER FOODS LIMITED controller', 'Quillo B.V. processor'],
  ],
  [
    'en',
    'Data Processing Agreement\nbetween\nAlder Foods A/S\nCVR 1234\nHavnegade 1\n8000 Aarhus\n(the data controller)\nand\nQuillo ApS\nCVR 5678\n(the data processor)',
    ['Alder Foods A/S controller', 'Quillo ApS processor'],
  ],
  [
    'en',
    'This DPA is between the University of Alder (“Controller”) and Smith & Jones LLP, hereinafter referred to as the Data Processor.',
    ['University of Alder controller', 'Smith & Jones LLP processor'],
  ],
  [
    'en',
    'This DPA is between Quillo Oy (the “Processor”) and Tarn Hosting AB (the “Sub-processor”).',
    ['Quillo Oy processor', 'Tarn Hosting AB sub_processor'],
  ],
  [
    'en',
    '# Annex I\nData exporter:\nName: Alder Foods S.p.A.\nData importer:\nName: Quillo Pty Ltd',
    ['Alder Foods S.p.A. controller', 'Quillo Pty Ltd processor'],
  ],
  [
    'en',
    'Role\tParty\nController\tAlder Foods Ltd\nProcessor\tQuillo GmbH',
    ['Alder Foods Ltd controller', 'Quillo GmbH processor'],
  ],
  [
    'en',
    `This DPA is between Alder Foods Ltd (“Alder”) and Quillo Ltd (“Quillo”).\n${ACTS}`,
    ['Alder Foods Ltd controller', 'Quillo Ltd processor'],
  ],
  ['en', 'This DPA is between Alder Foods Ltd and Quillo Ltd today.', ['Alder Foods Ltd null', 'Quillo Ltd null']],
  ['en', 'This DPA is between Quillo SAS and the entity that accepts it (“you”).', ['Quillo SAS processor']],
  [
    'en',
    'This DPA is between Alder Foods Ltd (“Customer”) and [Supplier Name] Ltd (“Supplier”).',
    ['Alder Foods Ltd controller'],
  ],
  ['en', 'This DPA is between Company Name Ltd (“Customer”) and ________ (“Supplier”).', []],
  ['en', `${ACTS}\n# Sub-processors\nTarn Hosting, Inc.\tStorage`, ['Quillo processor']],
  ['en', 'The Processor shall notify the Controller.', []],
  [
    'de',
    'Vertrag zwischen der Erle Handel GmbH & Co. KG, nachfolgend Auftraggeber, und der quillo GmbH, nachfolgend „Auftragnehmer“.',
    ['Erle Handel GmbH & Co. KG controller', 'quillo GmbH processor'],
  ],
  [
    'de',
    'Vereinbarung\nzwischen\nErle Handel AG\nHauptstraße 1, 10115 Berlin\n– Verantwortlicher –\nund\nQuillo GmbH\nRingweg 2, 20095 Hamburg\n– nachstehend Auftragnehmer genannt –',
    ['Erle Handel AG controller', 'Quillo GmbH processor'],
  ],
  [
    'fr',
    'Le présent accord est conclu entre la société Aulne SARL (ci-après le « Client ») et Quillo, société par actions simplifiée (ci-après le « Sous-traitant »).',
    ['Aulne SARL controller', 'Quillo processor'],
  ],
  [
    'es',
    'El presente acuerdo se celebra entre Aliso, S.A. (en adelante, el Responsable del Tratamiento) y Quillo, S.L. (en adelante, el Encargado).',
    ['Aliso, S.A. controller', 'Quillo, S.L. processor'],
  ],
  [
    'nl',
    'Deze overeenkomst is gesloten tussen Stichting Els, hierna te noemen Opdrachtgever, en Quillo B.V., hierna te noemen Verwerker.',
    ['Stichting Els controller', 'Quillo B.V. processor'],
  ],
])('%s: %s', (language, text, expected) => {
  expect(partiesOf(language, text).map(({ name, role }) => `${name} ${role}`)).toEqual(expected);
});

it.each([
  [
    'en',
    'This DPA is between you and Quillo Ltd, whose registered office is at 4 Mill Lane, Leeds LS1 4AB (“Supplier”).',
    '4 Mill Lane, Leeds LS1 4AB',
  ],
  ['en', 'Processor: Quillo Ltd\nAddress: 4 Mill Lane, Leeds', '4 Mill Lane, Leeds'],
  [
    'en',
    'This DPA is between you and Quillo Ltd, company number 0123456, of 4 Mill Lane, Leeds (“Supplier”).',
    '4 Mill Lane, Leeds',
  ],
  ['en', 'This DPA is between you and Quillo Ltd, company number 0123456 (“Supplier”).', null],
  [
    'de',
    'Vertrag zwischen dem Kunden und der Quillo GmbH, Ringweg 2, 20095 Hamburg, nachfolgend Auftragnehmer.',
    'Ringweg 2, 20095 Hamburg',
  ],
  [
    'fr',
    'Accord entre le Client et Quillo SAS, dont le siège social est situé au 3 rue Haute, 69001 Lyon (le « Prestataire »).',
    '3 rue Haute, 69001 Lyon',
  ],
  [
    'es',
    'Acuerdo entre el Cliente y Quillo, S.L., con domicilio en Calle Mayor 5, Madrid (el «Encargado»).',
    'Calle Mayor 5, Madrid',
  ],
  [
    'nl',
    'Overeenkomst tussen de Klant en Quillo B.V., gevestigd aan de Kade 8, Utrecht, hierna Verwerker.',
    'Kade 8, Utrecht',
  ],
])('reads the address in %s: %s', (language, text, address) => {
  expect(partiesOf(language, text)).toMatchObject([{ address, role: 'processor' }]);
});
