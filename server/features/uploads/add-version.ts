import type { Upload } from '#contract/uploads';
import type { DpaRow } from '#server/features/dpas/store';
import { joinEntity } from '#server/features/entities/join-entity';
import { updateEntity } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { takesOver } from './propose-joins';

interface Joining {
  dpa: DpaRow;
  entityId: string;
  version: Pick<Upload, 'is_dpa' | 'user_role' | 'effective_date'>;
  /** If absent, the later contract is the active one. */
  activate?: boolean;
}

/** The entity keeps its name, and its role if it has one. It takes the date of a version that becomes active. */
export async function addVersion(tx: Tx, actor: Actor, { dpa, entityId, version, activate }: Joining): Promise<void> {
  const entity = await getEntity(tx, actor.accountId, entityId);
  if (dpa.status !== 'done' && activate === undefined)
    throw new Refusal(409, 'This file is still being read, so its date is not known. Try again in a moment.', {
      code: 'still_reading',
    });
  const becomesActive = activate ?? takesOver(version, entity);
  await joinEntity(tx, actor, dpa, entityId, { activate: becomesActive });

  const { user_role, effective_date } = version;
  const changes = {
    ...(user_role && !entity.user_role && { user_role }),
    ...(effective_date && becomesActive && { effective_date }),
  };
  const joined = await getEntity(tx, actor.accountId, entityId);
  await updateEntity(tx, actor, joined, changes, `Confirmed for ${dpa.file_name}`);
}
