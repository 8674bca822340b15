import { grouped } from '../shorthand';

/** `suits` names the harms against which a measure is offered first. */
export const MEASURES = [
  ...grouped('Hold less data', {
    minimise: {
      label: 'Remove the fields that are not needed',
      suits: ['excessive_data', 'sensitive_inference', 'identity_fraud'],
    },
    auto_delete: {
      label: 'Delete data automatically when its period ends',
      suits: ['kept_too_long', 'outside_attack'],
    },
    pseudonymise: {
      label: 'Replace names with codes, and keep the key apart',
      suits: ['outside_attack', 'insider_misuse', 'foreign_access'],
    },
    aggregate: {
      label: 'Report only on groups too large to single anyone out',
      suits: ['reidentification', 'surveillance'],
    },
    redact: {
      label: 'Mask sensitive details in free text and recordings',
      suits: ['excessive_data', 'sensitive_inference', 'identity_fraud'],
    },
    limit_monitoring: {
      label: 'Limit monitoring to stated times and places',
      suits: ['surveillance', 'excessive_data'],
    },
  }),
  ...grouped('Keep it secure', {
    encrypt: {
      label: 'Encrypt the data in transit and at rest',
      suits: ['outside_attack', 'accidental_disclosure', 'identity_fraud'],
    },
    mfa: { label: 'Require multi-factor authentication', suits: ['outside_attack', 'identity_fraud'] },
    least_privilege: {
      label: 'Limit access by role, and review it regularly',
      suits: ['insider_misuse', 'accidental_disclosure', 'physical_harm'],
    },
    access_logs: {
      label: 'Log access to the data, and check the logs',
      suits: ['insider_misuse', 'outside_attack', 'wrong_data'],
    },
    security_tests: {
      label: 'Patch promptly, and have security tested independently',
      suits: ['outside_attack', 'supply_chain'],
    },
    export_controls: {
      label: 'Restrict exports and sharing links',
      suits: ['accidental_disclosure', 'insider_misuse'],
    },
    backups: { label: 'Keep backups, and test that they can be restored', suits: ['data_loss', 'wrong_data'] },
    incident_plan: {
      label: 'Rehearse the response to a breach',
      suits: ['outside_attack', 'data_loss', 'accidental_disclosure'],
    },
    training: {
      label: 'Train the staff who handle the data',
      suits: ['accidental_disclosure', 'insider_misuse', 'excessive_data'],
    },
    verify_identity: {
      label: 'Check a caller’s identity before disclosing anything',
      suits: ['physical_harm', 'identity_fraud'],
    },
  }),
  ...grouped('Use it fairly', {
    purpose_rule: {
      label: 'Forbid new uses without a fresh assessment',
      suits: ['unexpected_use', 'surveillance', 'reidentification'],
    },
    human_review: {
      label: 'Have a person with authority review each adverse decision',
      suits: ['automated_error', 'discrimination', 'wrong_data'],
    },
    bias_tests: {
      label: 'Test outcomes for bias, before launch and regularly after',
      suits: ['discrimination', 'automated_error'],
    },
    accuracy_checks: { label: 'Check the data against its source', suits: ['wrong_data', 'automated_error'] },
    protective_defaults: {
      label: 'Turn off profiling and location by default',
      suits: ['vulnerable_people', 'physical_harm', 'sensitive_inference'],
    },
    age_checks: { label: 'Check ages, and involve a parent where needed', suits: ['vulnerable_people'] },
  }),
  ...grouped('Give people control', {
    timely_notice: {
      label: 'Explain the use in plain words at the moment of collection',
      suits: ['not_informed', 'unexpected_use', 'surveillance'],
    },
    opt_out: {
      label: 'Offer an easy way to opt out',
      suits: ['unwanted_marketing', 'unexpected_use', 'no_real_choice'],
    },
    alternative: {
      label: 'Offer an equally good alternative without the processing',
      suits: ['no_real_choice', 'surveillance'],
    },
    suppression: { label: 'Check every campaign against the list of objections', suits: ['unwanted_marketing'] },
    self_service: { label: 'Let people see and correct their own data', suits: ['rights_obstructed', 'wrong_data'] },
    rights_drill: {
      label: 'Test a request for access and erasure from end to end',
      suits: ['rights_obstructed', 'kept_too_long'],
    },
  }),
  ...grouped('Bind those who handle it', {
    ban_own_use: {
      label: 'Forbid the vendor’s own use of the data in the contract',
      suits: ['vendor_misuse', 'unexpected_use'],
    },
    vendor_review: { label: 'Review the vendor’s audit reports every year', suits: ['supply_chain', 'vendor_misuse'] },
    vet_subprocessors: {
      label: 'Check each new sub-processor before it starts',
      suits: ['supply_chain', 'foreign_access'],
    },
    local_hosting: { label: 'Keep storage and support within the EEA or the UK', suits: ['foreign_access'] },
    own_keys: { label: 'Encrypt with keys that the recipient never holds', suits: ['foreign_access', 'vendor_misuse'] },
  }),
];
