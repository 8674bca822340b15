import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { accounts } from './001-accounts';
import { contracts } from './002-contracts';
import { reviewWording } from './003-review-wording';
import { entityWorkspace } from './004-entity-workspace';
import { flags } from './005-flags';
import { onboarding } from './006-onboarding';
import { assessments } from './007-assessments';
import { resources } from './008-resources';
import { assessmentDocuments } from './009-assessment-documents';
import { notifications } from './010-notifications';
import { search } from './011-search';
import { incidents } from './012-incidents';
import { overview } from './013-overview';
import { ropa } from './014-ropa';
import { ropaDrafts } from './015-ropa-drafts';
import { users } from './016-users';
import { signIn } from './017-sign-in';
import { audit } from './018-audit';
import { faults } from './019-faults';
import { rateLimits } from './020-rate-limits';
import { lookUps } from './021-look-ups';
import { erasure } from './022-erasure';
import { weakestFirst } from './023-weakest-first';

/** In the order in which they run. A released one is never edited, renamed or removed: old backups are loaded by it. */
export function listMigrations(dialect: DialectName): Record<string, Migration> {
  return {
    '001-accounts': accounts(dialect),
    '002-contracts': contracts(dialect),
    '003-review-wording': reviewWording(),
    '004-entity-workspace': entityWorkspace(),
    '005-flags': flags(),
    '006-onboarding': onboarding(),
    '007-assessments': assessments(dialect),
    '008-resources': resources(),
    '009-assessment-documents': assessmentDocuments(dialect),
    '010-notifications': notifications(dialect),
    '011-search': search(dialect),
    '012-incidents': incidents(),
    '013-overview': overview(),
    '014-ropa': ropa(),
    '015-ropa-drafts': ropaDrafts(),
    '016-users': users(),
    '017-sign-in': signIn(),
    '018-audit': audit(),
    '019-faults': faults(),
    '020-rate-limits': rateLimits(dialect),
    '021-look-ups': lookUps(dialect),
    '022-erasure': erasure(dialect),
    '023-weakest-first': weakestFirst(dialect),
  };
}
