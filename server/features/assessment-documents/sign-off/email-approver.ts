import { panelAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { escapeHtml } from '#contract/rules/escape-html';
import { displayName, getUser } from '#server/features/account/store';
import { getAssessment } from '#server/features/assessments/store';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { whyNotAccepted } from '#server/platform/mail/mail';
import { recordEvent } from '../record-event';
import { getSignOff } from './get-sign-off';

/** An approver is often a manager who seldom logs in, and so would never see the action item. */
export async function emailApprover({ db, actor, config, mailer }: Context, assessmentId: string): Promise<void> {
  const assessment = await getAssessment(db, actor.accountId, assessmentId);
  const { approver, is_approved } = await getSignOff(db, actor, assessment);
  if (is_approved) throw new Refusal(409, 'This version is approved already.');
  if (!approver) throw new Refusal(409, 'Name the approver first.');
  if (!config.SMTP_URL)
    throw new Refusal(409, `No mail server is set. ${approver.name} will find it under Action Items.`);

  const user = await getUser(db, actor.accountId, approver.user_id);
  const paragraphs = [
    `Hello ${user.first_name},`,
    `${actor.name} asks you to read and approve “${assessment.name}” (${ASSESSMENT_TYPES[assessment.type].title}).`,
    'If something should change first, select the words and add a comment.',
  ];
  const outcome = await mailer.send({
    accountId: actor.accountId,
    to: { name: displayName(user), address: user.email },
    author: { name: 'Proviso', address: '' },
    subject: `For your approval: ${assessment.name}`,
    html: paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`).join(''),
    buttons: [{ label: 'Open the document', url: mailer.link(panelAddress(assessment.id, 'sign-off')) }],
  });
  if (outcome.result !== 'accepted') throw new Refusal(502, whyNotAccepted('the email', outcome));
  await write(db, actor.accountId, (tx) =>
    recordEvent(tx, actor, assessment, 'approver_emailed', { after: approver.name }),
  );
}
