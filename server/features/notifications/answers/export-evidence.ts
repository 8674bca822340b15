import type { ExportedFile } from '#contract/fields';
import type { EntityClearance } from '#contract/notifications-sent';
import { HOLIDAY_CAVEAT, mayEndLater, STANDINGS, termsInWords } from '#contract/rules/go-live';
import { STATE_WORDS } from '#contract/rules/notifications';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { exportWorkbook, worksheet } from '#server/platform/documents/export-workbook';
import type { Worksheet } from '#server/platform/documents/worksheet';
import { type SheetColumn } from '#server/platform/documents/worksheet';
import { htmlToText } from '#server/platform/rich-text/html-to-text';
import type { NotificationRow } from '../store';
import { assessGoLive } from './go-live';

/** A cell holds 32,767 characters, so a longer text runs on in further columns. */
const TEXT_PARTS = /[^]{1,16000}/gu;

const utc = (instant: string | null): string | null => instant && `${instant.slice(0, 19).replace('T', ' ')} UTC`;
/** Of what was recorded by hand, only the day is known. */
const when = (instant: string | null, byHand: boolean): string | null =>
  byHand ? (instant?.slice(0, 10) ?? null) : utc(instant);

/** Every entity has a row, also one that nothing has reached. */
async function messagesSheet(db: Db, notificationId: string): Promise<Worksheet> {
  const stored = await db
    .selectFrom('notification_items as item')
    .leftJoin('notification_emails as email', (join) =>
      join.onRef('email.notification_id', '=', 'item.notification_id').onRef('email.entity_id', '=', 'item.entity_id'),
    )
    .leftJoin('notification_letters as letters', 'letters.email_id', 'email.id')
    .selectAll('email')
    .select(['item.entity_name', 'letters.letter'])
    .where('item.notification_id', '=', notificationId)
    .orderBy('item.name_key')
    .orderBy('email.created_at')
    .execute();
  const rows = stored.map((row) => {
    const letter = fromOptionalJson(row.letter);
    return { ...row, letter, parts: htmlToText(letter?.html ?? '').match(TEXT_PARTS) ?? [] };
  });
  const partCount = rows.reduce((most, { parts }) => Math.max(most, parts.length), 1);
  return worksheet<(typeof rows)[number]>(
    'Messages',
    [
      { heading: 'Entity', width: 28, value: (row) => row.entity_name },
      { heading: 'Recipient', width: 22, value: (row) => row.name },
      { heading: 'Address', width: 30, value: (row) => row.email },
      { heading: 'Kind', width: 10, value: (row) => (row.reminder_of ? 'Reminder' : 'Notice') },
      { heading: 'State', width: 18, value: ({ state }) => (state ? STATE_WORDS[state] : 'No email address') },
      { heading: 'Sent', width: 24, value: (row) => when(row.sent_at, row.state === 'by_hand') },
      { heading: 'Sent by', width: 18, value: (row) => row.sender_name },
      { heading: 'Mail server’s reply, or how it was served', width: 30, value: (row) => row.detail },
      { heading: 'Bounce recorded', width: 24, value: (row) => utc(row.bounced_at) },
      { heading: 'Standing answer', width: 12, value: (row) => row.response },
      { heading: 'Message-ID', width: 30, value: (row) => row.message_id },
      {
        heading: 'Buttons',
        width: 18,
        value: ({ letter }) => letter?.buttons.map(({ label }) => label).join('\n') ?? null,
      },
      { heading: 'Subject', width: 40, value: ({ letter }) => letter?.subject ?? null },
      ...Array.from({ length: partCount }, (_, index) => ({
        heading: index === 0 ? 'Text' : 'Text, continued',
        width: 100,
        value: ({ parts }: (typeof rows)[number]) => parts[index] ?? null,
      })),
    ],
    rows,
  );
}

async function answersSheet(db: Db, notificationId: string): Promise<Worksheet> {
  const rows = await db
    .selectFrom('notification_emails as email')
    .innerJoin('notification_answers as answer', (join) =>
      join.onRef('answer.account_id', '=', 'email.account_id').onRef('answer.email_id', '=', 'email.id'),
    )
    .innerJoin('notification_items as item', (join) =>
      join.onRef('email.notification_id', '=', 'item.notification_id').onRef('email.entity_id', '=', 'item.entity_id'),
    )
    .selectAll('answer')
    .select(['item.entity_name', 'email.name', 'email.email'])
    .where('email.notification_id', '=', notificationId)
    .orderBy('answer.created_at')
    .execute();
  return worksheet<(typeof rows)[number]>(
    'Answers',
    [
      { heading: 'Entity', width: 28, value: (row) => row.entity_name },
      { heading: 'Recipient', width: 22, value: (row) => row.name },
      { heading: 'Address', width: 30, value: (row) => row.email },
      { heading: 'Answer', width: 12, value: (row) => row.response },
      { heading: 'Given', width: 24, value: (row) => when(row.answered_at, row.recorded_by !== null) },
      { heading: 'Reason', width: 60, value: (row) => row.reason },
      {
        heading: 'How it came',
        width: 44,
        value: (row) =>
          row.recorded_by === null
            ? `By the link, from ${row.ip_address}`
            : `Recorded by ${row.recorded_by}, ${utc(row.created_at)}`,
      },
    ],
    rows,
  );
}

const CLEARANCE: SheetColumn<EntityClearance>[] = [
  { heading: 'Customer', width: 28, value: (one) => one.entity_name },
  { heading: 'Terms', width: 40, value: ({ terms }) => termsInWords(terms) },
  { heading: 'Why they were stated by hand', width: 50, value: (one) => one.terms_reason },
  { heading: 'Standing on the day of export', width: 40, value: ({ standing }) => STANDINGS[standing].words },
  { heading: 'Earliest start', width: 14, value: (one) => one.earliest },
  { heading: 'Remarks', width: 34, value: ({ terms }) => (mayEndLater(terms) ? HOLIDAY_CAVEAT : null) },
];

export async function exportEvidence(db: Db, notification: NotificationRow): Promise<ExportedFile> {
  const { id, notification_name, notification_category } = notification;
  const sheets = [await messagesSheet(db, id), await answersSheet(db, id)];
  if (notification_category === 'new_subprocessor')
    sheets.push(worksheet('Clearance', CLEARANCE, (await assessGoLive(db, notification)).entities));
  return exportWorkbook(sheets, `Evidence - ${notification_name}`);
}
