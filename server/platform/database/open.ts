import { join } from 'node:path';
import { Kysely, Migrator } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../config';
import { StartError } from '../errors';
import { postgresDialect, sqliteDialect, type DialectName } from './dialects';
import { accounts } from './migrations/001-accounts';
import { contracts } from './migrations/002-contracts';
import { reviewWording } from './migrations/003-review-wording';
import { entityWorkspace } from './migrations/004-entity-workspace';
import { flags } from './migrations/005-flags';
import { onboarding } from './migrations/006-onboarding';
import { assessments } from './migrations/007-assessments';
import { resources } from './migrations/008-resources';
import { assessmentDocuments } from './migrations/009-assessment-documents';
import { notifications } from './migrations/010-notifications';
import { search } from './migrations/011-search';
import { incidents } from './migrations/012-incidents';
import { audit } from './migrations/018-audit';
import { signIn } from './migrations/017-sign-in';
import { overview } from './migrations/013-overview';
import { ropaDrafts } from './migrations/015-ropa-drafts';
import { ropa } from './migrations/014-ropa';
import { users } from './migrations/016-users';
import type { Db, Tables } from './schema';

async function migrate(db: Db, dialect: DialectName): Promise<void> {
  const migrations = {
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
    '018-audit': audit(),
    '017-sign-in': signIn(),
    '014-ropa': ropa(),
    '015-ropa-drafts': ropaDrafts(),
    '016-users': users(),
  };
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}

export async function openDatabase({ DATABASE_URL, PROVISO_DATA_DIR }: Config, log: Logger): Promise<Db> {
  const file = join(PROVISO_DATA_DIR, 'proviso.sqlite');
  try {
    const db = new Kysely<Tables>({
      dialect: await (DATABASE_URL ? postgresDialect(DATABASE_URL, log) : sqliteDialect(file)),
    });
    await migrate(db, DATABASE_URL ? 'postgres' : 'sqlite');
    return db;
  } catch (cause) {
    const reason = cause instanceof Error && cause.message ? cause.message : 'it does not answer';
    throw new StartError(`The database at ${DATABASE_URL ? 'DATABASE_URL' : file} cannot be opened: ${reason}.`, {
      cause,
    });
  }
}
