import type { Kysely, Transaction } from 'kysely';
import type { AccountTables } from './tables/accounts';
import type { ActionItemTables } from './tables/action-items';
import type { ApiTokenTables } from './tables/api-tokens';
import type { AssessmentDocumentTables } from './tables/assessment-documents';
import type { AssessmentTables } from './tables/assessments';
import type { DpaTables } from './tables/dpas';
import type { EntityTables } from './tables/entities';
import type { FaultTables } from './tables/faults';
import type { FlagTables } from './tables/flags';
import type { IncidentTables } from './tables/incidents';
import type { NotificationTables } from './tables/notifications';
import type { RateLimitTables } from './tables/rate-limits';
import type { ResourceTables } from './tables/resources';
import type { RopaTables } from './tables/ropa';
import type { RopaDraftTables } from './tables/ropa-drafts';
import type { SearchTables } from './tables/search';
import type { SignInTables } from './tables/sign-in';
import type { UserTables } from './tables/users';

export interface Tables
  extends
    AccountTables,
    ApiTokenTables,
    ActionItemTables,
    UserTables,
    AssessmentDocumentTables,
    AssessmentTables,
    DpaTables,
    EntityTables,
    FaultTables,
    FlagTables,
    IncidentTables,
    SearchTables,
    NotificationTables,
    RateLimitTables,
    RopaTables,
    RopaDraftTables,
    SignInTables,
    ResourceTables {}

export type Db = Kysely<Tables>;
/** On SQLite, using the `Db` inside a transaction deadlocks, so every write takes a `Tx`. */
export type Tx = Transaction<Tables>;
