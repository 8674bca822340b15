import { describe, expect, it } from 'vitest';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { optionsOf } from '#contract/rules/flow/steps';
import { valueOf } from '#contract/rules/flow/values';
import { TEMPLATES } from '#server/features/assessments/templates/registry';
import { walkEveryBranch } from '../../../tests/support/answers/random';
import { realisticScript } from '../../../tests/support/answers/realistic';
import { answersOf, stored } from '../../../tests/support/answers/script';
import { composeReport } from './compose-report';

const marksIn = (value) => new Set(JSON.stringify(value).match(/Mark\d+x/g));
const gapsIn = (text) => text.split('Not yet answered').length - 1;

function possibleAnswers(question) {
  if (question.type === 'single_choice') return optionsOf(question).map(({ id }) => id);
  if (question.type === 'multiple_choice') return [[], ...optionsOf(question).map(({ id }) => [id])];
  if (question.type === 'date') return ['2027-01-01', '2027-01-02'];
  if (question.type === 'country') return [[], ['FRA'], ['ESP']];
  if (question.type === 'risk_rating')
    return [
      { likelihood: 1, severity: 2 },
      { likelihood: 2, severity: 1 },
    ];
  return question.type === 'text' ? ['One', 'Two'] : [[], [{ id: 'new', label: 'New' }]];
}

/** The rest of the flow stays as it is, so that only this answer can make a difference. */
function withAnswer(flow, key, answer) {
  const change = (live) =>
    live.key === key ? { ...live, answer: stored(answer), value: valueOf(live.question, stored(answer)) } : live;
  return { ...flow, questions: flow.questions.map(change) };
}

describe.each(TEMPLATES)('$type@$version', (template) => {
  const write = (flow) => JSON.stringify(composeReport(template.type, flow));

  it('reports every answer on the live path, marks each one missing, and leaves out abandoned ones', () => {
    const tried = new Set();
    const varyOnce = ({ key, question }, flow) => {
      if (tried.has(question.questionId)) return;
      tried.add(question.questionId);
      const reports = possibleAnswers(question).map((answer) => write(withAnswer(flow, key, answer)));
      expect(new Set(reports).size, `different reports for ${key}`).toBe(reports.length);
      expect(gapsIn(write(withAnswer(flow, key, null))), `marks for ${key}`).toBeGreaterThan(gapsIn(reports[0]));
    };
    const end = (flow) => {
      const report = write(flow);
      expect(marksIn(report)).toEqual(marksIn(flow.questions.map(({ value }) => value)));
      expect(report).not.toMatch(/undefined|null|\{\}|\.\.| {2}|Not yet answered/);
    };
    walkEveryBranch(template, () => ({ step: varyOnce, end }));
  });

  it('concludes nothing from no answers', () => {
    const blocks = composeReport(template.type, buildFlow(template, {}));
    expect(blocks[1]).toEqual({ kind: 'box', label: 'Conclusion', text: 'No conclusion has been reached yet.' });
    expect(blocks).toContainEqual({ kind: 'heading', level: 1, text: 'Open points' });
    expect(blocks.filter(({ kind, text }) => kind === 'paragraph' && /^(We|No|It) /.test(text))).toEqual([]);
  });

  it('has a realistic script that answers everything, and leaves no open point', () => {
    const flow = buildFlow(template, answersOf(realisticScript(template.type)));
    expect(flow.questions.filter(({ value }) => !value).map(({ key }) => key)).toEqual([]);
    expect(write(flow)).not.toContain('Open points');
  });
});
