import type { CompanyInfo } from '#contract/account';
import type { DraftFields } from '#contract/notifications';
import { noticeOf, writeNotice, type Addressee } from '#contract/rules/notice-text';
import type { NotificationType } from '#contract/rules/notification-types';
import { buttonsOf } from '#contract/rules/notifications';
import { now } from '#server/platform/clock';
import type { Letter } from '#server/platform/database/tables/notifications';

export const signingName = (company: CompanyInfo): string => company.company_legal_name || company.company_name;

export function writeLetter(
  fields: DraftFields,
  company: CompanyInfo,
  addressee: Addressee,
  type: NotificationType,
  sentAt = now(),
): { letter: Letter; unfilled: string[] } {
  const name = signingName(company);
  const { unfilled, ...words } = writeNotice(noticeOf(fields, name, company.company_address), addressee, sentAt);
  const buttons = buttonsOf(type, fields.confirmation_button_text);
  return { letter: { ...words, buttons, author: { name, address: fields.email_from } }, unfilled };
}
