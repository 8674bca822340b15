import { MAX_BLANK_LENGTH } from '#contract/notifications';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import { call } from '#src/lib/api';

const inOneLine = (text = '', between = '; '): string => text.trim().replace(/\s*\n\s*/g, between);

/** By the names of the blanks in the sub-processor templates. What is not on record, or too long for a blank, is empty. */
export async function readVendorFacts(entity_id: string): Promise<Record<string, string>> {
  const [info, { contacts }, { records }] = await Promise.all([
    call('/api/entity/get_entity_info', { entity_id }),
    call('/api/entity/contacts/get', { entity_id }),
    call('/api/entity/ropa/get_entity_ropa', { entity_id }),
  ]);
  const record = records.find(({ user_role }) => user_role === 'Controller');
  const abroad = record?.transfers.filter(({ status }) => status !== 'domestic') ?? [];
  // Naming the safeguards of some transfers would pass the others off as safe.
  const safeguards = abroad.some(({ status }) => status === 'no_valid_tool') ? [] : abroad;
  const facts = {
    sub_processor_name: info.entity_legal_name || info.entity_name,
    sub_processor_address: inOneLine(info.entity_address, ', '),
    sub_processor_contact: contacts.find(({ email }) => email)?.email ?? '',
    task: inOneLine(record?.purpose_processing),
    personal_data: inOneLine(record?.personal_data_processed),
    locations: inOneLine(record?.countries),
    transfer_safeguard: safeguards.map((one) => `${transferTitle(one)}: ${toolsInWords(one)}`).join('. '),
  };
  return Object.fromEntries(
    Object.entries(facts).map(([name, fact]) => [name, fact.length > MAX_BLANK_LENGTH ? '' : fact]),
  );
}
