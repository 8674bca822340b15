import { inDays } from './action-items';
import { answeredAssessment, HIGH } from './assessment-documents';
import { RECORD, recordIncident } from './incident-api';
import { fillWithLongNames, long, WORD } from './long-names';
import { queueNotice } from './notices';
import { addRecord, PAYROLL } from './records';
import { changeUser, idOf, invite } from './users';

async function addObjection(owner, customer) {
  const fields = { notification_category: 'new_subprocessor', notification_name: long('Sub-processor') };
  const { notification_id, call, sentEmails } = await queueNotice(
    owner,
    [{ ...customer, notification_type: 1 }],
    fields,
  );
  const today = inDays(0);
  const service = { method: 'post', served_on: today, served_to: long('Office'), note: '' };
  await call('record_service', { entity_id: customer.entity_id, ...service });
  const [{ email_id }] = await sentEmails();
  await call('record_answer', { email_id, response: 'objected', answered_on: today, reason: long('A letter') });
  return notification_id;
}

async function addSettledIncident(owner) {
  const incident = await recordIncident(owner, { affected: [] });
  await incident.call('edit', { update_data: RECORD });
  return incident;
}

async function addAdvisedAssessment(owner, options = {}) {
  const assessment = await answeredAssessment(owner, options);
  await assessment.generate();
  await assessment.call('doc_record_advice', {
    doc_version_id: 1,
    advice: { opinion: 'proceed', dpo_name: long('Officer'), text: 'Sound.' },
  });
  return assessment;
}

async function addColleagues(owner) {
  const name = { first_name: 'Colleague', last_name: WORD };
  await changeUser(owner, idOf(await owner.addColleague('admin')), name);
  await owner.addColleague('owner');
  await invite(owner, { new_user_last_name: WORD });
}

/** The records with long names, and others in each state that some dialog is offered in. */
export async function fillForDialogs(owner) {
  const ids = await fillWithLongNames(owner);
  await addColleagues(owner);
  for (const name of ['Wages', 'Pensions'])
    await addRecord(owner, { ...PAYROLL, activity_name: long(name), retention_schedule: '' });

  const [settled, closed] = [await addSettledIncident(owner), await addSettledIncident(owner)];
  await closed.call('close');

  const advised = await addAdvisedAssessment(owner, { isFull: true, residual: HIGH });
  const consultation = { authority: long('Authority'), consulted_on: '2024-03-01', outcome: 'No objection.' };
  await advised.call('doc_record_consultation', { doc_version_id: 1, consultation });
  const approved = await addAdvisedAssessment(owner);
  await approved.call('doc_approve', {
    doc_version_id: 1,
    approval: { review_date: '2999-01-01', reasons: 'Weighed.' },
  });

  return {
    ...ids,
    objected: await addObjection(owner, { entity_id: ids.entity, contact_id: ids.contact }),
    settled: settled.incident_id,
    closed: closed.incident_id,
    advised: advised.dpia_id,
    approved: approved.dpia_id,
  };
}
