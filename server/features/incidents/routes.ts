import type { incidentCalls } from '#contract/incidents';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import { getCompanyInfo } from '#server/features/account/store';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import type { Context, Handlers } from '#server/platform/http/handlers';
import { addCustomers, removeCustomer } from './change-customers';
import { closeIncident, reopenIncident } from './close-incident';
import { describeIncident, describeRegister } from './describe-incident';
import { draftNotice } from './draft-notice';
import { exportIncident } from './export-incident';
import { countNotice, uncountNotice } from './other-notices';
import { recordOutcome } from './record-outcome';
import { createIncident, deleteIncident, editIncident } from './save-incident';
import { getIncident, listHistory, type IncidentRow } from './store';

function change<Result>(
  { db, actor }: Context,
  id: string,
  operation: (tx: Tx, incident: IncidentRow) => Promise<Result>,
): Promise<Result> {
  return write(db, actor.accountId, async (tx) => operation(tx, await getIncident(tx, actor.accountId, id)));
}

export const incidentRoutes: Handlers<typeof incidentCalls> = {
  '/api/incident/list': async ({ db, actor }) => ({ incidents: await describeRegister(db, actor.accountId) }),

  async '/api/incident/new'({ db, actor }, input) {
    return { incident_id: await write(db, actor.accountId, (tx) => createIncident(tx, actor, input)) };
  },

  async '/api/incident/get'({ db, actor }, { incident_id, ...query }) {
    return describeIncident(db, await getIncident(db, actor.accountId, incident_id), query);
  },

  async '/api/incident/edit'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => editIncident(tx, actor, input));
    return { status: 'updated' };
  },

  async '/api/incident/add_customers'(context, { incident_id, affected }) {
    await change(context, incident_id, (tx, incident) => addCustomers(tx, context.actor, incident, affected));
    return { status: 'added' };
  },

  async '/api/incident/remove_customer'(context, { incident_id, entity_id }) {
    await change(context, incident_id, (tx, incident) => removeCustomer(tx, context.actor, incident, entity_id));
    return { status: 'removed' };
  },

  async '/api/incident/record_outcome'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => recordOutcome(tx, actor, input));
    return { status: 'recorded' };
  },

  '/api/incident/draft_notice': (context, { incident_id, kind }) =>
    change(context, incident_id, async (tx, incident) => ({
      notification_id: await draftNotice(tx, context.actor, incident, kind),
    })),

  async '/api/incident/count_notice'(context, { incident_id, notification_id, counts }) {
    const operation = counts ? countNotice : uncountNotice;
    await change(context, incident_id, (tx, incident) => operation(tx, context.actor, incident, notification_id));
    return { status: 'updated' };
  },

  async '/api/incident/close'(context, { incident_id }) {
    await change(context, incident_id, (tx, incident) => closeIncident(tx, context.actor, incident));
    return { status: 'closed' };
  },

  async '/api/incident/reopen'(context, { incident_id, reason }) {
    await change(context, incident_id, (tx, incident) => reopenIncident(tx, context.actor, incident, reason));
    return { status: 'reopened' };
  },

  async '/api/incident/delete'(context, { incident_id }) {
    await change(context, incident_id, (tx, incident) => deleteIncident(tx, context.actor, incident));
    return { status: 'deleted' };
  },

  async '/api/incident/get_history'({ db, actor }, { incident_id }) {
    return { history: await listHistory(db, await getIncident(db, actor.accountId, incident_id)) };
  },

  async '/api/incident/export'({ db, actor }, { incident_id, format }) {
    const everyone = { txt: '', recordsPerPage: DEFAULT_RECORDS_PER_PAGE };
    const incident = await describeIncident(db, await getIncident(db, actor.accountId, incident_id), everyone);
    return exportIncident(incident, (await getCompanyInfo(db, actor.accountId)).company_name, format);
  },
};
