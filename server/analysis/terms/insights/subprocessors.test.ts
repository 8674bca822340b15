import { expect, it } from 'vitest';
import { termsOf, verdict } from '../test-terms';

const PRINTED = '# Clause 1\n# Clause 3 Third-party beneficiaries\n# Clause 9 Use of sub-processors\n';
const OPTION_1 =
  'The data importer shall not engage a sub-processor without the data exporter’s prior specific written authorisation.';
const OPTION_2 =
  'The data importer has general authorisation for sub-processors and shall inform the data exporter of changes 20 days in advance.';

it.each([
  [
    'en',
    'Vendor will give Customer 45 days’ notice of a new Subprocessor. Customer may object within 10 days.',
    '45 days',
    'no',
  ],
  ['en', 'We will email you before adding a sub-processor. You may object within 14 days.', 'yes', 'no'],
  ['en', 'Customer will be given at least two weeks’ notice of any new subcontractor.', '2 weeks', 'no'],
  ['en', 'Provider shall tell Client of any planned replacement of a Sub-processor.', 'yes', 'no'],
  ['en', 'We will notify you of new sub-processors. You have 30 days to object.', 'yes', 'no'],
  [
    'en',
    'We update our sub-processor page 10 days before any change. You can subscribe to sub-processor updates there.',
    '10 days',
    'no',
  ],
  [
    'en',
    'If you opt in to our mailing list, we will notify you at least 20 days before we add a sub-processor.',
    '20 days',
    'no',
  ],
  [
    'en',
    'In Clause 9, Option 2 applies and the time period for prior notice of sub-processor changes is 15 days.',
    '15 days',
    'no',
  ],
  ['en', 'Vendor shall not appoint a new Subprocessor without giving Customer 30 days’ prior notice.', '30 days', 'no'],
  ['en', 'Vendor shall not engage a new Subprocessor unless it has notified Customer in advance.', 'yes', 'no'],
  [
    'en',
    'Vendor shall give 30 days’ notice of a new Subprocessor, except in an emergency, when it gives notice promptly.',
    '30 days',
    'no',
  ],
  [
    'en',
    'Vendor may not use a new Subprocessor without consent. Vendor shall notify Customer 30 days before any new Subprocessor, and silence is deemed consent.',
    '30 days',
    'no',
  ],
  ['en', 'We will update the sub-processor list on our website 30 days before any change.', 'no', 'no'],
  [
    'en',
    'We will give notice of new sub-processors by posting them on our website. You may object within 10 days.',
    'no',
    'no',
  ],
  ['en', 'We will notify you of changes to our sub-processors.', 'no', 'no'],
  ['en', 'We will notify you within 30 days after engaging a new sub-processor.', 'no', 'no'],
  ['en', 'We may add sub-processors without prior notice.', 'no', 'no'],
  ['en', 'Customer shall notify Vendor before it instructs a new subcontractor to audit.', 'no', 'no'],
  ['en', 'Supplier shall not subcontract any processing without Customer’s prior written consent.', 'no', 'yes'],
  [
    'en',
    'Supplier may appoint a Sub-processor only with the approval of Customer, to be requested at least 21 days in advance.',
    'no',
    '21 days',
  ],
  ['en', 'Processor must obtain written approval from Controller for each sub-processor.', 'no', 'yes'],
  ['en', 'Processor shall not appoint any Subprocessor unless required or authorised by Controller.', 'no', 'yes'],
  ['en', 'Processor shall not use any sub-processors.', 'no', 'yes'],
  ['en', 'Processor shall not use any sub-processor that lacks adequate security.', 'no', 'no'],
  [
    'en',
    'Customer authorises Vendor to engage Subprocessors. Vendor and its Subprocessors shall not export data without Customer’s consent.',
    'no',
    'no',
  ],
  [
    'en',
    'Processor shall not engage another processor without specific or general written authorisation.',
    'no, conflict',
    'no, conflict',
  ],
  ['en', `${PRINTED}${OPTION_2}`, '20 days, scc_only', 'no'],
  ['en', `${PRINTED}${OPTION_1}\n${OPTION_2}`, 'no, conflict', 'no, conflict'],
  ['en', `${PRINTED}☒ ${OPTION_1}\n☐ ${OPTION_2}`, 'no', 'yes, scc_only'],
  [
    'de',
    'Der Auftragnehmer informiert den Auftraggeber vier Wochen vor dem Einsatz neuer Unterauftragnehmer.',
    '4 weeks',
    'no',
  ],
  [
    'de',
    'Der Auftragnehmer darf Subunternehmer nur mit vorheriger Zustimmung des Auftraggebers einsetzen.',
    'no',
    'yes',
  ],
  ['de', 'Der Auftragnehmer haftet für seine Subunternehmer.', 'no', 'no'],
  ['fr', 'Le Prestataire informe le Client de tout ajout de sous-traitants au moins 30 jours avant.', '30 days', 'no'],
  ['fr', 'Le Prestataire ne peut recruter un autre sous-traitant sans l’accord écrit du Client.', 'no', 'yes'],
  ['fr', 'Le Prestataire répond de ses sous-traitants.', 'no', 'no'],
  ['es', 'El Encargado informará de todo nuevo subencargado con 15 días de antelación.', '15 days', 'no'],
  ['es', 'El Encargado no podrá subcontratar sin la autorización previa del Responsable.', 'no', 'yes'],
  ['es', 'El Encargado responde de sus subencargados.', 'no', 'no'],
  ['nl', 'Verwerker informeert de Klant ten minste 30 dagen vooraf over nieuwe subverwerkers.', '30 days', 'no'],
  ['nl', 'Verwerker schakelt geen subverwerker in zonder schriftelijke toestemming van de Klant.', 'no', 'yes'],
  ['nl', 'Verwerker staat in voor zijn subverwerkers.', 'no', 'no'],
])('%s: %s', (language, text, notification, permission) => {
  const { insights } = termsOf(language, text);
  expect(
    [insights.prior_notification_new_subprocessor, insights.prior_permission_new_subprocessor].map(verdict),
  ).toEqual([notification, permission]);
});

it('keeps the objection window and the channel apart from the notice period', () => {
  const text = 'We will email you 30 days before adding a sub-processor. You may object within ten business days.';
  expect(termsOf('en', text).insights.prior_notification_new_subprocessor).toMatchObject({
    time_period: { amount: 30, unit: 'days' },
    objection_period: { amount: 10, unit: 'business_days' },
    details: [{ label: 'Channel', value: 'Email' }],
  });
});
