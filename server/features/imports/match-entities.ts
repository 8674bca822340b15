import { fold } from '#contract/rules/fold';
import { hasLegalForm, nameKey, shorterKeys } from '#server/features/entities/name-key';
import { fieldsOf } from '#server/features/entities/store';
import { differences, isEmpty } from './differences';
import type { Entry, Report } from './read-row';
import type { StoredEntity } from './store';

/** The rows that stand for one entity. */
export interface Match {
  entries: [Entry, ...Entry[]];
  stored?: StoredEntity;
}

/** Unlike `nameKey`, keeps the legal form: a group's Inc and its Ltd are two parties, with a contract each. */
function fullKey(name = ''): string {
  return fold(name)
    .replace(/\blimited\b/g, 'ltd')
    .replace(/\b(inc|corp)(?:orporated|oration)\b/g, '$1')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function indexBy<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item).filter(Boolean))) index.set(key, [...(index.get(key) ?? []), item]);
  }
  return (key) => index.get(key) ?? [];
}

/** Among entities of one name: the one of the row's legal name, or one that the row would leave as it is. */
function narrow(namesakes: StoredEntity[], { fields, contacts, details }: Entry): StoredEntity[] {
  if (namesakes.length < 2) return namesakes;
  const legal = fullKey(fields.entity_legal_name);
  const sameLegal = namesakes.filter(({ row }) => legal && fullKey(row.entity_legal_name) === legal);
  if (sameLegal.length === 1) return sameLegal;
  const fitting = namesakes.filter(({ row }) => isEmpty(differences(fields, fieldsOf(row))));
  if (fitting.length === 0) return namesakes;
  return contacts.length + details.size === 0 ? fitting.slice(0, 1) : fitting;
}

const namesOf = (fields: { entity_name: string; entity_legal_name?: string }): string[] =>
  [fields.entity_name, fields.entity_legal_name ?? ''].filter(Boolean);

/** "Acme" may be "Acme GmbH", but "Acme Inc" is not. */
function areAlike(ours: string[], theirs: string[]): boolean {
  return (
    !ours.some(hasLegalForm) ||
    !theirs.some(hasLegalForm) ||
    ours.some((name) => theirs.map(fullKey).includes(fullKey(name)))
  );
}

function groupRows(entries: Entry[]): Match[] {
  const byName = new Map<string, Match[]>();
  for (const entry of entries) {
    const [key, legal] = [fullKey(entry.fields.entity_name), fullKey(entry.fields.entity_legal_name)];
    const groups = byName.get(key) ?? [];
    const group = groups.find(
      (one) => !legal || one.entries.every(({ fields }) => [legal, ''].includes(fullKey(fields.entity_legal_name))),
    );
    if (group) group.entries.push(entry);
    else byName.set(key, [...groups, { entries: [entry] }]);
  }
  return [...byName.values()].flat();
}

/** By the same name first. What is left may match, under a like name, an entity that no other row has claimed. */
export function matchEntities(entries: Entry[], stored: StoredEntity[], sameRows: number[], report: Report): Match[] {
  const named = indexBy(stored, ({ row }) => [fullKey(row.entity_name)]);
  const namedAlike = indexBy(stored, ({ row }) => namesOf(row).map(nameKey));
  const namedLonger = indexBy(stored, ({ row }) => namesOf(row).flatMap(shorterKeys));
  const claimed = new Map<StoredEntity, Match>();
  const unmatched: Entry[] = [];

  for (const entry of entries) {
    const candidates = narrow(named(fullKey(entry.fields.entity_name)), entry);
    const [entity] = candidates;
    if (!entity) unmatched.push(entry);
    else if (candidates.length > 1) {
      const message = `${candidates.length} entities are called “${entry.fields.entity_name}”. Rename one, or give the legal name, so that it is clear which is meant.`;
      report.errors.push({ row: entry.row, message });
    } else if (claimed.has(entity)) claimed.get(entity)?.entries.push(entry);
    else claimed.set(entity, { entries: [entry], stored: entity });
  }

  function soleFree(index: typeof named, { fields }: Entry): StoredEntity | undefined {
    const names = namesOf(fields);
    const found = new Set(names.flatMap((name) => index(nameKey(name))));
    const [entity, second] = [...found].filter((one) => !claimed.has(one) && areAlike(names, namesOf(one.row)));
    return second ? undefined : entity;
  }

  function takenAsAlike(entry: Entry): StoredEntity | undefined {
    const entity = soleFree(namedAlike, entry);
    if (!entity) return undefined;
    const message = `“${entry.fields.entity_name}” is taken to be the entity “${entity.row.entity_name}”, which keeps its name.`;
    report.warnings.push({ row: entry.row, message });
    return entity;
  }

  /** "Fern" may be "Fern Cloud Ltd" or a stranger, so only a person can say. Until then it is a stranger. */
  function saidToBeSame(entry: Entry): StoredEntity | undefined {
    const { row, fields } = entry;
    const entity = soleFree(namedLonger, entry);
    if (!entity) return undefined;
    const [ours, theirs] = [`“${fields.entity_name}”`, `“${entity.row.entity_name}”`];
    report.questions.push({
      choice: 'like_rows',
      row,
      text: `Is ${ours}, in row ${row}, the entity ${theirs}?`,
      answered: true,
    });
    if (sameRows.includes(row)) return entity;
    report.warnings.push({ row, message: `${ours} becomes a new entity, beside ${theirs}.` });
    return undefined;
  }

  let created = groupRows(unmatched);
  for (const find of [takenAsAlike, saidToBeSame]) {
    created = created.filter((match) => {
      const entity = find(match.entries[0]);
      if (entity) claimed.set(entity, { ...match, stored: entity });
      return !entity;
    });
  }
  return [...claimed.values(), ...created].sort((one, other) => one.entries[0].row - other.entries[0].row);
}
