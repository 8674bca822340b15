import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { faultIn } from '#contract/rules/flow/check-answer';
import { nextQuestion } from '#contract/rules/flow/progress';
import { allQuestions } from '#contract/rules/flow/steps';
import { realisticScript } from '../../../../tests/support/answers/realistic';
import { dice, randomPerson } from '../../../../tests/support/answers/random';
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

it.each(TEMPLATES)(
  '$type@$version: any answers reach the end, by open questions, and stay with their item',
  (template) => {
    const reached = new Set();
    const holds = fc.property(dice, (rolls) => {
      const said = new Map();
      const { flow } = randomPerson(rolls).complete(template, (_before, asked, after, answers) => {
        const { answer } = answers[asked.key];
        if (answer !== null) expect(faultIn(asked.question, answer)).toBeUndefined();
        reached.add(asked.question.questionId);
        said.set(subjectOf(asked), answer);
        expect(after.questions.filter((live) => live.answer?.answer !== said.get(subjectOf(live)))).toEqual([]);

        const offered = nextQuestion(after);
        if (!offered) return;
        expect(waitsFor(after, offered)).toEqual([]);
        expect(offered.text + offered.guidance).not.toMatch(/[[{]/);
      });
      expect(flow.sections.filter(({ status }) => status !== 'complete')).toEqual([]);
    });
    fc.assert(holds, { seed: 35, numRuns: 40, endOnFailure: true });
    expect(
      allQuestions(template)
        .map(({ questionId }) => questionId)
        .filter((id) => !reached.has(id)),
    ).toEqual([]);
  },
);

function sectionsOf(type, changes) {
  const { sections } = buildFlow(getTemplate(type), answersOf({ ...realisticScript(type), ...changes }));
  return Object.fromEntries(sections.map(({ section, status }) => [section.id, status]));
}

it('ends a DPIA at screening, unless the law requires one', () => {
  const declined = { screening_decision: 'not_required' };
  expect(Object.keys(sectionsOf('dpia_controller_processor', declined))).toEqual(['basics', 'screening']);
  expect(sectionsOf('dpia_controller_processor', { ...declined, mandatory_cases: ['sensitive'] }).decision).toBe(
    'complete',
  );
});

it('locks risks until there are purposes and data, and measures until there are risks', () => {
  expect(sectionsOf('dpia_controller_internal', { purposes: null }).risks).toBe('locked');
  expect(sectionsOf('dpia_controller_internal', { data_categories: null }).risks).toBe('locked');
  expect(sectionsOf('dpia_controller_internal', { risks: null })).toMatchObject({
    measures: 'locked',
    decision: 'locked',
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
