import { byId } from '#contract/rules/by-id';
import { FACTS, NOT_YET_KNOWN, NOTICE_KINDS, type NoticeKind } from '#contract/rules/incident-parts';
import { isOpen, isQueuedFor } from '#contract/rules/incidents';
import { spellInstant } from '#contract/rules/time-zones';
import { createDraft } from '#server/features/notifications/drafts/create-draft';
import { editDraft } from '#server/features/notifications/drafts/edit-draft';
import { addMembers, editRecipients } from '#server/features/notifications/recipients/edit-recipients';
import { listRecipients } from '#server/features/notifications/recipients/store';
import { getNotification, type NotificationRow } from '#server/features/notifications/store';
import type { Actor } from '#server/platform/actor';
import { fromJson, fromOptionalJson, toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { customerDuties, type Customer } from './duties';
import { readNoticedFacts, type Facts } from './noticed-facts';
import { assertOpen, listNotices, noteChange, type IncidentRow } from './store';

const TEMPLATES: Record<NoticeKind, string> = { first: 'breach', follow_up: 'breach_follow_up' };
const NOBODY_LEFT: Record<NoticeKind, string> = {
  first: 'No customer is waiting for a notice to be drafted.',
  follow_up: 'No customer has been told yet, so there is nobody to follow up.',
};

/** Nobody gets a second first notice while one is waiting for them in a queue. */
export function customersFor(customers: Customer[], kind: NoticeKind): Customer[] {
  if (kind === 'follow_up') return customers.filter(({ standing }) => standing === 'told');
  return customers.filter((one) => isOpen(one) && !isQueuedFor(one));
}

/** A notice must not wait for every fact (Article 33(4) GDPR), so none is left as a blank that would stop it. */
function blanksFor(incident: IncidentRow, noticed: Facts, { email_from }: NotificationRow): Record<string, string> {
  const otherwise: Facts = {
    incident_contact: email_from,
    next_update: 'As soon as we know more',
    ...noticed,
  };
  return {
    ...byId(FACTS, (fact) => incident[fact] || otherwise[fact] || NOT_YET_KNOWN),
    when_discovered: spellInstant(incident.aware_at, incident.time_zone),
  };
}

/** What has been learnt since replaces what Proviso filled in, and never what a person has typed over it. */
async function fillIn(tx: Tx, actor: Actor, incident: IncidentRow, draft: NotificationRow): Promise<void> {
  const notification_id = draft.id;
  const link = tx.selectFrom('incident_notices').select('filled_in').where('notification_id', '=', notification_id);
  const filledIn = fromOptionalJson((await link.executeTakeFirstOrThrow()).filled_in) ?? {};
  const typed = Object.entries(fromJson(draft.merge_values)).filter(([name, value]) => value !== filledIn[name]);
  const blanks = blanksFor(incident, await readNoticedFacts(tx, incident, notification_id), draft);
  const update_info = { ...blanks, ...Object.fromEntries(typed) };
  await editDraft(tx, actor, { notification_id, field_to_update: 'merge_values', update_info });
  await tx
    .updateTable('incident_notices')
    .set({ filled_in: toJson(blanks) })
    .where('notification_id', '=', notification_id)
    .execute();
}

async function startDraft(tx: Tx, actor: Actor, incident: IncidentRow, kind: NoticeKind): Promise<string> {
  const notification_name = `${NOTICE_KINDS[kind]}: ${incident.incident_name}`.slice(0, 200);
  const notification_id = await createDraft(tx, actor, { notification_name, notification_template: TEMPLATES[kind] });
  await tx
    .insertInto('incident_notices')
    .values({ account_id: incident.account_id, incident_id: incident.id, notification_id, kind, filled_in: toJson({}) })
    .execute();
  await noteChange(tx, actor, incident, { action: 'notice_drafted', after: NOTICE_KINDS[kind] });
  return notification_id;
}

export async function draftNotice(tx: Tx, actor: Actor, incident: IncidentRow, kind: NoticeKind): Promise<string> {
  assertOpen(incident);
  const addressees = customersFor(await customerDuties(tx, incident), kind);
  const unsent = (await listNotices(tx, incident)).find((one) => one.kind === kind && one.stage === 'draft');
  if (addressees.length === 0 && !unsent) throw new Refusal(409, NOBODY_LEFT[kind]);

  const id = unsent?.notification_id ?? (await startDraft(tx, actor, incident, kind));
  const draft = await getNotification(tx, actor.accountId, id);
  await fillIn(tx, actor, incident, draft);
  const addressed = new Set((await listRecipients(tx, id)).flatMap(({ entity_id, email }) => (email ? entity_id : [])));
  const members = addressees
    .filter(({ entity_id }) => !addressed.has(entity_id))
    .map(({ entity_id, contacts }) => ({
      entity_id,
      contactIds: contacts.filter(({ email }) => email).map(({ contact_id }) => contact_id),
      type: 0 as const,
    }));
  await addMembers(tx, draft, members);
  return id;
}

/** So that a draft made earlier does not write to those who are no longer to be told. */
export async function dropFromDrafts(
  tx: Tx,
  actor: Actor,
  incident: IncidentRow,
  entityIds: string[],
  only?: NoticeKind,
): Promise<void> {
  const drafts = (await listNotices(tx, incident)).filter(
    ({ stage, kind }) => stage === 'draft' && kind === (only ?? kind),
  );
  for (const { notification_id } of drafts) {
    for (const entity_id of entityIds)
      await editRecipients(tx, actor, { recipient_list_function: 'remove_contact', notification_id, entity_id });
  }
}
