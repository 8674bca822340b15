import type { WordingKey } from '#contract/reviews';
import type { ClauseId } from '#contract/rules/clauses';

interface DefaultWording {
  article: string;
  text: string;
}

/**
 * One text for each element, and one to override the terms that downgrade a clause. A review may propose any of them
 * without the others, so each stands alone. Square brackets hold what the parties fill in or agree.
 */
export const DEFAULT_WORDING: Record<ClauseId, Partial<Record<WordingKey['part'], DefaultWording>>> = {
  decription_of_processing: {
    a: {
      article: 'Art. 28(3)',
      text: 'The subject matter of the processing is [describe the services]. The Processor shall process the personal data for the sole purpose of providing those services to the Controller. The nature of the processing is [list the operations, such as collection, storage, analysis and deletion].',
    },
    b: {
      article: 'Art. 28(3)',
      text: 'The Processor shall process the personal data for the term of the agreement under which it provides the services, and afterwards only until the personal data has been returned or deleted.',
    },
    c: {
      article: 'Art. 28(3)',
      text: 'The processing covers the following types of personal data: [list each type, such as names, contact details and usage logs]. It covers the following special categories of personal data, or data on criminal convictions and offences: [list them, or state “none”].',
    },
    d: {
      article: 'Art. 28(3)',
      text: 'The personal data relates to the following categories of data subjects: [list each group, such as the Controller’s customers, employees and website visitors].',
    },
  },
  controller_obligations: {
    a: {
      article: 'Arts. 28(3)(a), 29',
      text: 'The Processor shall process the personal data only on the Controller’s documented instructions, and shall not transfer it to a third country or an international organisation without such an instruction. If Union or Member State law to which the Processor is subject requires other processing, the Processor shall tell the Controller of that requirement before it begins, unless that law forbids this on important grounds of public interest.',
    },
    b: {
      article: 'Art. 28(3), final subparagraph',
      text: 'If the Processor considers that an instruction infringes the GDPR or any other applicable data protection law, it shall inform the Controller immediately, in writing and with its reasons. It may suspend that instruction until the Controller confirms, changes or withdraws it.',
    },
    c: {
      article: 'Art. 28(3)',
      text: 'The Controller shall ensure that it has a lawful basis for the processing that it instructs, and that data subjects receive the information that data protection law requires. The Controller has the right to decide the purposes and means of the processing, and may give further instructions in writing at any time.',
    },
    downgrade: {
      article: 'Arts. 28(3)(a), 28(10), 29',
      text: 'Despite any other term agreed between the parties, the Processor shall not use the personal data for any purpose of its own or of a third party, including marketing, profiling, developing other products or training models.',
    },
  },
  confidentiality: {
    a: {
      article: 'Art. 28(3)(b)',
      text: 'The Processor shall give access to the personal data only to persons who need it to provide the services. The Processor shall ensure that each person authorised to process the personal data is bound by a written or statutory duty of confidentiality before receiving access, and that this duty continues after their engagement ends.',
    },
  },
  security_measures: {
    a: {
      article: 'Arts. 28(3)(c), 32',
      text: 'The Processor shall implement and maintain appropriate technical and organisational measures to secure the personal data as Article 32 GDPR requires. The measures shall match the risks of the processing, in particular the risk that the personal data is destroyed, lost, altered, disclosed or accessed by accident or without authority.',
    },
    b: {
      article: 'Arts. 28(3)(c), 32(1)',
      text: 'The Processor’s security measures shall include at least:\n(a) encryption of the personal data in transit and at rest;\n(b) access controls based on least privilege, with multi-factor authentication;\n(c) logging and monitoring of access to the personal data;\n(d) regular backups, with tested restoration;\n(e) prompt patching of vulnerabilities, and a penetration test at least [once a year]; and\n(f) security training for all personnel who handle the personal data.',
    },
    downgrade: {
      article: 'Arts. 28(3)(c), 32',
      text: 'Despite any other term agreed between the parties, no change to the security measures shall reduce the level of protection of the personal data. The Processor shall give the Controller [30] days’ written notice of any material change to them.',
    },
  },
  subprocessing_existing_subprocrs: {
    a: {
      article: 'Art. 28(2), (3)(d)',
      text: 'The Processor shall not engage a sub-processor without the Controller’s written authorisation. The Controller authorises the sub-processors that the Processor has named to it in writing by the date of this Agreement, each only for the processing described there.',
    },
    b: {
      article: 'Art. 28(2), (3)(d)',
      text: 'At the date of this Agreement the Processor uses these sub-processors and no others: [for each, give its legal name, its address, its task and the countries where it processes the personal data, or state “none”]. The Processor shall keep the list of sub-processors up to date and provide it to the Controller on request.',
    },
  },
  subprocessing_new_subproccesors: {
    a: {
      article: 'Art. 28(2)',
      text: 'The Processor shall notify the Controller in writing at least [30] days before it adds or replaces a sub-processor. The notice shall name the sub-processor, its task and the countries where it will process the personal data. Updating a web page is not notice.',
    },
    b: {
      article: 'Art. 28(2)',
      text: 'The Controller may object to a new sub-processor, on data protection grounds, within [30] days of being notified of it. The Processor shall not let that sub-processor process the personal data during that period or while an objection stands. If the parties do not resolve the objection within a further [30] days, the Controller may end the affected services without penalty and recover any fees paid in advance for them.',
    },
  },
  subprcsng_rltnshp_btwn_proc_sub: {
    a: {
      article: 'Art. 28(4)',
      text: 'Before a sub-processor receives any personal data, the Processor shall bind it by written contract to the same data protection obligations as this Agreement places on the Processor, including those on security. The Processor shall give the Controller a copy of those terms on request, and may withhold prices and other commercial terms.',
    },
    b: {
      article: 'Art. 28(4)',
      text: 'The Processor remains fully liable to the Controller for each sub-processor’s performance of its data protection obligations, and answers for a sub-processor’s acts and omissions as for its own.',
    },
  },
  data_subjects_rights: {
    a: {
      article: 'Art. 28(3)(e)',
      text: 'The Processor shall assist the Controller, by appropriate technical and organisational measures, in responding within the legal time limits to requests from data subjects to exercise their rights under Chapter III GDPR. The Processor shall pass to the Controller within [three] business days any request that it receives, and shall not answer it unless the Controller so instructs.',
    },
    downgrade: {
      article: 'Art. 28(3)(e)',
      text: 'Despite any other term agreed between the parties, the Processor shall assist the Controller with every right of data subjects under Chapter III GDPR, including information, access, rectification, erasure, restriction, portability, objection and rights concerning automated decisions.',
    },
  },
  security_incidents: {
    a: {
      article: 'Art. 33(2)',
      text: 'The Processor shall notify the Controller in writing, at [the Controller’s contact for breaches], of every personal data breach that affects the personal data, whether it occurs at the Processor or at a sub-processor.',
    },
    b: {
      article: 'Art. 33(2)',
      text: 'The Processor shall notify the Controller of a personal data breach without undue delay, and in any event within [48] hours of becoming aware of it. It shall not hold back the notice in order to complete its investigation.',
    },
    c: {
      article: 'Arts. 28(3)(f), 33(3), 34',
      text: 'The Processor’s notice of a personal data breach shall describe what happened, the categories and approximate numbers of data subjects and records affected, the likely consequences and the measures taken or proposed, and shall name a contact. The Processor shall supply further details as it learns them, and shall assist the Controller in investigating and containing the breach and in notifying supervisory authorities and data subjects.',
    },
    downgrade: {
      article: 'Art. 33(2)',
      text: 'Despite any other term agreed between the parties, the Processor shall notify the Controller of every personal data breach, whatever its cause or severity, without undue delay and in any event within [48] hours of becoming aware of it. It is for the Controller to assess the risk to data subjects.',
    },
  },
  processor_assistance_incldpia: {
    a: {
      article: 'Arts. 28(3)(f), 32–35',
      text: 'The Processor shall assist the Controller in carrying out and reviewing data protection impact assessments of the processing under Article 35 GDPR, and in meeting its obligations under Articles 32 to 34 GDPR. To that end it shall promptly supply the information available to it about its systems, data flows and safeguards.',
    },
    b: {
      article: 'Arts. 28(3)(f), 36',
      text: 'The Processor shall assist the Controller in any prior consultation of a supervisory authority about the processing under Article 36 GDPR, including by supplying the information that the authority asks for.',
    },
  },
  deletion_of_data: {
    a: {
      article: 'Art. 28(3)(g)',
      text: 'Within [30] days after the services end, for whatever reason, the Processor shall delete or return all the personal data, and shall ensure that its sub-processors do the same.',
    },
    b: {
      article: 'Art. 28(3)(g)',
      text: 'When the services end, the Controller may choose whether the personal data is returned or deleted. If the Controller chooses return, the Processor shall return all the personal data in a commonly used, machine-readable format before it deletes anything.',
    },
    c: {
      article: 'Art. 28(3)(g)',
      text: 'Once the services have ended and the personal data has been returned or deleted, the Processor shall delete all remaining copies, including backups, within [90] days, unless Union or Member State law requires it to store them. It shall confirm the deletion to the Controller in writing.',
    },
    downgrade: {
      article: 'Art. 28(3)(g)',
      text: 'Despite any other term agreed between the parties, the Processor shall keep no personal data beyond the time agreed for its return or deletion, except so far and so long as Union or Member State law requires. In that case it shall tell the Controller which law applies and for how long, keep the personal data secure and use it for nothing else.',
    },
  },
  '3rd_party_audits': {
    a: {
      article: 'Art. 28(3)(h)',
      text: 'Within [15] business days of a request, the Processor shall give the Controller all information needed to demonstrate compliance with Article 28 GDPR and this Agreement, including its current audit reports and certificates.',
    },
    b: {
      article: 'Art. 28(3)(h)',
      text: 'The Controller, or an auditor that it appoints, may audit the processing and inspect the Processor’s relevant premises, systems and records on [14] days’ notice, or on shorter notice after a personal data breach or at a supervisory authority’s request. The Processor shall allow and contribute to each audit, and shall promptly remedy any failing that it reveals. Reports and certificates do not replace this right.',
    },
    downgrade: {
      article: 'Art. 28(3)(h)',
      text: 'Despite any other term agreed between the parties, no report or certificate that the Processor supplies shall take the place of the Controller’s right to audit and inspect.',
    },
  },
};
