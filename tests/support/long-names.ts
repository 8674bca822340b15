import { answeredAssessment } from './assessment-documents';
import { formOf } from './client';
import { dpaText } from './contracts';
import { draftNotice, queueNotice } from './notices';
import { addRecord, PAYROLL } from './records';
import { loadSamples } from './sample-data';
import { seed } from './seed';

export const WORD = 'Auftragsverarbeitungsvertragsänderungsbenachrichtigungsstelle';
export const long = (what) =>
  `${what} of the International Federation for Very Long Names and Their Subsidiaries, ${WORD}`;
const longFile = (what) => ({ ...dpaText(), name: `${long(what).replaceAll(' ', '_')}.txt` });
const ADDRESS = 'data-protection-and-information-security-office@international-federation-for-long-names.example';

async function addCustomer(owner) {
  const { entity_id } = await owner.addEntity({ ...dpaText({ audits: [] }), name: longFile('Agreement').name });
  const fields = { entity_name: long('Customer'), entity_legal_name: long('Company'), user_role: 'Processor' };
  for (const [field_to_update, update_data] of Object.entries(fields))
    await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update, update_data });
  const contact = { entity_id, name: long('Privacy team'), email: ADDRESS };
  const { contact_id } = await owner.call('/api/entity/contacts/new', contact);
  await owner.call('/api/entity/note/edit', { entity_id, action: 'add', note_text: long('A note') });
  await owner.call('/api/entity/attachment/file_upload', formOf({ entity_id }, longFile('Certificate'), 'file'));
  await owner.call('/api/entity/ropa/create_entity_ropa_with_gen_ai', { entity_id });
  return { entity_id, contact_id };
}

async function addNotices(owner, customer) {
  const recipients = [{ ...customer, notification_type: 5 }];
  const fields = { notification_name: long('Notice') };
  const draft = await draftNotice(owner, recipients, fields);
  const [queued, sent] = [await queueNotice(owner, recipients, fields), await queueNotice(owner, recipients, fields)];
  await sent.sendAll();
  await sent.settled();
  const [{ text }] = await owner.server.sql(`select text from outbox where text like '%/respond/%'`);
  const [, answerToken] = /\/respond\/\w+\/([\w-]+)/.exec(text);
  return { draft: draft.notification_id, queued: queued.notification_id, sent: sent.notification_id, answerToken };
}

async function addAssessment(owner) {
  const { dpia_id, call, generate } = await answeredAssessment(owner);
  await call('edit_info', { update_function: 'update_info', update_data: { dpia_name: long('Assessment') } });
  await owner.call('/api/dpia/upload_ai_resource_file', formOf({ dpia_id }, longFile('Notes'), 'file'));
  await owner.resources(dpia_id);
  await generate();
  await call('doc_comments', { function: 'new', comment_data: { comment_text: long('A comment') } });
  return dpia_id;
}

/** The sample data, and one record of each kind whose names are long and end in a word that no phone has room for. */
export async function fillWithLongNames(owner) {
  await loadSamples(owner);
  await seed(owner, ['failed_job']);
  await owner.call('/api/user/update_user_info', {
    update_data: { first_name: 'Maximiliane-Friederike', last_name: WORD },
  });
  await owner.call('/api/api_tokens/new', { name: `Token ${WORD}` });
  await owner.call('/api/account/files_upload', formOf({}, longFile('Policy'), 'file'));
  const customer = await addCustomer(owner);
  const affected = [customer.entity_id];
  const upload = await owner.upload(longFile('Upload'));
  await owner.readUpload(upload);
  const activity = { ...PAYROLL, activity_name: long('Activity'), recipients: long('Bank'), linked_entities: affected };
  const ropa = await addRecord(owner, {
    ...activity,
    transfers: [{ destination: 'IND', recipient: long('Importer') }],
  });
  const clock = { aware_at: new Date().toISOString(), time_zone: 'Europe/Berlin', controller_eu: true };
  const { incident_id } = await owner.call('/api/incident/new', {
    ...clock,
    incident_name: long('Incident'),
    affected,
  });
  return {
    entity: customer.entity_id,
    contact: customer.contact_id,
    upload,
    ropa,
    incident: incident_id,
    assessment: await addAssessment(owner),
    ...(await addNotices(owner, customer)),
  };
}
