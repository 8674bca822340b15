import type { ImportQuestion } from '#contract/imports';
import type { ImportedRecord } from '#contract/ropa-imports';
import { groupBy } from '#contract/rules/group-by';
import type { RopaTarget } from '#contract/rules/import-choices';
import type { Role } from '#contract/rules/roles';
import { NONE } from '#contract/rules/ropa';
import type { RopaTextField } from '#contract/rules/ropa-fields';
import { addDetail, type Details } from '../imported-note';
import { isEmptyMark, readYesNo } from '../values/answers';
import type { DateReader } from '../values/dates';
import { withLink } from '../values/links';
import { quoted } from '../wording';
import { isYesNo, joinAnswers, saysNone, type Answer } from './join-answers';
import type { Piece, Source } from './layouts/found';
import { isEmptyBox, ticked, withoutExampleMark } from './layouts/template-text';
import { readRole } from './read-role';

export interface Mapped extends Piece {
  target: RopaTarget;
}

export interface Reading {
  place: string;
  role: Role;
  readDate: (source: Source) => DateReader;
  warn: (message: string) => void;
  ask: (question: ImportQuestion) => void;
}

const CONTACT_OF = {
  entity_name: 'entity_contact',
  dpo_name: 'dpo_contact',
  representative_name: 'representative_contact',
} as const;

/** "None" is an answer about recipients or transfers, but no name or address. */
const NEVER_NONE = /^(?:activity_|entity_|comments)|_contact$/;

const NAMES_A_TOOL = /\b(?:scc|cct|bcr|idta)|clauses|klauseln|ad[eé]qua/i;

/** Under "Name and contact details", the name ends at the first line break, or at a comma after a legal form or before an address. */
function splitParty(text: string): [name: string, contact?: string] {
  const [, name, contact] =
    /^([^@\n]+?)(?:\n|[,;] (?=[^,;]*[\d@])|(?<= (?:Ltd|Limited|plc|Inc|LLC|GmbH|AG|B\.?V|SAS?|SARL)\.?)[,;] )([^]+)$/.exec(
      text,
    ) ?? [];
  return name ? [name, contact] : [text];
}

const SAID_OF: Partial<Record<RopaTarget, RopaTarget>> = {
  safeguards: 'countries',
  retention_schedule: 'personal_data_processed',
};

/** Over several rows, each safeguard is for its row's country, and each period for its row's data. */
function withSubjects(pieces: Mapped[]): Mapped[] {
  const latest = new Map<RopaTarget | undefined, Mapped>();
  const repeats = groupBy(pieces, ({ source }) => source);
  return pieces.map((piece) => {
    const subject = latest.get(SAID_OF[piece.target]);
    if (piece.source.meaning !== 'special' && !isYesNo(piece.cell.text)) latest.set(piece.target, piece);
    if (!subject || piece.qualifier || subject.cell.text.length > 80) return piece;
    const count = repeats(subject.source).length;
    const isPaired = count > 1 && (piece.target === 'safeguards' || count === repeats(piece.source).length);
    return isPaired ? { ...piece, qualifier: subject.cell.text.replaceAll('\n', ', ') } : piece;
  });
}

export function readActivity(pieces: Mapped[], reading: Reading): { fields: ImportedRecord; details: Details } {
  const fields: ImportedRecord = { user_role: reading.role };
  const details: Details = new Map();
  const answers = new Map<RopaTextField, Answer[]>();
  const answer = (field: RopaTextField, given: Answer): void => {
    if (!answers.get(field)?.push(given)) answers.set(field, [given]);
  };
  const spelt = new Set(pieces.filter(({ cell }) => !isYesNo(cell.text)).map(({ target }) => target));

  function read({ source, cell, qualifier, target }: Mapped, text: string): void {
    function keep(fault?: string): void {
      if (!isEmptyMark(cell))
        addDetail(details, source.label, qualifier && !source.qualifier ? `${qualifier}: ${text}` : text);
      if (fault && !saysNone(text))
        reading.warn(`${quoted(text)} under “${source.label}” ${fault}, so it is kept in the note.`);
    }

    if (target === 'note') keep();
    else if (target === 'user_role') {
      // "Joint controller" says more than the role holds.
      if (!readRole(text)) keep('is not a role that Proviso knows');
      else if (/joint|gemeinsam|co-?resp|sub|unter|ult[eé]rieur|.{45}/i.test(text)) keep();
    } else if (target === 'review_date' || target === 'last_updated') {
      const found = reading.readDate(source)(cell, reading.place);
      if (found?.question) reading.ask(found.question);
      if (!found) keep('is not a whole date');
      else if (found.date && (fields[target] ??= found.date) !== found.date) keep();
    } else if (target === 'linked_entities') (fields.linked_entities ??= []).push(...text.split(/ *[\n;] */));
    else if (target === 'skip' || (NEVER_NONE.test(target) && saysNone(text))) return;
    else if (target === 'activity_name') {
      const name = withoutExampleMark(cell.text).replaceAll('\n', ' ');
      if ((fields.activity_name ??= name) !== name) keep();
    } else if (qualifier && readYesNo(text)) answer(target, { text: qualifier });
    else if (source.meaning === 'special' && !qualifier) {
      if (isYesNo(text) || saysNone(text)) keep();
      else answer(target, { text, qualifier: source.label });
    } else if (readYesNo(text) && isYesNo(text)) {
      // A bare "Yes" would make the record look complete, without naming what Article 30 asks for.
      if (target === 'safeguards' && NAMES_A_TOOL.test(source.label))
        answer(target, { text: source.label.replace(/ ?\?$/, '') });
      else keep(spelt.has(target) || target === 'comments' ? undefined : 'does not say which');
    } else if (target === 'entity_name' || target === 'dpo_name' || target === 'representative_name') {
      const [name, contact] = spelt.has(CONTACT_OF[target]) ? [text] : splitParty(text);
      answer(target, { text: name });
      if (contact) answer(CONTACT_OF[target], { text: contact });
    } else answer(target, { text, qualifier });
  }

  for (const piece of withSubjects(pieces)) {
    const { cell, source, target } = piece;
    const text = isEmptyBox(cell.text) ? '' : ticked(withLink(cell));
    if (cell.type === 'error' && target !== 'skip')
      reading.warn(`The formula under “${source.label}” gives ${cell.text}, so it is left out.`);
    else if (text && (!isEmptyMark(cell) || saysNone(text))) read(piece, text);
  }
  for (const [field, given] of answers) fields[field] = joinAnswers(field, given);
  if (fields.purpose_processing === NONE && !fields.activity_name) delete fields.purpose_processing;
  return { fields, details };
}
