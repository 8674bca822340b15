import pLimit from 'p-limit';
import type { Upload } from '#contract/uploads';
import { call } from '#src/lib/api';

const FUNCTIONS = '/api/upload_que/functions';
const limit = pLimit(3);

/** Told of each upload as it ends: with what went wrong, if anything did. */
export type Report = (upload: Upload, outcome: { entityId?: string; problem?: string }) => void;

async function attempt(
  upload: Upload,
  report: Report,
  work: Promise<{ entity_id?: string }>,
): Promise<string | undefined> {
  try {
    const entityId = (await work).entity_id;
    report(upload, { entityId });
    return entityId;
  } catch (error) {
    report(upload, { problem: error instanceof Error ? error.message : String(error) });
    return undefined;
  }
}

/** The latest contract goes first: it makes the entity, or may become its active DPA. The rest are only kept. */
async function processVersions(versions: Upload[], report: Report): Promise<void> {
  let entityId: string | undefined;
  for (const upload of versions.toSorted((a, b) => (a.join?.place ?? 0) - (b.join?.place ?? 0))) {
    const work = call(FUNCTIONS, {
      upload_que_id: upload.upload_que_id,
      function: 'process',
      join_entity_id: entityId ?? upload.join?.entity_id ?? undefined,
      set_as_active_dpa: entityId || upload.duplicate_of ? false : undefined,
    });
    entityId = (await attempt(upload, report, work)) ?? entityId;
  }
}

/** Each goes where its row says, and one that fails stops no other. */
export async function processUploads(uploads: Upload[], report: Report): Promise<void> {
  const groups = new Map<string, Upload[]>();
  for (const upload of uploads) {
    const group = upload.join?.group ?? upload.upload_que_id;
    groups.set(group, [...(groups.get(group) ?? []), upload]);
  }
  await Promise.all([...groups.values()].map((versions) => limit(processVersions, versions, report)));
}

export async function removeUploads(uploads: Upload[], report: Report): Promise<void> {
  const remove = (upload: Upload): Promise<unknown> =>
    attempt(upload, report, call(FUNCTIONS, { upload_que_id: upload.upload_que_id, function: 'delete' }));
  await Promise.all(uploads.map((upload) => limit(remove, upload)));
}
