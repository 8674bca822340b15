import type { Template } from '#contract/notifications';

type BuiltIn = Omit<Template, 'template_id' | 'is_own'>;

const paragraph = (text: string): string => `<p>${text}</p>`;

/** A labelled list, each line of which is a blank for the author. */
function particulars(lines: Record<string, string>): string {
  const items = Object.entries(lines).map(
    ([blank, label]) => `<li><p><strong>${label}:</strong> {{${blank}}}</p></li>`,
  );
  return `<ul>${items.join('')}</ul>`;
}

function letter(...parts: string[]): string {
  const body = parts.map((part) => (part.startsWith('<ul>') ? part : paragraph(part)));
  return [
    paragraph('Dear {{contact_name}},'),
    ...body,
    paragraph('If you have a question, write to {{reply_address}}.'),
    paragraph('Yours sincerely,<br>{{company_name}}'),
  ].join('');
}

const BREACH = particulars({
  what_happened: 'What happened',
  when_discovered: 'When we discovered it',
  categories_and_number_of_people: 'Categories and approximate number of people',
  categories_and_number_of_records: 'Categories and approximate number of records',
  likely_consequences: 'Likely consequences',
  measures_taken: 'What we have done, and will do',
  incident_contact: 'Your contact for this incident',
  next_update: 'Our next update',
});

const SUB_PROCESSOR = particulars({
  sub_processor_name: 'Legal name',
  sub_processor_address: 'Address',
  sub_processor_contact: 'Contact',
  task: 'What it will do',
  personal_data: 'Personal data concerned',
  locations: 'Where the data will be processed',
  transfer_safeguard: 'Safeguard for any transfer outside the EEA',
});

const SECURITY_CHANGES = particulars({
  changes: 'What changes',
  reason_for_change: 'Why',
  effect_on_protection: 'Effect on the protection of your data',
  where_to_read_the_new_measures: 'The new measures in full',
});

/** The first of each category is its default. */
export const BUILT_IN_TEMPLATES: Record<string, BuiltIn> = {
  breach: {
    template_name: 'Breach notice to a customer',
    notification_category: 'breach',
    button_type: 2,
    notification_subject: 'Personal data breach at {{company_name}} affecting {{entity_name}}',
    notification_main_text: letter(
      'We have become aware of a breach that affects personal data which we process for {{entity_name}}. This is our notice under Article 33(2) GDPR and {{contract}}.',
      BREACH,
      'Where something is not yet known, we will tell you as soon as it is. As controller, you may have to notify your supervisory authority within 72 hours and to inform the people affected. We will help you with both.',
      'Please confirm that you have received this notice.',
    ),
  },
  breach_follow_up: {
    template_name: 'Update on a breach',
    notification_category: 'breach',
    button_type: 2,
    notification_subject: 'Update on the personal data breach at {{company_name}} affecting {{entity_name}}',
    notification_main_text: letter(
      'We have told you of a breach that affects personal data which we process for {{entity_name}} under {{contract}}. This is what we know now. It replaces our earlier account wherever the two differ.',
      BREACH,
      'If you have notified your supervisory authority, you may need to pass this on under Article 33(4) GDPR.',
      'Please confirm that you have received this update.',
    ),
  },
  new_subprocessor: {
    template_name: 'Notice of a new sub-processor',
    notification_category: 'new_subprocessor',
    button_type: 3,
    notification_subject: '{{company_name}} intends to engage a new sub-processor: {{sub_processor_name}}',
    notification_main_text: letter(
      'We intend to engage a new sub-processor from {{start_date}}, for personal data that we process for {{entity_name}}. This is our notice under Article 28(2) GDPR and {{contract}}.',
      SUB_PROCESSOR,
      'The sub-processor will be bound by the same data protection obligations as we are, and we remain liable to you for its work.',
      'Please answer by {{respond_by}}, with a button below or by replying. If you object, tell us why, so that we can look for a solution with you. Where our agreement requires your consent, the sub-processor will not receive your data without it.',
    ),
  },
  new_subprocessor_consent: {
    template_name: 'Request for consent to a new sub-processor',
    notification_category: 'new_subprocessor',
    button_type: 5,
    notification_subject: 'Your consent is needed: {{sub_processor_name}} as a sub-processor of {{company_name}}',
    notification_main_text: letter(
      'Under Article 28(2) GDPR and {{contract}}, we need the written authorisation of {{entity_name}} before we engage a sub-processor. We ask for it for the following company, from {{start_date}}.',
      SUB_PROCESSOR,
      'The sub-processor will be bound by the same data protection obligations as we are, and we remain liable to you for its work.',
      'Please agree or object by {{respond_by}}, with a button below or by replying. We will not take silence as consent.',
    ),
  },
  data_deletion: {
    template_name: 'Return or deletion of a departing customer’s data',
    notification_category: 'data_deletion',
    button_type: 2,
    notification_subject: 'Your data at {{company_name}} will be deleted on {{deletion_date}}',
    notification_main_text: letter(
      'Our services for {{entity_name}} are ending. Under Article 28(3)(g) GDPR and {{contract}}, you may choose whether we return your personal data or delete it.',
      particulars({
        personal_data: 'Data concerned',
        export_deadline: 'Last day to export it or ask for its return',
        deletion_date: 'Date of deletion',
        backup_deletion_date: 'Backups will be erased by',
        data_kept_by_law: 'What the law requires us to keep',
      }),
      'Please confirm receipt, and reply with your choice by {{export_deadline}}. If we hear nothing, we will delete the data. Deletion cannot be undone; we will send you a certificate once it is complete.',
    ),
  },
  data_deletion_vendor: {
    template_name: 'Instruction to a vendor to return or delete data',
    notification_category: 'data_deletion',
    button_type: 2,
    notification_subject: 'Instruction from {{company_name}} to return or delete personal data',
    notification_main_text: letter(
      'This is an instruction to {{entity_name}} under Article 28(3)(g) GDPR and {{contract}}. It also covers every copy that your sub-processors hold.',
      particulars({
        personal_data: 'Data concerned',
        return_or_delete: 'Our choice of return or deletion',
        export_deadline: 'Keep it available for export until',
        deletion_date: 'Delete it by',
        backup_deletion_date: 'Erase backups by',
      }),
      'If a law requires you to keep any of it, tell us which law, which data and for how long.',
      'Please confirm receipt now, and send us a signed certificate once the deletion is complete.',
    ),
  },
  new_transfer_mechanism: {
    template_name: 'Change of transfer mechanism',
    notification_category: 'new_transfer_mechanism',
    button_type: 5,
    notification_subject: 'New safeguard for data transfers between {{company_name}} and {{entity_name}}',
    notification_main_text: letter(
      'From {{start_date}}, we propose to rest the transfers of personal data under {{contract}} on a new safeguard under Chapter V GDPR.',
      particulars({
        current_mechanism: 'Current mechanism',
        new_mechanism: 'New mechanism',
        module: 'Module, for standard contractual clauses',
        countries: 'Countries concerned',
        where_to_read_the_documents: 'The documents',
        signature_needed: 'What needs your signature',
      }),
      'Please tell us by {{respond_by}} whether {{entity_name}} agrees, with a button below or by replying. The button does not replace a signature where one is needed.',
    ),
  },
  notification_of_amended_TOMs: {
    template_name: 'Notice of amended security measures',
    notification_category: 'notification_of_amended_TOMs',
    button_type: 3,
    notification_subject: '{{company_name}} is amending its technical and organisational measures',
    notification_main_text: letter(
      'On {{start_date}} we will amend the technical and organisational measures (Article 32 GDPR) that protect the personal data of {{entity_name}} under {{contract}}.',
      SECURITY_CHANGES,
      'Please confirm receipt. If you believe that the change lowers the protection that we agreed, you may object by {{respond_by}}, with the button below or by replying.',
    ),
  },
  amended_TOMs_approval: {
    template_name: 'Request to approve amended security measures',
    notification_category: 'notification_of_amended_TOMs',
    button_type: 5,
    notification_subject: 'Your approval is needed: amended security measures at {{company_name}}',
    notification_main_text: letter(
      'We would like to amend our technical and organisational measures (Article 32 GDPR) from {{start_date}}. Under {{contract}}, this needs the approval of {{entity_name}}.',
      SECURITY_CHANGES,
      'Please agree or object by {{respond_by}}, with a button below or by replying. We will not take silence as approval.',
    ),
  },
  generic: {
    template_name: 'General notice',
    notification_category: 'generic',
    button_type: 1,
    notification_subject: 'Notice from {{company_name}}: {{topic}}',
    notification_main_text: letter(
      'This is a notice to {{entity_name}} under {{contract}}.',
      '{{notice_text}}',
      '<strong>What we ask of you:</strong> {{requested_action}}',
    ),
  },
  custom: {
    template_name: 'Blank letter',
    notification_category: 'custom',
    button_type: 1,
    notification_subject: '',
    notification_main_text: letter('We are writing to {{entity_name}} about {{contract}}.', '{{notice_text}}'),
  },
};
