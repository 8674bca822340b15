import { expect, it } from 'vitest';
import { termsOf, verdict } from '../test-terms';

const insightOf = (language, text) => termsOf(language, text).insights.includes_breach_notification_time_period;

it.each([
  ['en', 'Supplier shall alert Customer to any Security Incident within twenty-four (24) hours.', '24 hours'],
  ['en', 'Within two business days of discovering a data breach, we will let you know.', '2 business days'],
  ['en', 'Customer will be informed of a Personal Data Breach no later than 36 hours after detection.', '36 hours'],
  [
    'en',
    'If a Data Breach occurs, Vendor shall:\n(a) contain it; and\n(b) report it to Client in 12 hours.',
    '12 hours',
  ],
  ['en', '# Security incidents\nVendor acts at once. Notice is given within 48 hours.', '48 hours'],
  ['en', 'Term\tValue\nBreach notification period\t24 hours', '24 hours'],
  ['en', 'We will notify you of unauthorised access to your data, where feasible within 48 hours.', '48 hours, soft'],
  ['en', 'Processor shall notify Controller of a data breach within forty-eight (72) hours.', '48 hours, conflict'],
  [
    'en',
    'Processor shall notify Controller of a data breach within 5 days, and send a first alert within 24 hours.',
    '24 hours',
  ],
  [
    'en',
    'Processor shall notify Controller of a data breach within 48 hours and give updates every 12 hours.',
    '48 hours',
  ],
  [
    'en',
    'Processor shall notify Controller of a data breach within 48 hours, so that Controller can notify the authority within 24 hours.',
    '48 hours',
  ],
  ['en', 'Processor shall notify Controller of a data breach without undue delay.', 'no'],
  ['en', 'Processor shall notify Controller of a data breach within [__] hours.', 'no'],
  ['en', 'Controller must report a data breach to the supervisory authority within 72 hours.', 'no'],
  [
    'en',
    'Processor shall promptly notify Controller of a data breach so that Controller can meet its 72-hour deadline.',
    'no',
  ],
  [
    'en',
    'Processor shall notify Controller of a data breach promptly and send a root cause analysis within 10 days.',
    'no',
  ],
  ['en', 'A party may terminate if a breach of this Agreement is not cured within 30 days of notice.', 'no'],
  ['en', '# Requests and incidents\nProcessor shall notify Controller of a data subject request within 5 days.', 'no'],
  ['en', 'Customer shall notify Provider of any security incident involving its credentials within 24 hours.', 'no'],
  ['de', 'Der Auftragnehmer meldet dem Auftraggeber jede Datenpanne binnen 36 Stunden.', '36 hours'],
  ['de', 'Der Auftraggeber meldet eine Datenpanne der Aufsichtsbehörde binnen 72 Stunden.', 'no'],
  ['fr', 'Le Sous-traitant notifie au Client toute violation de données sous vingt-quatre heures.', '24 hours'],
  ['fr', 'Le Client notifie toute violation de données à la CNIL dans les 72 heures.', 'no'],
  ['es', 'El Encargado comunicará al Responsable toda brecha de seguridad en un máximo de 36 horas.', '36 hours'],
  ['es', 'El Encargado comunicará al Responsable toda brecha de seguridad sin dilación indebida.', 'no'],
  ['nl', 'Verwerker meldt een datalek binnen twee werkdagen aan de Opdrachtgever.', '2 business days'],
  ['nl', 'De Opdrachtgever meldt een datalek binnen 72 uur bij de Autoriteit Persoonsgegevens.', 'no'],
])('%s: %s', (language, text, expected) => {
  expect(verdict(insightOf(language, text))).toBe(expected);
});

it.each([
  ['of becoming aware of it', 'awareness'],
  ['of confirming it', 'confirmation'],
  ['of first suspecting it', 'suspicion'],
  ['of its occurrence', 'occurrence'],
  ['by email', null],
])('runs the period from the event in "%s"', (ending, trigger) => {
  const quote = `Processor shall notify Controller of a data breach within 24 hours ${ending}.`;
  expect(insightOf('en', quote).time_period).toEqual({ amount: 24, unit: 'hours', trigger, quote });
});
