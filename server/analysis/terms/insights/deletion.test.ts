import { expect, it } from 'vitest';
import { termsOf, verdict } from '../test-terms';

const insightOf = (language, text) => termsOf(language, text).insights.delete_data_does_contract_specify_time_period;

it.each([
  ['en', 'Vendor shall erase Customer Data no later than ninety days after the Agreement ends.', '90 days'],
  [
    'en',
    'Within 10 business days of termination, Supplier will return or destroy the Personal Data.',
    '10 business days',
  ],
  ['en', '# End of the contract\nWe will purge your data within 6 weeks.', '6 weeks'],
  ['en', 'After termination we keep your data for 45 days, after which it is deleted.', '45 days'],
  [
    'en',
    'After termination you may export your data for 30 days. Thereafter we will delete it within 60 days.',
    '90 days',
  ],
  [
    'en',
    'After termination you may export your data for 30 days, and we will then delete it within a further 15 days.',
    '45 days',
  ],
  [
    'en',
    'You may export your data for 30 days after termination. We will then delete it within 90 days of termination.',
    '90 days',
  ],
  ['en', 'On termination we delete Personal Data, including backups, within 30 days.', '30 days'],
  ['en', 'On termination Vendor shall delete and certify the deletion of Personal Data within 20 days.', '20 days'],
  ['en', 'Personal Data is retained for no longer than 12 months after the end of the Services.', '12 months'],
  [
    'en',
    'On termination we promptly delete your data. Backups are overwritten within 35 days.',
    '35 days, backup_only',
  ],
  ['en', 'After termination you may export your data for 30 days.', 'no'],
  ['en', 'Customer may request the return of its data within 30 days of termination.', 'no'],
  ['en', 'On termination we will delete your data, and will certify this within 10 days.', 'no'],
  ['en', 'Either party may seek termination on 60 days’ notice, and we will then delete your data.', 'no'],
  ['en', 'We delete access logs after 14 days.', 'no'],
  ['en', 'We will delete an individual’s record within 30 days of an erasure request.', 'no'],
  ['de', 'Nach Vertragsende löscht der Auftragnehmer die Daten innerhalb von 60 Tagen.', '60 days'],
  ['de', 'Die Daten sind spätestens vier Wochen nach Beendigung des Vertrags zu löschen.', '4 weeks'],
  ['de', 'Die Kündigung ist mit einer Frist von drei Monaten möglich.', 'no'],
  ['fr', 'À la fin du contrat, le Prestataire supprime les données dans un délai de deux mois.', '2 months'],
  ['fr', 'À la fin du contrat, le Client peut exporter ses données pendant 30 jours.', 'no'],
  ['es', 'Tras la terminación, el Encargado suprimirá los datos en un plazo de treinta días.', '30 days'],
  ['es', 'El Encargado elimina los registros de acceso a los 7 días.', 'no'],
  ['nl', 'Na beëindiging verwijdert Verwerker de persoonsgegevens binnen drie maanden.', '3 months'],
  ['nl', 'Na beëindiging kan de Klant de gegevens 30 dagen downloaden.', 'no'],
])('%s: %s', (language, text, expected) => {
  expect(verdict(insightOf(language, text))).toBe(expected);
});

it('keeps the period for backups apart', () => {
  const text = 'On termination we delete your data from live systems within 14 days and from backups within 6 months.';
  expect(insightOf('en', text)).toMatchObject({
    time_period: { amount: 14, unit: 'days', trigger: 'end of service' },
    backup_period: { amount: 6, unit: 'months' },
    tags: [],
  });
});
