/** A complete DPA, one clause to a section, that tests take apart. */
export const SECTIONS = {
  decription_of_processing: `# 1. Details of processing
    Purpose: hosting the Customer’s booking system.
    Duration: the term of the Agreement.
    Types of personal data: names and email addresses.
    Categories of data subjects: guests.`,
  controller_obligations: `# 2. Instructions
    Nimbus shall process Personal Data only on the Customer’s documented instructions. Nimbus shall tell the Customer if an instruction infringes the GDPR. The Customer warrants that it has a lawful basis.`,
  confidentiality: `# 3. Confidentiality
    Nimbus shall ensure that its staff are bound by a duty of confidentiality.`,
  security_measures: `# 4. Security
    Nimbus shall maintain appropriate technical and organisational measures, including encryption and backups.`,
  subprocessing_existing_subprocrs: `# 5. Current sub-processors
    The Customer authorises the sub-processors listed at https://example.com/list.`,
  subprocessing_new_subproccesors: `# 6. New sub-processors
    Nimbus shall give 30 days’ notice before it adds a sub-processor, and the Customer may object.`,
  subprcsng_rltnshp_btwn_proc_sub: `# 7. Terms with sub-processors
    Nimbus shall impose the same obligations on each sub-processor. Nimbus remains liable for its sub-processors.`,
  data_subjects_rights: `# 8. Data subject rights
    Nimbus shall assist the Customer with requests from data subjects.`,
  security_incidents: `# 9. Personal data breaches
    After a personal data breach, Nimbus shall:
    (a) notify the Customer without undue delay; and
    (b) provide the details that it has.`,
  processor_assistance_incldpia: `# 10. Impact assessments
    Nimbus shall assist with impact assessments and prior consultations.`,
  deletion_of_data: `# 11. Return or deletion
    On termination Nimbus shall delete or return all Personal Data, at the Customer’s choice.`,
  '3rd_party_audits': `# 12. Audits
    Nimbus shall provide the information needed to demonstrate compliance, and shall allow audits by the Customer.`,
};

export const OPENING = `# Data Processing Agreement
  This DPA is made between Nimbus Ltd (“Nimbus”) and the Customer. Nimbus processes Personal Data on behalf of the Customer.`;

export function dpaWith(changes: Partial<typeof SECTIONS> = {}): string {
  return [OPENING, ...Object.values({ ...SECTIONS, ...changes })].join('\n');
}
