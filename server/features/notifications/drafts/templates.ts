import { randomUUID } from 'node:crypto';
import type { Template } from '#contract/notifications';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Db, Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { BUILT_IN_TEMPLATES } from './built-in-templates';

type Wording = Omit<Template, 'template_id' | 'template_name' | 'is_own'>;

export async function listTemplates(db: Db, accountId: string): Promise<Template[]> {
  const query = db.selectFrom('notification_templates').selectAll().where('account_id', '=', accountId);
  const own = await query.orderBy('created_at').execute();
  return [
    ...Object.entries(BUILT_IN_TEMPLATES).map(([id, template]) => ({ ...template, template_id: id, is_own: false })),
    ...own.map((row) => ({ ...row, template_id: row.id, is_own: true })),
  ];
}

export function wordingOf(source: Wording): Wording {
  const { notification_category, notification_subject, notification_main_text, button_type } = source;
  return { notification_category, notification_subject, notification_main_text, button_type };
}

export async function chooseTemplate(db: Db, accountId: string, isIt: (one: Template) => boolean): Promise<Template> {
  const template = (await listTemplates(db, accountId)).find(isIt);
  if (!template) throw new Refusal(400, 'There is no such template.', { field: 'notification_template' });
  return template;
}

export async function saveTemplate(tx: Tx, actor: Actor, source: Wording, template_name: string): Promise<string> {
  const id = randomUUID();
  await tx
    .insertInto('notification_templates')
    .values({ id, account_id: actor.accountId, created_at: now(), template_name, ...wordingOf(source) })
    .execute();
  await recordChange(tx, actor, {
    subject: 'notification',
    subjectId: id,
    action: 'template_saved',
    after: template_name,
  });
  return id;
}

export async function deleteTemplate(tx: Tx, actor: Actor, id: string): Promise<void> {
  const query = tx.deleteFrom('notification_templates').where('account_id', '=', actor.accountId).where('id', '=', id);
  const before = found(await query.returningAll().executeTakeFirst(), 'template').template_name;
  await recordChange(tx, actor, { subject: 'notification', subjectId: id, action: 'template_deleted', before });
}
