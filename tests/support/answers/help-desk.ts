import type { Item } from '#contract/questionnaire';
import { DATA_CATEGORIES } from '#server/features/assessments/templates/library/data';
import { risks } from './risks';
import { about, items, picked, type Script } from './script';

const processing: Script = {
  activity_name: 'Customer support desk',
  activity_summary:
    'We are moving customer enquiries from a shared mailbox to a hosted help desk. Last winter about one enquiry in twenty went unanswered, and nobody could tell who had read which message.\n\nThe new desk gives each enquiry an owner, shows the customer’s orders beside it, and lets team leaders review a sample of replies.',
  regime: 'both',
  activity_owner: 'Head of Customer Service',
  start_date: '2027-03-01',
  own_role: 'controller',
  mandatory_cases: [],
  risk_criteria: ['monitoring', 'large_scale', 'vulnerable'],
  screening_decision: 'required',
  purposes: items({ answer: 'Answering enquiries about orders', quality: 'checking the quality of replies' }),
  data_subjects: ['customers', 'employees'],
  scale:
    'About 140,000 customers in Ireland, Poland, Greece and the UK, who send some 600 enquiries a day, and 32 agents in Cork and Łódź',
  data_sources: ['people', 'observed', 'records'],
  data_categories: picked(DATA_CATEGORIES, 'contact', 'transactions', 'communications', 'usage'),
  ...about('contact', {
    data_need: 'To recognise the customer and reply.',
    data_retention: 'Two years after the last ticket closes',
  }),
  ...about('transactions', {
    data_need: 'Most enquiries concern a delivery or a refund.',
    data_retention: 'Shown from the shop, and not copied',
  }),
  ...about('communications', {
    data_need: 'They are the enquiry and our answer, and are evidence in a warranty claim.',
    data_retention: 'Two years after the ticket closes',
  }),
  ...about('usage', {
    data_need: 'To share out work, and to trace misuse of an account.',
    data_retention: 'six months',
  }),
  special_categories: ['health'],
  special_condition: ['consent', 'legal_claims'],
  offence_data: 'no',
  vulnerable_people: ['employees'],
  data_flow:
    'An email or web form creates a ticket. An agent reads it beside the order history and replies from the desk. Each week a team leader reads 2% of closed tickets.\n\nCustomers sometimes mention an injury or a disability, when they claim for a faulty product or ask for help with a delivery. Agents move such tickets to a restricted queue.',
  systems: 'the hosted help desk, agents’ managed laptops and a monthly export of totals to our reporting database',
  recipients: items({
    carrier: 'Parcel carriers, when a delivery must be traced',
    insurer: 'Our product liability insurer, when a customer claims',
  }),
  ...about('answer', {
    lawful_basis: 'contract',
    purpose_need: 'An agent cannot put an order right without reading the complaint and seeing the order.',
  }),
  ...about('quality', {
    lawful_basis: 'legitimate_interests',
    legitimate_interest:
      'Giving customers correct answers. Our legitimate interests assessment of 8 January 2027 passed, with safeguards.',
    purpose_need: 'wrong advice on returns comes to light only when somebody reads the replies',
  }),
  alternatives:
    'We considered three:\n- keeping the mailbox, which cannot limit access or delete on time\n- scoring every reply by software, which we rejected because a 2% sample shows the same faults\n- anonymous tickets, which could not be answered',
  purpose_limits: 'Marketing has no access to the desk, and any new use needs the privacy team’s approval.',
  accuracy: 'Customers edit their own details in the shop, and the desk reads them from there.',
  deletion_method: 'A nightly rule removes expired tickets. Backups are overwritten after 35 days.',
  proportionality:
    'Customers write in order to be helped, and expect a record to be kept. They give no more data than before, and it is kept for less time. Agents are observed more than they were, but only through a small sample that has no bearing on pay.',
  transparency:
    'Two lines above the contact form explain the use and link to our privacy notice. Agents are briefed in writing before the start.',
  rights_handling:
    'They go to the privacy mailbox. The support lead can export, restrict or erase a person’s tickets within a day.',
  automated_decisions: 'no',
};

const safeguards: Script = {
  own_security: ['encryption_in_transit', 'access_control', 'logging', 'training', 'incident_response'],
  internal_access: '32 agents see their own queue. Three team leaders and two administrators see every ticket.',
  breach_response:
    'Unusual exports alert the engineer on call, who follows our incident plan and rings the privacy lead at any hour.',
  people_consulted: 'yes',
  people_views:
    'Twelve customers on our panel objected to tickets being kept for five years, so we cut the period to two. Agents asked that reviews never affect pay, and we agreed.',
  experts_consulted: items({ security: 'Information security', legal: 'The legal team' }),
  ...risks({
    outside_attack: {
      cause: 'An agent is tricked into giving away a password, and one account can export a whole queue.',
      harm: 'Customers could lose money to convincing scams that quote their orders.',
      before: [3, 2],
      after: [1, 2],
      measures: { mfa: ['IT Security Manager', '2027-02-12'], export_controls: ['Support Systems Lead', '2027-02-19'] },
    },
    excessive_data: {
      cause: 'Customers put card numbers and medical details into free text.',
      harm: 'Private details are read by staff who do not need them.',
      before: [3, 2],
      after: [2, 2],
      measures: {
        redact: ['Support Systems Lead', '2027-02-19'],
        training: ['Head of Customer Service', '2027-02-26'],
      },
    },
    surveillance: {
      cause: 'The desk times every action of every agent.',
      harm: 'Agents could feel under constant pressure and skip breaks.',
      before: [2, 2],
      after: [1, 2],
      measures: { aggregate: ['HR Manager', '2027-02-26'] },
    },
    kept_too_long: {
      cause: 'The desk keeps tickets for ever unless told otherwise.',
      harm: 'Former customers are exposed to a breach for no reason.',
      before: [3, 1],
      after: [1, 1],
      measures: { auto_delete: ['Support Systems Lead', '2027-02-19'] },
    },
  }),
  dpo_consulted: 'yes',
  dpo_advice:
    'On 20 January 2027 the DPO advised going ahead once masking has been tested, and keeping tickets for one year only.',
  dpo_followed: 'no',
  dpo_departure: 'We keep tickets for two years, which is the length of our warranty.',
  decision: 'proceed_with_measures',
  decision_reasons:
    'No high risk remains, and every measure can be in place before the launch. The desk protects customers better than the mailbox that it replaces.',
  decision_maker: 'Chief Operating Officer',
  review_date: '2028-03-01',
  review_triggers: 'a new purpose, vendor or country, any use of AI on tickets, a breach or repeated complaints',
};

const vendor: Script = {
  vendor_service: 'It hosts the help desk, and its engineers can open a ticket when we ask for support.',
  vendor_locations: ['DEU', 'USA'],
  vendor_own_purposes: 'no',
  vendor_contract: 'signed',
  vendor_instructions: 'yes',
  vendor_confidentiality: 'yes',
  vendor_subprocessor_approval: 'general',
  vendor_flow_down: 'yes',
  vendor_assistance: 'yes',
  vendor_dpia_help: 'yes',
  vendor_audit: 'partly',
  vendor_breach_notice: 'Without undue delay, and within 48 hours',
  vendor_deletion: 'We have 30 days to export the data. It is then deleted, and leaves the backups within 90 days.',
  vendor_security: ['encryption_in_transit', 'encryption_at_rest', 'mfa', 'backups', 'penetration_tests'],
  vendor_certifications: ['iso_27001', 'soc_2'],
  vendor_subprocessors:
    'A hosting company in Frankfurt, and its own parent company in Oregon for support. We read its list on 11 January 2027.',
  vendor_verdict:
    'Yes, with one gap. Its audit report shows no exceptions, but the contract lets us read reports only. It has agreed to add a right of inspection before we go live.',
};

export function helpDesk(host: Item): Script {
  return {
    ...processing,
    processors: [host],
    ...about(host.id, vendor),
    destinations: ['USA'],
    ...about('USA', {
      transfer_recipient: 'The vendor’s parent company, whose engineers view single tickets during a support case.',
      transfer_basis: 'safeguards',
      transfer_tools: ['scc_module_3', 'uk_addendum'],
      transfer_assessed: 'passed',
    }),
    ...safeguards,
  };
}

/** The second vendor's papers are not in order. */
export function helpDeskWithTelephony(host: Item, telephony: Item): Script {
  return {
    ...helpDesk(host),
    processors: [host, telephony],
    ...about(telephony.id, {
      vendor_service: 'turning voicemail into text',
      vendor_locations: ['NLD'],
      vendor_own_purposes: 'yes',
      vendor_own_uses: 'It trains its speech models on recordings. We have asked to opt out.',
      vendor_contract: 'none',
      vendor_security: ['encryption_in_transit'],
      vendor_certifications: [],
      vendor_subprocessors: 'None',
      vendor_verdict:
        'Not yet. We will send it nothing until it signs our agreement and stops training on our recordings.',
    }),
    vendor_flows: 'Transcripts reach the help desk over an encrypted link, and the recording is deleted after a week.',
  };
}

/** The same desk on the company's own servers, with a risk that stays high. */
export const helpDeskInHouse: Script = {
  ...processing,
  ...safeguards,
  uses_vendor: 'no',
  destinations: [],
  activity_summary:
    'We are moving customer enquiries from a shared mailbox to a help desk on our own servers, so that none is lost.',
  systems: 'Two servers in our Cork office, and agents’ managed laptops.',
  access_review: 'The support lead approves each account and reviews the list every quarter.',
  staff_consultation:
    'The works council in Łódź objects to the timing of agents’ actions, which the software cannot turn off.',
  'risk_inherent:surveillance': { likelihood: 3, severity: 2 },
  'risk_residual:surveillance': { likelihood: 3, severity: 2 },
  'high_risk_action:surveillance': 'consult',
  decision: 'consult',
  dpo_advice: 'On 20 January 2027 the DPO advised consulting the authority about the timing of agents.',
  dpo_followed: 'yes',
  decision_reasons:
    'We have found no way to stop the software from timing agents, and reports on groups do not remove the pressure that they feel.',
};
