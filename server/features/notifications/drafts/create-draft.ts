import { randomUUID } from 'node:crypto';
import type { Input } from '#contract/calls';
import { getCompanyInfo, getUser } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { noteChange } from '../store';
import { chooseTemplate, wordingOf } from './templates';

export async function createDraft(tx: Tx, actor: Actor, input: Input<'/api/notification/setup_new'>): Promise<string> {
  const { notification_name, notification_category, notification_template, merge_values = {} } = input;
  const template = await chooseTemplate(tx, actor.accountId, (one) =>
    notification_template
      ? one.template_id === notification_template
      : one.notification_category === (notification_category ?? 'custom'),
  );
  const { company_email, company_address } = await getCompanyInfo(tx, actor.accountId);
  const id = randomUUID();
  await tx
    .insertInto('notifications')
    .values({
      ...wordingOf(template),
      id,
      account_id: actor.accountId,
      created_at: now(),
      updated_at: now(),
      notification_name,
      notification_category: notification_category ?? template.notification_category,
      notification_template: template.template_id,
      email_from: company_email || (await getUser(tx, actor.accountId, actor.userId)).email,
      include_address: Number(company_address !== ''),
      confirmation_button_text: '',
      start_date: null,
      merge_values: toJson(merge_values),
      is_deleted: 0,
    })
    .execute();
  await noteChange(tx, actor, id, { action: 'created', after: notification_name });
  return id;
}
