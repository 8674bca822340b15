import { expect, it } from 'vitest';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { faultIn } from '#contract/rules/flow/check-answer';
import { nextQuestion } from '#contract/rules/flow/progress';
import { walkEveryBranch } from '../../../../tests/support/answers/random';
import { realisticScript } from '../../../../tests/support/answers/realistic';
import { answersOf } from '../../../../tests/support/answers/script';
import { getTemplate, TEMPLATES } from './registry';

/** What a person sees a question to be about, worked out without its key. */
const subjectOf = ({ question, within }) => [question.questionId, ...within.map(({ label }) => label)].join();

function waitsFor(flow, { question, sectionId, objectKey }) {
  const { needs = [] } = flow.sections.find(({ section }) => section.id === sectionId).section;
  const wanted = [...needs, ...(question.question_variables_to_use ?? [])];
  return flow.questions.filter(
    (other) =>
      !other.value && wanted.includes(other.question.return_variable) && ['', objectKey].includes(other.objectKey),
  );
}

function observer() {
  const said = new Map();
  return {
    step(asked, flow, answers) {
      const { answer } = answers[asked.key];
      expect(answer && faultIn(asked.question, answer)).toBeFalsy();
      said.set(subjectOf(asked), answer);
      expect(flow.questions.filter((live) => live.answer?.answer !== said.get(subjectOf(live)))).toEqual([]);

      const offered = nextQuestion(flow);
      if (!offered) return;
      expect(waitsFor(flow, offered)).toEqual([]);
      expect(offered.text + offered.guidance).not.toMatch(/[[{]/);
    },
    end: ({ sections }) => expect(sections.filter(({ status }) => status !== 'complete')).toEqual([]),
  };
}

it.each(TEMPLATES)('$type@$version: answers reach the end, by open questions, and stay with their item', (template) => {
  walkEveryBranch(template, observer);
});

function sectionsOf(type, changes) {
  const { sections } = buildFlow(getTemplate(type), answersOf({ ...realisticScript(type), ...changes }));
  return Object.fromEntries(sections.map(({ section, status }) => [section.id, status]));
}

it('ends a DPIA at screening, unless the law requires one', () => {
  const declined = { screening_decision: 'not_required' };
  expect(Object.keys(sectionsOf('dpia_controller_processor', declined))).toEqual(['basics', 'screening']);
  expect(sectionsOf('dpia_controller_processor', { ...declined, mandatory_cases: ['sensitive'] }).conclusion).toBe(
    'complete',
  );
});

it('locks risks until there are purposes and data, and measures until there are risks', () => {
  expect(sectionsOf('dpia_controller_internal', { purposes: null }).risk_analysis).toBe('locked');
  expect(sectionsOf('dpia_controller_internal', { data_categories: null }).risk_analysis).toBe('locked');
  expect(sectionsOf('dpia_controller_internal', { risks: null })).toMatchObject({
    measures: 'locked',
    conclusion: 'locked',
  });
});

it('opens each test of an LIA with the one before, and goes from a failure to the conclusion', () => {
  expect(sectionsOf('lia_assessment', { purpose_test: null }).necessity).toBe('locked');
  expect(sectionsOf('lia_assessment', { necessity_test: null }).balance).toBe('locked');
  expect(Object.keys(sectionsOf('lia_assessment', { public_authority: 'yes' }))).toEqual([
    'basics',
    'purpose',
    'conclusion',
  ]);
  expect(Object.keys(sectionsOf('lia_assessment', { necessity_test: 'alternative' }))).toEqual([
    'basics',
    'purpose',
    'necessity',
    'conclusion',
  ]);
});

it('asks nothing about local law where every transfer rests on adequacy', () => {
  expect(Object.keys(sectionsOf('tra_assessment', { 'transfer_basis:testing': 'adequacy' }))).toEqual([
    'basics',
    'mapping',
    'tools',
    'conclusion',
  ]);
});
