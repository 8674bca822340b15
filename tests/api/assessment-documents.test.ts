import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ASSESSMENT_TYPE_IDS } from '#contract/rules/assessment-types';
import { answeredAssessment } from '../support/assessment-documents';
import { newAccount, until } from '../support/client';
import { startModelStandIn } from '../support/model-stand-in';
import { startServer } from '../support/server';

let server, owner, colleague;
beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  colleague = await owner.addColleague('user');
});
afterAll(() => server.stop());

async function written() {
  const assessment = await answeredAssessment(owner);
  await assessment.generate();
  return assessment;
}

const versionsOf = async ({ call }) =>
  (await call('doc_get_backups')).backup_dpia_docs.map((backup) => `${backup.doc_version_id} ${backup.backup_type}`);
const textOf = async ({ call }, doc_version_id) => (await call('doc_get_backup', { doc_version_id })).dpia_doc_text;
const rename = ({ call }, answer) => call('answer_question', { item_id: 'activity_name', answer });

describe('creating', () => {
  it('is refused until the first section is complete', async () => {
    const { dpia_id } = await owner.call('/api/dpia/new_dpia', { dpia_name: 'Empty', dpia_type: 'lia_assessment' });
    expect(await owner.send('/api/dpia/doc_create', { dpia_id })).toMatchObject({
      status: 400,
      body: { error: 'Please complete the first section of the assessment questionnaire' },
    });
    expect(await owner.call('/api/dpia/doc_get', { dpia_id })).toMatchObject({
      creating_dpia_doc: false,
      dpia_document_created: false,
    });
  });

  it.each(ASSESSMENT_TYPE_IDS)('writes %s from its first section alone', async (type) => {
    const { generate, call } = await answeredAssessment(owner, { type });
    const document = await generate();
    expect(document).toMatchObject({
      dpia_document_created: true,
      doc_version_id: 1,
      failure: null,
      is_out_of_date: false,
    });
    expect(document.unanswered_questions).toBeGreaterThan(0);
    expect(document.dpia_doc_text).toContain('Payroll');
    expect(await call('get_info')).toMatchObject({ isDocumentCreated: true, isCreatingDocument: false });
  });

  it('is out of date while an answer differs, and regenerating keeps the edited text', async () => {
    const assessment = await written();
    await assessment.save(1, '<p>My own words</p>');
    await rename(assessment, 'Pensions');
    expect((await assessment.call('doc_get')).is_out_of_date).toBe(true);
    await rename(assessment, 'Payroll');
    expect((await assessment.call('doc_get')).is_out_of_date).toBe(false);

    await rename(assessment, '<b>Pensions</b>');
    const document = await assessment.generate();
    expect(document.is_out_of_date).toBe(false);
    expect(document.dpia_doc_text).toContain('&lt;b&gt;Pensions&lt;/b&gt;');
    expect(await versionsOf(assessment)).toEqual(['3 generated', '2 before_regeneration', '1 generated']);
    expect(await textOf(assessment, 2)).toBe('<p>My own words</p>');

    await assessment.call('doc_restore', { doc_version_id: 2 });
    expect(await assessment.call('doc_get')).toMatchObject({
      dpia_doc_text: '<p>My own words</p>',
      is_out_of_date: true,
    });
  });

  it('is cut off by a kill, and finishes after the restart', async () => {
    const assessment = await answeredAssessment(owner, { isFull: true });
    // A model that never answers holds the job open.
    const model = await startModelStandIn('anthropic');
    onTestFinished(() => model.stop());
    model.replyWith('hang');
    await server.kill();
    await server.restart(model.settings);
    await assessment.call('doc_create');
    await assessment.call('doc_create');
    await until(async () => model.requests.length, Boolean);
    expect(await assessment.call('get_info')).toMatchObject({ isCreatingDocument: true, isDocumentCreated: false });

    await server.kill();
    await server.restart();
    expect(await assessment.settled()).toMatchObject({ dpia_document_created: true });
    expect(await versionsOf(assessment)).toEqual(['1 generated']);
  }, 120_000);

  it('tells of a job that keeps failing, and can be tried again', async () => {
    const assessment = await written();
    await server.sql('alter table document_versions rename column author_name to broken');
    await assessment.call('doc_create');
    await until(
      () => assessment.call('get_info'),
      ({ isCreatingDocument }) => !isCreatingDocument,
    );
    await server.sql('alter table document_versions rename column broken to author_name');
    expect(await assessment.call('doc_get')).toMatchObject({
      doc_version_id: 1,
      failure: expect.stringContaining('stopped'),
    });
    expect(await assessment.generate()).toMatchObject({ doc_version_id: 2, failure: null });
  });
});

describe('saving', () => {
  it('stores only safe markup, with the tones of cells', async () => {
    const { save, call } = await written();
    const cell = '<table><tbody><tr><td data-tone="bad">High</td></tr></tbody></table>';
    expect((await save(1, `<p onclick="go()">Words<script>go()</script></p>${cell}`)).body).toEqual({
      status: 'updated',
      doc_version_id: 2,
    });
    expect((await call('doc_get')).dpia_doc_text).toBe(`<p>Words</p>${cell}`);
  });

  it('lets one of two saves at once win, and keeps the other as a backup', async () => {
    const assessment = await written();
    const texts = ['<p>Mine</p>', '<p>Theirs</p>'];
    const replies = await Promise.all([assessment.save(1, texts[0]), assessment.save(1, texts[1], colleague)]);
    const loser = replies.findIndex(({ status }) => status === 409);
    expect(replies[loser].body).toMatchObject({ status: 'error', code: 'conflict' });
    expect((await assessment.call('doc_get')).dpia_doc_text).toBe(texts[1 - loser]);
    expect(await textOf(assessment, 3)).toBe(texts[loser]);
    expect((await assessment.call('doc_get_backups')).backup_dpia_docs[0].edited_version_id).toBe(1);

    await assessment.save(1, texts[0]);
    await assessment.save(1, texts[1], colleague);
    expect(await versionsOf(assessment), 'sending either again adds nothing').toEqual([
      '3 conflict',
      '2 autosave',
      '1 generated',
    ]);
  });

  it('thins autosaves, but no conflict or manual save, and tells the history once for each sitting', async () => {
    const assessment = await written();
    await assessment.save(1, '<p>Kept</p>', owner, 'manual');
    await assessment.save(1, '<p>Too late</p>', colleague);
    let version = 2;
    for (let count = 0; count < 30; count++)
      version = (await assessment.save(version, `<p>${count}</p>`)).body.doc_version_id;
    const versions = await versionsOf(assessment);
    expect(versions.slice(-3)).toEqual(['3 conflict', '2 manual', '1 generated']);
    expect(versions.length).toBeLessThanOrEqual(10);

    expect((await assessment.save(5, '<p>From a thinned version</p>')).status).toBe(409);
    const { history } = await assessment.call('get_history');
    expect(history.map(({ action }) => action).filter((action) => action.startsWith('document_'))).toEqual([
      'document_conflict',
      'document_conflict',
      'document_edited',
      'document_generated',
    ]);
  });

  it('takes any type of save, and lists the backups with their texts unless asked not to', async () => {
    const assessment = await written();
    await assessment.save(1, '<p>One</p>', owner, 'auto_save');
    await assessment.save(2, '<p>Two</p>', owner, 'user');
    const listed = async (input) => (await assessment.call('doc_get_backups', input)).backup_dpia_docs.slice(0, 2);
    expect(await listed({})).toMatchObject([
      { backup_type: 'manual', dpia_doc_text: '<p>Two</p>', last_updated: expect.any(String) },
      { backup_type: 'autosave', dpia_doc_text: '<p>One</p>' },
    ]);
    expect((await listed({ without_text: true }))[0]).not.toHaveProperty('dpia_doc_text');
  });

  it('keeps the text that a restore replaces', async () => {
    const assessment = await written();
    await assessment.save(1, '<p>Edited</p>');
    await assessment.call('doc_restore', { doc_version_id: 1 });
    expect(await versionsOf(assessment)).toEqual(['3 restored', '2 before_restore', '1 generated']);
    expect(await textOf(assessment, 3)).toBe(await textOf(assessment, 1));
  });
});

describe('comments', () => {
  const commentsOn =
    ({ send }) =>
    (name, comment_data?, by = owner) =>
      send('doc_comments', { function: name, comment_data }, by);

  it('form threads that are edited, resolved, reopened by a reply, and deleted', async () => {
    const assessment = await written();
    const comment = commentsOn(assessment);
    const { conversation_id, conversations } = (await comment('new', { comment_text: 'Why?', quote: 'Payroll' })).body;
    const comment_id = conversations[0].comments[0].uid;
    await comment('edit', { comment_id, comment_text: '<b>Why</b> so long?' });
    expect((await comment('resolve', { conversation_id }, colleague)).body.conversations[0].resolvedBy).toBe(
      'Test user',
    );
    await comment('new', { conversation_id, comment_text: 'Tax law' }, colleague);
    expect((await assessment.call('doc_get')).conversations).toMatchObject([
      {
        uid: conversation_id,
        quote: 'Payroll',
        resolvedBy: null,
        comments: [
          { content: '<b>Why</b> so long?', author: owner.session.user_id, modifiedAt: expect.any(String) },
          { content: 'Tax law', authorName: 'Test user', conversationUid: conversation_id, modifiedAt: null },
        ],
      },
    ]);

    await comment('new', { comment_text: 'Another' });
    expect((await comment('delete_comment', { comment_id })).body.conversations[0].comments).toHaveLength(1);
    expect((await comment('delete_conversation', { conversation_id })).body.conversations).toHaveLength(1);
    await comment('delete_all');
    expect((await comment('get_all')).body.conversations).toEqual([]);
    expect((await assessment.call('get_history')).history[1]).toMatchObject({
      action: 'comment_deleted',
      before: 'Test user: Tax law',
    });
  });

  it('can be read by a read-only user, who can do nothing else', async () => {
    const [comment, reader] = [commentsOn(await written()), await owner.addColleague('read_only')];
    const blanks = { conversation_id: '', comment_id: '' };
    const { conversation_id, conversations } = (await comment('new', { ...blanks, comment_text: 'Mine' })).body;
    const data = { conversation_id, comment_id: conversations[0].comments[0].uid, comment_text: 'Changed' };
    for (const name of ['new', 'edit', 'resolve', 'reopen', 'delete_comment', 'delete_conversation', 'delete_all'])
      expect((await comment(name, data, reader)).status).toBe(403);
    expect((await comment('get_all', blanks, reader)).body.conversations).toEqual(conversations);
  });

  it('are safe from a colleague, and from a call that names another assessment', async () => {
    const [comment, elsewhere] = [commentsOn(await written()), commentsOn(await written())];
    const { conversation_id, conversations } = (await comment('new', { comment_text: 'Mine' })).body;
    const data = { conversation_id, comment_id: conversations[0].comments[0].uid, comment_text: 'Changed' };
    for (const name of ['edit', 'delete_comment', 'delete_conversation', 'delete_all'])
      expect((await comment(name, data, colleague)).status).toBe(403);
    for (const name of ['new', 'edit', 'resolve', 'delete_comment'])
      expect((await elsewhere(name, data)).status).toBe(404);
    await elsewhere('delete_all');
    expect((await comment('get_all')).body.conversations).toEqual(conversations);
  });
});
