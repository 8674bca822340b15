import { describe, expect, test } from 'vitest';
import { SMALL_TEMPLATE } from '#mocks/small-template';
import { needsPriorConsultation, overallRisk, riskRegister } from '../risk';
import { levelOf } from '../risk-scale';
import { buildFlow } from './build-flow';
import { nearestPlace, placeAfter } from './place';
import { isFirstSectionComplete, nextQuestion, progressOf } from './progress';

const replies = (said) =>
  Object.fromEntries(Object.entries(said).map(([key, answer]) => [key, { answer, other_text: '' }]));
const small = (said) => buildFlow(SMALL_TEMPLATE, replies(said));
const keys = ({ questions }) => questions.map(({ key }) => key);
const items = (...ids) => ids.map((id) => ({ id, label: id.toUpperCase() }));

const text = (questionId, more = {}) => ({ questionId, type: 'text', text: questionId, ...more });
const list = (name) => ({ questionId: name, type: 'list', text: name, return_variable: name });
const choice = (questionId, type, more = {}) => ({
  questionId,
  type,
  text: questionId,
  options: items('a', 'b', 'c'),
  ...more,
});
const loop = (over, questions) => ({
  questionId: `each_${questions[0].questionId}`,
  type: 'object_loop',
  text: '',
  list_to_loop: over,
  item_variable: `${over}_item`,
  questions,
});
const flowOf = (sections, said) =>
  buildFlow(
    { sections: Object.entries(sections).map(([id, questions]) => ({ id, title: id, questions })) },
    replies(said),
  );

describe('branches', () => {
  test('insert a question, and leave its answer out once abandoned', () => {
    expect(keys(small({}))).toEqual(['name', 'health', 'risks']);
    expect(keys(small({ health: 'yes' }))).toEqual(['name', 'health', 'why', 'risks']);
    expect(progressOf(small({ health: 'no', why: 'Sick pay' }))).toEqual({ answered: 1, total: 3 });
  });

  test('an abandoned answer sets no variable, and what needs it is not locked for ever', () => {
    const one = [choice('q', 'single_choice', { next: { b: 'done' } }), list('things')];
    const flow = flowOf(
      { one, two: [loop('things', [text('x')]), text('y', { text: 'Of {things}' })] },
      { q: 'b', things: items('t') },
    );
    expect(flow.variables).toEqual({});
    expect(nextQuestion(flow)).toMatchObject({ key: 'y', text: 'Of [things]' });
  });

  test.each([
    [['a'], ['q', 'if_a', 'unless_c']],
    [
      ['b', 'c'],
      ['q', 'if_two'],
    ],
    [[], ['q', 'unless_c']],
    [null, ['q']],
  ])('conditions on %j ask %j', (q, expected) => {
    const when = (condition) => ({ when: [{ variable: 'v', ...condition }] });
    const one = [
      choice('q', 'multiple_choice', { return_variable: 'v' }),
      text('if_a', when({ any_of: ['a'] })),
      text('if_two', when({ at_least: 2 })),
      text('unless_c', when({ none_of: ['c'] })),
    ];
    expect(keys(flowOf({ one }, { q }))).toEqual(expected);
  });

  test.each([
    [undefined, ['q']],
    ['three', ['q', 'z']],
  ])('an end whose next is %s leaves %j', (next, expected) => {
    const end = { questionId: 'stop', type: 'end', text: 'Stop', outcome: 'fail', conclusion: 'Because of {v}', next };
    const one = [choice('q', 'single_choice', { return_variable: 'v', next: { a: 'stop', default: 'done' } }), end];
    const flow = flowOf({ one, two: [text('y')], three: [text('z')] }, { q: 'a' });
    expect(keys(flow)).toEqual(expected);
    expect(flow.endings).toMatchObject([{ outcome: 'fail', conclusion: 'Because of A' }]);
  });
});

describe('loops', () => {
  test('removing the second of three items leaves the others their answers', () => {
    const grade = (likelihood) => ({ likelihood, severity: 1 });
    const flow = small({
      name: 'Pay',
      risks: items('a', 'c'),
      'rating:a': grade(1),
      'rating:b': grade(2),
      'rating:c': grade(3),
    });
    expect(riskRegister(flow).map(({ item, residual }) => [item.id, residual.likelihood])).toEqual([
      ['a', 1],
      ['c', 3],
    ]);
  });

  test('each item takes its own branch, and a later loop sees its variables', () => {
    const first = loop('things', [choice('kind', 'single_choice', { next: { b: 'done' } }), list('parts')]);
    const second = loop('things', [loop('parts', [text('owner', { text: '{parts_item} of {things_item}' })])]);
    const flow = flowOf(
      { one: [list('things'), first], two: [second] },
      { things: items('s', 't'), 'kind:s': 'b', 'parts:t': items('p') },
    );
    expect(keys(flow)).toEqual(['things', 'kind:s', 'kind:t', 'parts:t', 'owner:t/p']);
    expect(flow.questions.at(-1).text).toBe('P of T');
  });

  test('an empty list is an answer', () => {
    expect(nextQuestion(small({ name: 'Pay', health: 'no', risks: [] }))).toBeUndefined();
  });
});

describe('locks', () => {
  test.each([null, '  '])('a section waits while its variable is %j, and names the question', (name) => {
    const flow = small({ name, health: 'no' });
    expect(flow.sections[1]).toMatchObject({ status: 'locked', needs: [{ key: 'name', sectionId: 'basics' }] });
    expect(isFirstSectionComplete(flow)).toBe(false);
    expect(nearestPlace(flow, { sectionId: 'harms', key: 'risks' })).toEqual({ sectionId: 'harms', key: null });
  });

  test('a need within a section locks only its question', () => {
    const flow = flowOf({ one: [text('x', { return_variable: 'x' }), text('y', { text: '{x}' }), text('z')] }, {});
    expect(flow.sections[0].status).toBe('not_started');
    expect(placeAfter(flow, { sectionId: 'one', key: 'x' }).key).toBe('z');
    expect(placeAfter(flow, { sectionId: 'one', key: 'z' }).key).toBe('x');
  });

  test('an answer that looks like a variable stays text', () => {
    expect(small({ name: '{risks} $&' }).questions.at(-1).text).toBe('What could go wrong with {risks} $&?');
  });
});

describe('risk', () => {
  test('1 and 2 are low, 3 and 4 medium, 6 and 9 high', () => {
    const grid = [1, 2, 3].map((likelihood) =>
      [1, 2, 3].map((severity) => levelOf({ likelihood, severity })).join(' '),
    );
    expect(grid).toEqual(['low low medium', 'low medium high', 'medium high high']);
  });

  test('one high risk among low ones is high, and only a controller’s DPIA goes to the authority', () => {
    const [low, high] = [
      { likelihood: 1, severity: 1 },
      { likelihood: 2, severity: 3 },
    ];
    const risks = riskRegister(
      small({ name: 'Pay', risks: items('a', 'b', 'c'), 'rating:a': low, 'rating:b': high, 'rating:c': low }),
    );
    expect([overallRisk(risks, 'residual'), overallRisk(risks, 'inherent')]).toEqual(['high', null]);
    expect(needsPriorConsultation('dpia_controller_internal', risks)).toBe(true);
    expect(needsPriorConsultation('dpia_processor_only', risks)).toBe(false);
  });
});
