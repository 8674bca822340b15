import { Readable } from 'node:stream';
import { getCompanyInfo } from '#server/features/account/store';
import { addContact } from '#server/features/contacts/save-contact';
import { attachDpa } from '#server/features/dpas/move-dpa';
import { addDpa } from '#server/features/dpas/request-analysis';
import { getDpa } from '#server/features/dpas/store';
import { createEntity, markAsSample } from '#server/features/entities/save-entity';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { storeFiles } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import type { Context } from '#server/platform/http/handlers';
import { SAMPLE_COMPANIES, type SampleCompany } from './companies';
import { countSamples } from './store';

async function addCompany(
  tx: Tx,
  context: Context,
  { name, contact, fields }: SampleCompany,
  file?: ReceivedFile,
): Promise<void> {
  const { actor } = context;
  const dpaId = file && (await addDpa(tx, { ...context, file }, {}));
  const details = { ...fields, entity_name: `${name} (sample)`, entity_legal_name: name };
  const entityId = await createEntity(
    tx,
    actor,
    details,
    dpaId ? { dpaId, awaitedFields: ['effective_date'] } : undefined,
  );
  await markAsSample(tx, entityId);
  if (dpaId) await attachDpa(tx, await getDpa(tx, actor.accountId, dpaId), entityId);
  if (contact) await addContact(tx, actor, entityId, contact, ['entity_main', 'entity_breach']);
}

/** The contracts go through the same analysis as any upload. */
export async function loadSamples(context: Context): Promise<void> {
  const { db, files, actor } = context;
  const { company_legal_name, company_name } = await getCompanyInfo(db, actor.accountId);
  const received = new Map<SampleCompany, ReceivedFile>();
  for (const company of SAMPLE_COMPANIES) {
    const text = company.dpa?.(company.name, company_legal_name || company_name);
    if (text) received.set(company, await files.receive(Readable.from([Buffer.from(text)]), `${company.name} DPA.md`));
  }
  await storeFiles(context, actor.accountId, [...received.values()], async (tx) => {
    if ((await countSamples(tx, actor.accountId)) > 0) throw new Refusal(409, 'The sample data is there already.');
    for (const company of SAMPLE_COMPANIES) await addCompany(tx, context, company, received.get(company));
  });
}
