import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { migration } from './ddl';

const KEPT =
  'id account_id actor_id actor_name ip_address token_name at subject subject_id entity_id action field reason';

/** The one edit that history allows: a person's details give way to a mark. Who did what, and when, stays. */
function isErasure(same: string): string {
  return [
    `old.subject in ('contact', 'contact_list', 'ropa')`,
    ...KEPT.split(' ').map((column) => `new.${column} ${same} old.${column}`),
    `(new.subject_name ${same} old.subject_name or new.subject_name ${same} '[erased]')`,
    `new.value_before in (old.value_before, '"[erased]"')`,
    `new.value_after in (old.value_after, '"[erased]"')`,
  ].join(' and ');
}

const GUARDS: Record<DialectName, string[]> = {
  sqlite: [
    'drop trigger history_no_update',
    `create trigger history_no_update before update on history when not (${isErasure('is')})
     begin select raise(abort, 'history cannot be edited'); end`,
  ],
  postgres: [
    'drop trigger history_guard on history',
    'create trigger history_guard before delete on history for each row execute function guard_history()',
    `create trigger history_no_update before update on history for each row
     when (not (${isErasure('is not distinct from')})) execute function guard_history()`,
  ],
};

export const erasure = (dialect: DialectName): Migration => migration(GUARDS[dialect]);
