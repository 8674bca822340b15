import type { CompanyInfo } from '#contract/account';
import type { EntityFields } from '#contract/entities';
import type { Evidence, Party } from '#contract/findings';
import type { Role } from '#contract/rules/roles';
import type { UploadDetails } from '#contract/uploads';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import { nameKey } from './name-key';
import { tradingNames } from './trading-names';

const OUR_ROLE: Partial<Record<NonNullable<Party['role']>, Role>> = {
  controller: 'Controller',
  processor: 'Processor',
  sub_processor: 'Processor',
};

type Particulars = Pick<EntityFields, 'entity_legal_name' | 'entity_address'>;

export interface Proposal {
  fields: UploadDetails & Particulars;
  sources: Record<keyof UploadDetails, Evidence | null>;
}

/** With the language that may stand before it, as in "acme.fr.pdf". */
const EXTENSION = /(?:\.(?:en|de|fr|es|nl))?\.\w{1,8}$/;

function nameFromFile(fileName: string): string {
  const stem = fileName.replace(EXTENSION, '').replace(/[\s_-]+/g, ' ');
  const name =
    stem
      .replace(/\b(dpa|data processing (agreement|addendum)|signed|final)\b/gi, '')
      .replace(/ +/g, ' ')
      .trim() ||
    stem.trim() ||
    fileName;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function ourRole(us: Party | undefined, them: Party | undefined): Role {
  // Whoever hires a sub-processor gives the instructions, though in law it is a processor itself.
  if (us && them?.role === 'sub_processor') return 'Controller';
  return (us?.role && OUR_ROLE[us.role]) ?? '';
}

function particulars(party: Party | undefined): Particulars {
  return { entity_legal_name: party?.name?.slice(0, 200) ?? '', entity_address: party?.address ?? '' };
}

const areAlike = (one: string, other: string): boolean =>
  Boolean(one && other) && (one.startsWith(other) || other.startsWith(one));

/** The party's trading name of that spelling, unless its own name says as much. */
function tradingName(party: Party, name: string): string | undefined {
  const key = nameKey(name);
  if (areAlike(nameKey(party.name ?? ''), key)) return undefined;
  return tradingNames(party).find((other) => nameKey(other) === key);
}

/** The legal name of the party that trades under this name, if one does. */
export function legalNameBehind(name: string, summary: FindingsSummary | null): string {
  return particulars(summary?.parties.find((party) => tradingName(party, name))).entity_legal_name;
}

/**
 * Of the party that a person has named, as "Acme" names "Acme Hosting Ltd". Whoever corrects a wrong proposal must not
 * be left with that company's legal name and address.
 */
export function particularsOf(name: string, summary: FindingsSummary | null): Particulars {
  const key = nameKey(name);
  const parties = (summary?.parties ?? []).map((party) => ({ party, own: nameKey(party.name ?? '') }));
  const alike = parties.filter(({ party, own }) => areAlike(own, key) || tradingName(party, name));
  return particulars((alike.find(({ own }) => own === key) ?? (alike.length === 1 ? alike[0] : undefined))?.party);
}

/** What the contract suggests for a new entity. The role stays unset unless the contract names our company. */
export function proposeFields(summary: FindingsSummary | null, fileName: string, company: CompanyInfo): Proposal {
  const ourNames = [company.company_name, company.company_legal_name, ...company.company_other_names.split('\n')]
    .map(nameKey)
    .filter(Boolean);
  const named = summary?.parties.filter((party) => party.name) ?? [];
  const isUs = (party: Party): boolean => ourNames.includes(nameKey(party.name ?? ''));
  const us = named.find(isUs);
  const others = named.filter((party) => !isUs(party));
  const them = others.find((party) => party.role !== us?.role && party.role !== 'controller') ?? others[0];
  const user_role = ourRole(us, them);
  const filedAs = nameFromFile(fileName);
  const date = summary?.effective_date;

  return {
    fields: {
      // People know a vendor by the name under which they filed it, where the contract bears that name out.
      entity_name: ((them && tradingName(them, filedAs)) ?? them?.name ?? filedAs).slice(0, 200),
      ...particulars(them),
      user_role,
      effective_date: date?.date ?? null,
    },
    sources: {
      entity_name: them?.evidence[0] ?? null,
      user_role: (user_role ? us?.evidence[0] : null) ?? null,
      effective_date: date?.evidence[0] ?? null,
    },
  };
}
