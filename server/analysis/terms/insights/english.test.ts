import { describe, expect, it } from 'vitest';
import { termsOf, verdict } from '../test-terms';

/** Less usual English wordings, and near misses. */
const CASES = {
  prior_notification_new_subprocessor: [
    [
      'Vendor will make available a mechanism to receive notifications of new Subprocessors. Vendor will update the list at least 14 days before a new Subprocessor starts.',
      '14 days',
    ],
    ['Vendor shall provide reasonable notice of new Sub-processors, giving Customer the opportunity to object.', 'yes'],
    ['We will notify you if we add or remove Sub-processors at least 10 days prior to any such changes.', '10 days'],
    ['Vendor will keep Customer informed of any intended changes to its sub-processors.', 'yes'],
    ['Changes to sub-processors are communicated to the Customer with a minimum of 30 days notice.', '30 days'],
    [
      'Before engaging any third party to process Personal Data, Vendor will notify Customer 14 days in advance.',
      '14 days',
    ],
    [
      '# Third-party providers\nWe will give you 30 days notice before adding a new service provider that processes your data.',
      '30 days',
    ],
    ['Vendor will provide 30 days’ advance notice before any new Subprocessor is given access.', '30 days'],
    ['Vendor will notify Customer at least 30 days before allowing any Subprocessor to process the data.', '30 days'],
    [
      'Customer agrees that Vendor may engage new Subprocessors, provided Vendor gives Customer 20 days prior notice.',
      '20 days',
    ],
    ['Customer authorises Vendor to add Subprocessors, subject to 14 days’ prior written notice.', '14 days'],
    ['Customer may subscribe to notifications of new Subprocessors, which are sent 10 days in advance.', '10 days'],
    [
      'Vendor will notify Customer of new Subprocessors, including their role in handling Security Incidents, 30 days in advance.',
      '30 days',
    ],
    ['# Sub-processors\nThe list is in Annex 3.\nWe will announce changes 30 days ahead by email.', '30 days'],
    [
      'Vendor may update the list from time to time. Customer should check the sub-processor list regularly and may object within 10 days of an update.',
      'no',
    ],
    [
      'Vendor will update the Subprocessor list before a change. Customer must send written notice of termination.',
      'no',
    ],
    ['Customer may object to a new Subprocessor within 30 days after being notified.', 'yes'],
    ['Customer may object to a new Subprocessor within 30 days.', 'no'],
    ['Vendor will inform Customer of the name of each Subprocessor upon request prior to an audit.', 'no'],
    [
      'Vendor shall give notice of a new Subprocessor no later than 15 days before it starts, and Customer may object within 5 days.',
      '15 days',
    ],
    [
      'Vendor will inform Customer, who may object, of new Subprocessors no later than 15 days before the change.',
      '15 days',
    ],
    ['Vendor will notify Customer of new Subprocessors within 30 days prior to their engagement.', '30 days'],
    ['Subprocessors will notify Vendor before any change to their security measures.', 'no'],
  ],
  prior_permission_new_subprocessor: [
    [
      'Vendor shall not disclose Personal Data to any third party other than Subprocessors without Customer’s consent.',
      'no',
    ],
    [
      'Vendor shall not transfer data to a Subprocessor outside the EEA without Customer’s prior written consent.',
      'no',
    ],
    [
      'Customer consents to Vendor’s use of Subprocessors. Vendor shall not engage a Subprocessor without a written agreement and authorisation controls.',
      'no',
    ],
    [
      'The Processor shall not engage Subprocessors without prior authorisation. The Controller hereby authorises the Subprocessors in Annex 2.',
      'yes',
    ],
    ['The engagement of further processors requires the prior consent of the Controller.', 'yes'],
  ],
  dpa_mention_affiliates: [
    ['Vendor may use its affiliates to provide the Services.', 'yes'],
    ['Customer’s Affiliates may use the Services under this Agreement.', 'yes'],
    ['Vendor and its Affiliates may engage Subprocessors, and Vendor remains liable for them.', 'yes'],
    ['Vendor may share data with other companies in its corporate group.', 'yes'],
    ['“Customer” means the entity that signed, together with its Affiliates.', 'yes'],
    ['“Customer Data” means data that Customer or its Affiliates submit.', 'no'],
    ['Data subjects include employees of Customer and its affiliates.', 'no'],
    ['“Third Party” means any entity other than a party or its Affiliates.', 'no'],
    ['Sensitive data includes political affiliation.', 'no'],
  ],
  includes_SSC: [
    ['The parties agree to the Standard Contractual Clauses for restricted transfers.', 'yes'],
    ['Transfers take place under Standard Contractual Clauses.', 'yes'],
    ['Transfers are made pursuant to Standard Contractual Clauses.', 'yes'],
    ['Transfers to the US are protected through SCCs.', 'yes'],
    ['Provider\tLocation\tSafeguard\nTarn Inc.\tUSA\tSCCs', 'yes'],
    ['We transfer data under the Data Privacy Framework or, failing that, the SCCs.', 'yes'],
    ['Where there is no adequacy decision, the SCCs apply.', 'yes'],
    ['Transfers rely on an adequacy decision or Standard Contractual Clauses.', 'no'],
    ['Vendor will ensure appropriate safeguards (e.g. SCCs) are in place.', 'no'],
    ['Vendor shall use appropriate safeguards, like the SCCs.', 'no'],
    ['In case of conflict, the SCCs prevail.', 'no'],
    ['Nothing in this DPA modifies the SCCs.', 'no'],
    ['Customer may rely on this DPA, including the SCCs, which are incorporated by reference.', 'yes'],
    ['Where required, the parties will enter into the SCCs.', 'yes'],
  ],
  delete_data_does_contract_specify_time_period: [
    ['Upon termination, Vendor will delete all Customer Data. Deletion will be completed within 90 days.', '90 days'],
    ['Customer Data will be deleted 30 days after the subscription has lapsed.', '30 days'],
    ['When your account is closed, we remove your data within 30 days.', '30 days'],
    ['Once the Agreement is over, data is anonymised or deleted within 60 days.', '60 days'],
    [
      'Upon termination, at Customer’s request made within 30 days, Vendor will return the data; otherwise it will delete it.',
      '30 days',
    ],
    ['Upon termination Vendor will delete the data, except invoices, which are kept for 7 years.', 'no'],
    ['Upon termination Vendor will delete the data unless the law requires storage for up to 10 years.', 'no'],
    ['Upon termination Vendor will delete the data. Billing records are retained for 10 years and then deleted.', 'no'],
  ],
  includes_breach_notification_time_period: [
    [
      'Vendor will notify Customer within 1 business day after it learns that Customer Data was compromised.',
      '1 business day',
    ],
    ['Vendor shall notify Customer of any breach within 48 hours.', '48 hours'],
    ['Vendor will make Customer aware of a Security Incident within 24 hours.', '24 hours'],
    ['Customer acknowledges that Vendor will send notice of a Security Incident within 72 hours.', '72 hours'],
    [
      'Vendor will notify Customer and, where required, the supervisory authority of a data breach within 72 hours.',
      '72 hours',
    ],
    ['Vendor will assist Customer in notifying a data breach to the supervisory authority within 72 hours.', 'no'],
    [
      'Vendor will notify Customer of a data breach without undue delay. Customer must then notify its regulator within 72 hours.',
      'no',
    ],
    [
      'Vendor will notify Customer of a data breach promptly. Vendor shall provide a written report within 5 days.',
      'no',
    ],
    ['Incident reports are retained for 90 days.', 'no'],
  ],
  processor_also_controller: [
    ['Vendor may process account data as a data controller for billing.', 'yes'],
    ['This DPA does not apply where Vendor is the controller.', 'yes'],
    ['Vendor processes the following as Controller: billing contacts.', 'yes'],
    ['Customer appoints Vendor as processor and remains the controller of the data.', 'no'],
    ['Vendor acknowledges that Customer is the controller of the data.', 'no'],
    ['Vendor shall assist Customer in its obligations as a controller.', 'no'],
    ['Vendor will help you meet your obligations as controller.', 'no'],
    ['Vendor processes data of Customer as the controller of that data instructs.', 'no'],
  ],
  includes_indemnification: [
    ['Nothing limits a party’s obligation to indemnify the other.', 'no'],
    ['Customer shall fully indemnify Vendor.', 'yes'],
  ],
};

describe.each(Object.entries(CASES))('%s', (id, cases) => {
  it.each(cases)('%s', (text, expected) => {
    expect(verdict(termsOf('en', text).insights[id])).toBe(expected);
  });
});
