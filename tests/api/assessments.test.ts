import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ASSESSMENT_TYPE_IDS } from '#contract/rules/assessment-types';
import { allQuestions } from '#contract/rules/flow/steps';
import { aSuggestion } from '#mocks/assessment-factories';
import { startAssessment } from '../support/assessments';
import { newAccount } from '../support/client';
import { startServer } from '../support/server';

const ANSWER = '/api/dpia/answer_question';

let server, owner, colleague;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  colleague = await owner.addColleague('user');
});
afterAll(() => server.stop());

const ofType = (type) => (live) => live.question.type === type;
const refusal = (status, code) => ({ status, body: { status: 'error', code } });

test('only a type that is about one vendor needs an entity', async () => {
  const start = (dpia_type) => owner.send('/api/dpia/new_dpia', { dpia_name: 'Payroll', dpia_type });
  expect(await start('dpia_controller_processor')).toMatchObject({
    status: 400,
    body: { error: 'Please fill in all the fields' },
  });
  const { dpia_id } = (await start('lia_assessment')).body;
  expect(await owner.call('/api/dpia/get_info', { dpia_id })).toMatchObject({
    entityId: null,
    qaTemplate: expect.stringMatching(/^lia_assessment@\d+$/),
    progress: { answered: 0 },
  });
});

test('the list filters by name, entity and type, and has six orders', async () => {
  const user = await newAccount(server, 'Lister');
  const first = await startAssessment(user, 'lia_assessment', 'Éclair (100%)');
  const second = await startAssessment(user, 'dpia_controller_processor', 'zebra');
  await startAssessment(user, 'lia_assessment', 'Apple');
  await first.answerUntil();
  await second.answerUntil(({ sectionId }) => sectionId !== second.template.sections[0].id);
  const initials = async (query) =>
    (await user.call('/api/dpia/get_list_of_dpias', query)).list_of_dpias.map(({ name }) => name[0]).join('');

  const orders = { newest: 'AzÉ', oldest: 'ÉzA', isDone: 'ÉzA', isNotDone: 'AzÉ', 'a-z': 'AÉz', 'z-a': 'zÉA' };
  for (const [sortBy, expected] of Object.entries(orders)) expect(await initials({ sortBy }), sortBy).toBe(expected);
  for (const name of ['ÉCLAIR', '(', '%']) expect(await initials({ name })).toBe('É');
  expect(await initials({ entity: second.entity_id })).toBe('z');
  expect(await initials({ type: 'lia_assessment', page: 2, recordsPerPage: 1 })).toBe('É');
});

test('details are changed unless a colleague was first, and a deleted assessment is gone', async () => {
  const { dpia_id, answerUntil } = await startAssessment(owner);
  await answerUntil(ofType('list'));
  const edit = (update_data, previous_data) =>
    owner.send('/api/dpia/edit_info', { dpia_id, update_function: 'update_info', update_data, previous_data });
  await edit({ dpia_name: 'Wages', assessment_scheduled_action: '2027-06-01' });
  expect(await edit({ dpia_name: 'Pay' }, { dpia_name: 'Payroll' })).toMatchObject(refusal(409, 'conflict'));
  expect(await owner.call('/api/dpia/get_info', { dpia_id })).toMatchObject({
    name: 'Wages',
    reviewdDate: '2027-06-01',
  });

  expect(await owner.call('/api/dpia/edit_info', { dpia_id, update_function: 'delete_dpia' })).toEqual({
    status: 'deleted',
  });
  expect((await owner.send('/api/dpia/get_all_answers', { dpia_id })).status).toBe(404);
  expect(await server.sql(`select * from assessment_answers where assessment_id = '${dpia_id}'`)).toEqual([]);
});

test.each(ASSESSMENT_TYPE_IDS)('a program drives %s with the specified fields alone', async (dpia_type) => {
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: dpia_type });
  const { dpia_id } = await owner.call('/api/dpia/new_dpia', { entity_id, dpia_name: 'Payroll', dpia_type });
  const { qaTemplate } = await owner.call('/api/dpia/get_info', { dpia_id });
  const { template_flow } = await owner.call('/api/dpia/get_template', { dpia_qa_template: qaTemplate });
  const first = await owner.call(ANSWER, { dpia_id, item_id: template_flow[0].questionId, answer: 'Payroll' });
  const { next: item_id } = await owner.call(ANSWER, { dpia_id, item_id: first.next, answer: 'Paying staff' });
  const { question } = await owner.call('/api/dpia/get_question', { dpia_id, item_id });
  expect((await owner.call(ANSWER, { dpia_id, item_id, answer: question.options[0].id })).answer.answer_id).toBe('eu');
  expect(await owner.call('/api/dpia/edit_info', { dpia_id, update_function: 'update_info' })).toEqual({
    status: 'updated',
  });
});

describe('answering', () => {
  test('cites a suggestion that was accepted or edited, and never one that was overruled', async () => {
    const { dpia_id } = await startAssessment(owner);
    const cites = async (item_id, answer, suggested) => {
      const suggestion = suggested && { ...aSuggestion(), answer: suggested };
      return (
        (await owner.call(ANSWER, { dpia_id, item_id, answer, suggestion })).answer.ai_suggested_answers.length > 0
      );
    };
    expect(await cites('regime', 'uk', 'eu')).toBe(false);
    expect((await owner.call('/api/dpia/get_history', { dpia_id })).history[0].reason).toBeNull();
    expect(await cites('regime', 'eu', 'eu')).toBe(true);
    expect(await cites('regime', 'both')).toBe(false);
    expect(await cites('risk_criteria', ['novel', 'scoring'], ['novel', 'combining'])).toBe(true);
    expect(await cites('activity_summary', 'We pay our staff.', 'We pay our staff.')).toBe(true);
    expect(await cites('activity_summary', 'We pay all our staff monthly.')).toBe(true);
    expect(await cites('activity_summary', 'A new door camera.')).toBe(false);
  });

  test('the review date is the assessment’s too, until another is set there', async () => {
    const { dpia_id, answerUntil } = await startAssessment(owner, 'lia_assessment');
    await answerUntil(({ key }) => key === 'review_date');
    const dueAfter = async (answer) => {
      await owner.call(ANSWER, { dpia_id, item_id: 'review_date', answer });
      return (await owner.call('/api/dpia/get_info', { dpia_id })).reviewdDate;
    };
    for (const date of ['2030-01-01', null, '2030-02-01', '2030-03-01']) expect(await dueAfter(date)).toBe(date);
    const update_data = { assessment_scheduled_action: '2031-01-01' };
    await owner.call('/api/dpia/edit_info', { dpia_id, update_function: 'update_info', update_data });
    expect(await dueAfter('2030-04-01')).toBe('2031-01-01');
  });

  test('sets the variable, names the next question, and reads as one change in the history', async () => {
    const { dpia_id, flow, inputFor } = await startAssessment(owner);
    const [first, second] = (await flow()).questions;
    await owner.call(ANSWER, inputFor(first, 'Pay'));
    expect(await owner.call(ANSWER, inputFor(first, ' Payroll '))).toMatchObject({
      status: 'success',
      next: second.key,
      next_place: { item_id: second.key, section_id: 'basics' },
    });
    expect((await owner.call('/api/dpia/get_info', { dpia_id })).assessmentVars).toEqual({ activity_name: 'Payroll' });
    expect((await owner.call('/api/dpia/get_question', inputFor(first))).answer).toMatchObject({
      answer: 'Payroll',
      revision: 2,
    });

    expect((await colleague.call(ANSWER, inputFor(first, ''))).next).toBe(first.key);
    const { history } = await owner.call('/api/dpia/get_history', { dpia_id });
    expect(history.map(({ action, before, after }) => [action, before, after])).toEqual([
      ['answered', 'Payroll', null],
      ['answered', null, 'Payroll'],
      ['created', null, null],
    ]);
  });

  test('refuses a question that is locked, unknown or not asked', async () => {
    const { template, flow, inputFor, answers } = await startAssessment(owner);
    const { questions } = await flow();
    const hidden = allQuestions(template).find((question) => !questions.some((live) => live.question === question));
    expect(await owner.send(ANSWER, inputFor(questions.find(({ needs }) => needs.length > 0)))).toMatchObject(
      refusal(409, 'locked'),
    );
    expect(await owner.send(ANSWER, inputFor({ question: hidden }))).toMatchObject(refusal(409, 'not_asked'));
    expect(await owner.send(ANSWER, { ...inputFor(questions[0]), object_key: 'x' })).toMatchObject(
      refusal(409, 'not_asked'),
    );
    expect(await owner.send(ANSWER, { ...inputFor(questions[0]), item_id: 'constructor' })).toMatchObject(
      refusal(400, 'unknown_question'),
    );
    expect(await answers()).toEqual({});
  });

  test('of two saves from one revision, one wins; sending the winner again is no conflict', async () => {
    const { flow, inputFor, answers } = await startAssessment(owner);
    const [first] = (await flow()).questions;
    const save = (user, text) => user.send(ANSWER, { ...inputFor(first, text), previous_revision: 0 });
    const replies = await Promise.all([save(owner, 'Mine'), save(colleague, 'Theirs')]);
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const { answer } = (await answers())[first.key];
    expect((await save(owner, answer)).body.answer.revision).toBe(1);
  });

  test('refuses an answer of the wrong shape for each type, and another account’s entity', async () => {
    const { flow, inputFor, answerUntil } = await startAssessment(owner);
    await answerUntil();
    const { questions } = await flow();
    const twice = { id: 'a', label: 'A' };
    const wrong = {
      single_choice: ['no_such_option', []],
      multiple_choice: [['no_such_option'], 'text'],
      text: [['a']],
      date: ['2027-02-30', '0002-01-01'],
      list: [[twice, twice], ['a']],
      country: [['XXX'], 'IND'],
      entity: [['a']],
      risk_rating: ['high'],
    };
    for (const [type, values] of Object.entries(wrong)) {
      for (const value of values)
        expect(await owner.send(ANSWER, inputFor(questions.find(ofType(type)), value)), type).toMatchObject(
          refusal(400, 'invalid_answer'),
        );
    }
    const entity = questions.find(ofType('entity'));
    expect(entity.value.text).toBe('Vendor for Payroll');
    const { entity_id } = await (
      await newAccount(server, 'Other')
    ).call('/api/entity/new_entity', { entity_name: 'Theirs' });
    expect((await owner.send(ANSWER, inputFor(entity, [{ id: entity_id, label: 'x' }]))).status).toBe(404);
  });

  test('a removed risk no longer counts, and its answers come back with it', async () => {
    const { dpia_id, flow, inputFor, answerUntil } = await startAssessment(owner);
    await answerUntil();
    const { questions } = await flow();
    const list = questions.find(({ question }) => question.return_variable === 'risks');
    for (const live of questions.filter(
      ({ question, objectKey }) => question.stage === 'residual' && objectKey !== 'second',
    )) {
      await owner.call(ANSWER, inputFor(live, { likelihood: 1, severity: 1 }));
    }
    const residualWith = async (items) => {
      await owner.call(ANSWER, inputFor(list, items));
      return (await owner.call('/api/dpia/get_info', { dpia_id })).residualRisk;
    };
    expect(await residualWith(list.answer.answer.toSpliced(1, 1))).toBe('low');
    expect(await residualWith(list.answer.answer)).toBe('high');
  });
});
