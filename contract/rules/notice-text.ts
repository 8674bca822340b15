import type { DraftFields } from '../notifications';
import { addDays } from './count-days';
import { lastDayToObject, sendingDay, type Terms } from './go-live';
import { merge, textAsHtml, type Merged, type MergeField, type MergeValues, type Wording } from './merge-fields';
import { spellDate } from './spell-date';

const TOO_SOON = 'an intended start that leaves time to answer';

export interface Notice extends Wording {
  values: MergeValues;
  startDate: string | null;
  companyName: string;
  replyAddress: string;
  /** Empty for a notice without it. */
  companyAddress: string;
}

export interface Addressee {
  contactName: string;
  entityName: string;
  contractDate: string | null;
  /** Null unless the notice is of a new sub-processor. */
  terms: Terms | null;
}

/** The exact words for one person. It is given one entity's details, so it can show no other's. */
export function writeNotice(notice: Notice, addressee: Addressee, sentAt: string): Merged {
  const { startDate, companyName, companyAddress } = notice;
  const { terms, contractDate } = addressee;
  const day = sendingDay(sentAt);
  const respondBy = (terms && lastDayToObject(terms, day)) ?? (startDate && addDays(startDate, -1));
  const hasPassed = respondBy !== null && respondBy < day;
  const known: Record<MergeField, string> = {
    contact_name: addressee.contactName || 'Sir or Madam',
    entity_name: addressee.entityName,
    contract: `our data processing agreement${contractDate ? ` of ${spellDate(contractDate)}` : ''}`,
    company_name: companyName,
    reply_address: notice.replyAddress,
    start_date: startDate ? spellDate(startDate) : '',
    respond_by: respondBy && !hasPassed ? spellDate(respondBy) : '',
  };
  const merged = merge(notice, known, notice.values);
  const unfilled = merged.unfilled.map((field) => (hasPassed && field === '{{respond_by}}' ? TOO_SOON : field));
  const footer = companyAddress ? `<p>${textAsHtml(`${companyName}\n${companyAddress}`)}</p>` : '';
  return { ...merged, html: merged.html + footer, unfilled };
}

/** Stands in for a recipient in the draft's preview and in a test email. */
export const SAMPLE_ADDRESSEE: Addressee = {
  contactName: 'Sample Contact',
  entityName: 'Sample Customer Ltd',
  contractDate: null,
  terms: null,
};

export function noticeOf(fields: DraftFields, companyName: string, companyAddress: string): Notice {
  return {
    subject: fields.notification_subject,
    html: fields.notification_main_text,
    values: fields.merge_values,
    startDate: fields.start_date,
    replyAddress: fields.email_from,
    companyName,
    companyAddress: fields.include_address ? companyAddress : '',
  };
}
