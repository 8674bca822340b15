import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { startModelStandIn } from '../support/model-stand-in';
import { securityPolicy } from '../support/policies';
import { startServer } from '../support/server';
import { assess, newEntity } from '../support/suggestions';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

describe('without a model', () => {
  test('the DPA and the vendor’s policy answer, with their own words, and nothing is saved', async () => {
    const user = await newAccount(server);
    const { entity_id } = await user.addEntity(await dpaPdf());
    const dpia = await assess(user, [entity_id]);
    const resourceId = await dpia.attach(securityPolicy());

    expect(await dpia.suggest('vendor_breach_notice')).toEqual({
      answer: 'Within 48 hours of becoming aware of it.',
      engine: 'built_in',
      sources: [
        {
          kind: 'dpa',
          name: 'hosting-dpa.pdf',
          page: 3,
          record_id: entity_id,
          quote: expect.stringContaining('within 48 hours'),
        },
      ],
    });
    for (const clause of ['vendor_audit', 'vendor_flow_down', 'vendor_dpia_help'])
      expect((await dpia.suggest(clause)).answer).toBe('yes');
    expect((await dpia.suggest('data_subjects')).answer).toEqual(['customers', 'employees']);
    const { answer, sources } = await dpia.suggest('vendor_certifications');
    expect(answer).toEqual(['iso_27001', 'soc_2']);
    for (const { quote, record_id } of sources) {
      expect(securityPolicy().content).toContain(quote);
      expect(record_id).toBe(resourceId);
    }
    for (const unanswerable of ['vendor_locations', 'vendor_verdict', 'own_security'])
      expect(await dpia.suggest(unanswerable)).toBeNull();
    expect(Object.keys((await user.call('/api/dpia/get_all_answers', { dpia_id: dpia.dpia_id })).answers)).toEqual([
      'processors',
    ]);
  });

  test('a person’s correction outranks the analysis', async () => {
    const user = await newAccount(server);
    const { entity_id, dpa_id } = await user.addEntity(dpaText());
    const dpia = await assess(user, [entity_id]);
    const correct = (correction) =>
      user.call('/api/entity/correct_finding', { entity_id, dpa_id, correction, reason: 'See the side letter' });
    await correct({ kind: 'clause', finding: '3rd_party_audits', status: 'missing' });
    await correct({
      kind: 'insight',
      finding: 'includes_breach_notification_time_period',
      value: true,
      time_period: { amount: 24, unit: 'hours' },
    });
    const sources = expect.arrayContaining([
      expect.objectContaining({ kind: 'correction', quote: 'See the side letter' }),
    ]);
    expect(await dpia.suggest('vendor_audit')).toMatchObject({ answer: 'no', sources });
    expect(await dpia.suggest('vendor_breach_notice')).toMatchObject({
      answer: expect.stringContaining('24 hours'),
      sources,
    });
  });

  test('a DPA attached as a resource is analysed, and a customer’s DPA says nothing of a vendor', async () => {
    const user = await newAccount(server);
    const { entity_id } = await user.addEntity(dpaText());
    await user.call('/api/entity/update_entity_info', {
      entity_id,
      field_to_update: 'user_role',
      update_data: 'Processor',
    });
    const dpia = await assess(user, [entity_id]);
    expect(await dpia.suggest('vendor_confidentiality')).toBeNull();
    const ours = await assess(user, [entity_id], 'dpia_processor_only');
    expect((await ours.suggest('breach_support')).answer).toContain('48 hours');

    await dpia.attach(dpaText(), 'dpa');
    expect(await dpia.suggest('vendor_confidentiality')).toMatchObject({
      answer: 'yes',
      sources: [{ kind: 'resource' }],
    });
  });

  test('a document answers only for its owner, unless it is always to be used', async () => {
    const user = await newAccount(server);
    const [hosting, mail] = [await newEntity(user, 'Example Hosting Ltd'), await newEntity(user, 'Example Mail')];
    const dpia = await assess(user, [hosting, mail], 'dpia_controller_processors');
    await dpia.attach(securityPolicy('Example Hosting'), 'other');
    const ai_resource_id = await dpia.attach(
      { name: 'toms.txt', content: 'We pseudonymise every export.' },
      'acct_toms',
    );
    expect((await dpia.suggest('own_security')).answer).toEqual(['pseudonymisation']);
    expect((await dpia.suggest('vendor_security', hosting)).answer).toContain('mfa');
    expect(await dpia.suggest('vendor_security', mail)).toBeNull();

    const change = { update_function: 'update_ai_resource', update_data: { force_always_use: true } };
    await user.call('/api/dpia/edit_ai_resource', { dpia_id: dpia.dpia_id, ai_resource_id, ...change });
    expect((await dpia.suggest('vendor_security', mail)).answer).toEqual(['pseudonymisation']);
  });
});

describe('with a model', () => {
  let standIn, modelServer, dpia;
  beforeAll(async () => {
    standIn = await startModelStandIn('openai-compatible');
    standIn.replyWith({ answer: { has_processor_terms: true, claims: [] } });
    modelServer = await startServer(standIn.settings);
    const user = await newAccount(modelServer);
    dpia = await assess(user, [(await user.addEntity(dpaText())).entity_id]);
    await dpia.attach({
      name: 'sites.txt',
      content: 'Our only data centre stands near Lyon.\n\nAn auditor certified us to ISO 27001.',
    });
    await dpia.attach({ name: 'toms.txt', content: 'Our own data centre has a moat.' }, 'acct_toms');
  });
  afterAll(() => Promise.all([modelServer.stop(), standIn.stop()]));

  const claiming = (answer, quote) => standIn.replyWith({ answer: { claims: [{ answer, quote }] } });

  test('it drafts from the vendor’s passages alone, which travel as material', async () => {
    claiming('FRA', 'only data centre stands near Lyon');
    expect(await dpia.suggest('vendor_locations')).toMatchObject({
      answer: ['FRA'],
      engine: 'model',
      sources: [{ name: 'sites.txt', quote: 'Our only data centre stands near Lyon.' }],
    });
    const [{ instructions, material }] = standIn.requests;
    expect(material).toContain('Lyon');
    expect(material).not.toContain('moat');
    expect(instructions).not.toContain('Lyon');
  });

  test.each([
    ['an invented quote', 'vendor_certifications', 'soc_2', 'We hold a SOC 2 report', ['iso_27001']],
    ['an unknown option', 'vendor_certifications', 'gold_star', 'certified us to ISO 27001', ['iso_27001']],
    [
      'an invented number',
      'vendor_breach_notice',
      'Within 4 hours.',
      'within 48 hours of becoming aware',
      'Within 48 hours of becoming aware of it.',
    ],
  ])('a draft with %s gives way to the built-in answer', async (_fault, question, claimed, quote, answer) => {
    claiming(claimed, quote);
    expect(await dpia.suggest(question)).toMatchObject({
      answer,
      engine: 'built_in',
      notice: expect.stringContaining('set aside'),
    });
  });

  test('it is not asked without a passage, and its failure is told', async () => {
    standIn.replyWith({ error: 'key' });
    expect(await dpia.suggest('activity_summary')).toBeNull();
    expect(standIn.requests).toEqual([]);
    expect(await dpia.suggest('vendor_certifications')).toMatchObject({
      engine: 'built_in',
      notice: expect.stringContaining('key'),
    });
    expect(await dpia.ask('vendor_locations')).toMatchObject({ status: 502, body: { code: 'model_failed' } });
  });
});
