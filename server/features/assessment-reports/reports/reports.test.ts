import { expect, it } from 'vitest';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { getTemplate } from '#server/features/assessments/templates/registry';
import { realisticScript } from '../../../../tests/support/answers/realistic';
import { answersOf } from '../../../../tests/support/answers/script';
import { composeReport } from '../compose-report';

const [DPIA, PROCESSOR, LIA, TRA] = [
  'dpia_controller_processor',
  'dpia_processor_only',
  'lia_assessment',
  'tra_assessment',
];
const HIGH = { likelihood: 3, severity: 3 };

function report(type, changes = {}) {
  return composeReport(type, buildFlow(getTemplate(type), answersOf({ ...realisticScript(type), ...changes })));
}

function concerns(type, changes) {
  const blocks = report(type, changes);
  const at = blocks.findIndex(({ text }) => text === 'Points for attention');
  return at < 0 ? '' : blocks[at + 1].items.join('\n');
}

it.each([
  [DPIA, {}, /^We have decided to go ahead with the processing once the measures in this report are in place\.$/],
  [DPIA, { 'risk_residual:surveillance': HIGH }, /remains high: “People feel .*” \(R3\)\. Under Article 36/],
  [DPIA, { screening_decision: 'not_required' }, /^A full DPIA is not required/],
  [PROCESSOR, {}, /highest risk .* is medium/],
  [PROCESSOR, { 'risk_residual:insider_misuse': HIGH }, /A customer .* must consult its supervisory authority/],
  [PROCESSOR, { 'risk_residual:insider_misuse': null }, /^No conclusion/],
  [LIA, {}, /^We can rely on legitimate interests .* once the measures/],
  [LIA, { necessity_test: 'alternative' }, /^The necessity test is not met/],
  [TRA, { 'transfer_outcome:testing': 'suspend' }, /Vault AG may go ahead\. .* Pvt Ltd must be suspended/],
  [TRA, { 'transfer_outcome:testing': null }, /Pvt Ltd must still be decided/],
])('%s with %j concludes %s', (type, changes, conclusion) => {
  expect(report(type, changes)[1].text).toMatch(conclusion);
});

it.each([
  [DPIA, { 'risk_residual:surveillance': HIGH }, 'go ahead although a high risk remains'],
  [DPIA, { 'risk_residual:surveillance': HIGH }, 'R3 is higher after measures'],
  [DPIA, { dpo_consulted: 'not_yet' }, 'Any later advice is in the record of sign-off'],
  [DPIA, { 'risk_residual:outside_attack': null }, 'R1 must be treated as high'],
  [DPIA, { 'risk_measures:outside_attack': [] }, 'R1 falls although no measure'],
  [DPIA, { 'measure_date:excessive_data/redact': '2027-03-02' }, 'against R2 falls due after the start'],
  [DPIA, { screening_decision: 'not_required' }, 'two or more of the regulators’ criteria'],
  [DPIA, { special_condition: [] }, 'without a condition under Article 9(2)'],
  [DPIA, { 'vendor_contract:desk': 'none' }, 'No data processing agreement is in force with Example Desk Ltd'],
  [DPIA, { destinations: [] }, 'Example Desk Ltd handles data in the United States, but no transfer'],
  [DPIA, { regime: 'eu', 'vendor_locations:desk': ['NOR', 'GBR'] }, 'handles data in the United Kingdom, but'],
  [DPIA, { 'transfer_basis:USA': 'none' }, 'the United States has no valid ground'],
  [DPIA, { destinations: ['USA', 'IND'], 'transfer_basis:IND': 'dpf' }, 'India relies on the Data Privacy Framework'],
  [DPIA, { accuracy: null }, 'One question is not yet answered'],
  [PROCESSOR, { subprocessor_approval: 'forbidden' }, 'does not authorise them'],
  [LIA, { impact: 'high' }, 'screened for a data protection impact assessment'],
  [TRA, { 'key_holder:testing': 'importer' }, 'although the importer can read the data'],
  [TRA, { 'transfer_outcome:testing': 'proceed' }, 'without supplementary measures'],
  [TRA, { 'tool_effective:testing': 'yes' }, 'lacks an essential guarantee'],
])('%s with %j points out “%s”', (type, changes, words) => {
  expect(concerns(type, {})).not.toContain(words);
  expect(concerns(type, changes)).toContain(words);
});

it('places each risk in the matrix, whose cells give their level in words and in tone', () => {
  const { rows } = report(DPIA).find(({ headings }) => headings?.[0] === 'Before measures');
  expect(rows[1]).toEqual([
    'Significant harm',
    { text: 'Low\n–', tone: 'good' },
    { text: 'Medium\nR3', tone: 'warning' },
    { text: 'High\nR1, R2', tone: 'bad' },
  ]);
});

it('names the attached documents, and the source of an answer that began as a suggestion', () => {
  const answers = answersOf(realisticScript(DPIA));
  answers['vendor_breach_notice:desk'].ai_suggested_answers = [{ sources: [{ name: 'dpa.pdf', page: 4 }] }];
  const blocks = composeReport(DPIA, buildFlow(getTemplate(DPIA), answers), ['Security policy']);
  expect(blocks).toContainEqual({ kind: 'list', items: ['Security policy'] });
  expect(blocks.findLast(({ rows }) => rows).rows).toEqual([
    ['Example Desk Ltd: Notice of a breach', 'dpa.pdf, page 4'],
  ]);
});
