import { spellList } from '#contract/rules/spell-list';
import { concern, inEach, type Concern } from '../reports/report';
import {
  all,
  chosen,
  forEach,
  ifEmpty,
  introduced,
  paragraph,
  point,
  runOn,
  says,
  together,
  told,
  topic,
} from '../writing/prose';
import { facts, graded } from '../writing/tables';

const vendor = all(
  told('vendor_service', 'The vendor’s task'),
  runOn(
    together(
      says(
        'vendor_locations',
        'The vendor stores or accesses the data in {}.',
        'No location has been given for the data.',
      ),
      chosen('vendor_own_purposes', {
        no: 'It does not use the data for purposes of its own.',
        yes: 'It also uses data for purposes of its own, for which it is a controller.',
        unknown: 'We do not know whether it uses the data for purposes of its own.',
      }),
    ),
    told('vendor_own_uses', 'The uses concerned'),
  ),
  point(
    'Contract',
    facts(
      graded('vendor_contract'),
      graded('vendor_instructions'),
      graded('vendor_confidentiality'),
      graded('vendor_assistance'),
      graded('vendor_dpia_help'),
      graded('vendor_audit'),
      graded('vendor_subprocessor_approval'),
      graded('vendor_flow_down'),
      'vendor_breach_notice',
      'vendor_deletion',
    ),
  ),
  point(
    'Security and sub-processors',
    paragraph(
      says(
        'vendor_security',
        'The vendor states that it protects the data with {}.',
        'The vendor has stated no security measures.',
      ),
      says(
        'vendor_certifications',
        'It holds certificates or audit reports for {}.',
        'No certificate or audit report has been recorded for it.',
      ),
    ),
    told('vendor_subprocessors', 'Its sub-processors'),
  ),
  point('Are its guarantees sufficient?', told('vendor_verdict')),
);

export const vendors = all(
  ifEmpty('processors', 'No vendor has been named.'),
  introduced(
    'A controller may use only processors that give sufficient guarantees, under a binding contract.',
    forEach('processors', 2, vendor),
  ),
  topic('Flows between the vendors', told('vendor_flows')),
);

const TERMS = {
  vendor_instructions: 'instructions',
  vendor_confidentiality: 'confidentiality',
  vendor_subprocessor_approval: 'the approval of sub-processors',
  vendor_flow_down: 'the duties of sub-processors',
  vendor_assistance: 'help with people’s requests',
  vendor_dpia_help: 'help with impact assessments',
  vendor_audit: 'audits',
};

const weakTerms: Concern = (scope) => {
  const weak = Object.entries(TERMS).flatMap(([id, term]) => (scope.is(id, 'partly', 'no', 'unstated') ? term : []));
  return weak.length > 0
    ? [`The contract with ${scope.name} does not fully meet Article 28 on ${spellList(weak)}.`]
    : [];
};

export const vendorConcerns = inEach(
  'processors',
  concern(
    (scope) => scope.is('vendor_contract', 'draft', 'none'),
    ({ name }) =>
      `No data processing agreement is in force with ${name}, which may receive no personal data until one is.`,
  ),
  weakTerms,
  concern(
    (scope) => scope.is('vendor_own_purposes', 'yes'),
    ({ name }) => `${name} uses data for purposes of its own.`,
  ),
  concern(
    (scope) => scope.is('vendor_own_purposes', 'unknown'),
    ({ name }) => `It is not known whether ${name} uses the data for purposes of its own.`,
  ),
);
