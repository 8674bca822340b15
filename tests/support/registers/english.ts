import type { Register } from './grid';

export const ENGLISH: Register[] = [
  {
    title: 'a controller’s table under a title block and group titles, with no column of names',
    sheets: {
      Template: `
Controller | < | < | < | < | <
Name and contact details | < | Data Protection Officer (if applicable) | < | Representative (if applicable) | <
Name | Larch Bakeries Ltd | Name | Ines Falk | Name | N/A
Address | 4 Mill Lane, Hull | Address | 4 Mill Lane | Address | N/A
Email | office@larch.example | Email | dpo@larch.example | Email | N/A
Telephone | 01482 000000 | Telephone | 01482 000001 | Telephone | N/A

Article 30 Record of Processing Activities | < | < | < | < | < | < | < | < | < | < | Privacy notices | < | < | < | < | Access requests | Retention policy | <
Business function | Purpose of processing | Name and contact details of joint controller (if applicable) | Categories of individuals | Categories of personal data | Categories of recipients | Link to contract with processor | Names of third countries or international organisations that personal data are transferred to (if applicable) | Safeguards for exceptional transfers of personal data to third countries or international organisations (if applicable) | Retention schedule (if possible) | General description of technical and organisational security measures (if possible) | Article 6 lawful basis for processing personal data | Article 9 basis for processing special category data | Legitimate interests for the processing (if applicable) | The source of the personal data (if applicable) | Rights available to individuals | Location of personal data | Link to retention and erasure policy document | Is personal data retained and erased in accordance with the policy document?
Finance | Wages | N/A | Bakers | Bank details | Tax office | N/A | N/A | N/A | 6 years | Encrypted storage | Legal obligation | N/A | N/A | The baker | Access | Wages system | Intranet | Yes
Finance | Wages | N/A | Bakers | Sick notes | N/A | N/A | N/A | N/A | 3 years | Locked cabinet | Contract | Employment law | N/A | The baker | Access | Cabinet | Intranet | Yes
Sales | Loyalty card | Rowan Mills Ltd¶2 Dock Road, Goole | Shoppers | Email address | Mailing house | Drive | USA | IDTA | Until they leave | Access controls | Consent | N/A | N/A | The shopper | Erasure | CRM | Intranet | Yes`,
      Examples: `
Business function | Purpose of processing | Categories of individuals | Categories of personal data | Retention schedule
Garden | Seed orders | Gardeners | Address | 1 year`,
    },
    activities: [
      {
        activity_name: 'Wages',
        user_role: 'Controller',
        activity_owner: 'Finance',
        data_subjects: 'Bakers',
        retention_schedule: '6 years',
        lawful_basis: 'Legal obligation',
        toms: 'Encrypted storage',
      },
      {
        activity_name: 'Wages',
        personal_data_processed: 'Sick notes',
        article_9_condition: 'Employment law',
        comments: /Location of personal data: Cabinet/,
      },
      {
        purpose_processing: 'Loyalty card',
        entity_name: 'Rowan Mills Ltd',
        entity_contact: '2 Dock Road, Goole',
        recipients: 'Mailing house',
        countries: /USA|United States/,
        safeguards: 'IDTA',
        retention_schedule: 'Until they leave',
      },
    ],
    warnings: [/Seed orders/],
  },
  {
    title: 'a processor’s table with a tier of groups',
    sheets: {
      Sheet1: `
Processor
Name | Quill Hosting Ltd

 | Controller | < | < | Controller’s representative | < |
Link to contract with controller | Name | Address | Email | Name | Email | Categories of processing | Names of third countries or international organisations that personal data are transferred to | Safeguards for exceptional transfers | General description of technical and organisational security measures
Drive/12 | Tern Travel plc | 9 Pier Head | legal@tern.example | Tern BV | rep@tern.example | Hosting and backup | None | None | Encryption at rest
Drive/13 | Wren Clinics | 1 Hill St | it@wren.example | | | Support desk | India | Standard contractual clauses | Two-factor sign-in`,
    },
    activities: [
      {
        user_role: 'Processor',
        entity_name: 'Tern Travel plc',
        entity_contact: /9 Pier Head[^]*legal@tern/,
        representative_name: 'Tern BV',
        representative_contact: 'rep@tern.example',
        categories_of_processing: 'Hosting and backup',
      },
      { user_role: 'Processor', entity_name: 'Wren Clinics', countries: /India|IND/, toms: 'Two-factor sign-in' },
    ],
  },
  {
    title: 'questions for headings, with guidance, an example, sections and a footer',
    sheets: {
      'Data map': `
Oakfield School: what we hold
Ref | Activity | Why do we use it? | Whose data is it? | What data do we hold? | Who is it shared with? | Does it leave the UK? | How long do we keep it? | How is it kept secure? | Next review
 | Give it a short name | Explain the reason | e.g. pupils, parents | List every item | Name the organisations | If yes, where to? | State the period | Describe the measures | DD/MM/YYYY
0 | Example: Library loans | Lending books | Pupils | Name | Nobody | No | 1 year | Password |
Teaching | < | < | < | < | < | < | < | < | <
1 | Attendance | Meeting the duty to keep a roll | Pupils | Marks for each session | Local authority | No | 3 years | Staff log-ins | 25/09/2027
2 | Trips abroad | Running exchanges | Pupils | Passport number | Host school | Yes, Japan | End of trip | Sealed folder | 01/10/2027
Office | < | < | < | < | < | < | < | < | <
3 | Dinner money | Taking payment | Parents | Card details | Payment firm | No | 6 years | Held by the firm |
4
5

Last updated: March 2026`,
    },
    activities: [
      {
        activity_name: 'Attendance',
        purpose_processing: 'Meeting the duty to keep a roll',
        data_subjects: 'Pupils',
        recipients: 'Local authority',
        retention_schedule: '3 years',
        toms: 'Staff log-ins',
        review_date: '2027-09-25',
        comments: /Teaching/,
      },
      { activity_name: 'Trips abroad', countries: /Japan|JPN/, review_date: '2027-10-01' },
      { activity_name: 'Dinner money', personal_data_processed: 'Card details', comments: /Office/ },
    ],
    warnings: [/Library loans/, /Last updated/, /Give it a short name/],
  },
  {
    title: 'activities in columns, beside a column of guidance',
    sheets: {
      ROPA: `
Record of processing

Field | Guidance | Newsletter | Door cameras | Volunteer rota
Purpose | The reason in a sentence | Telling members of events | Deterring theft | Planning shifts
Lawful basis | One of the six | Consent | Legitimate interests | Contract
Data subjects | The groups of people | Members | Visitors | Volunteers
Personal data | All the items | Email address | Video | Phone number
Recipients | Anyone outside | Mailing service | Police | None
Transfers outside the EEA | The countries | United States | None | None
Retention | The period | Until opt-out | 30 days | 1 year
Budget line | From accounts | 410 | 220 | 300`,
    },
    activities: [
      {
        activity_name: 'Newsletter',
        lawful_basis: 'Consent',
        countries: /United States|USA/,
        comments: /Budget line: 410/,
      },
      {
        activity_name: 'Door cameras',
        personal_data_processed: 'Video',
        recipients: 'Police',
        retention_schedule: '30 days',
      },
      { activity_name: 'Volunteer rota', purpose_processing: 'Planning shifts', data_subjects: 'Volunteers' },
    ],
  },
  {
    title: 'a matrix of ticks, with a column of roles, and transfers on a sheet of their own',
    sheets: {
      Activities: `
ID | Processing activity | Our role | Client | Data subjects | < | < | Data categories | < | < | Retention period
^ | ^ | ^ | ^ | Staff | Customers | Suppliers | Contact details | Financial | Health | ^
A-1 | Invoicing | Controller | | | X | X | X | X | | 7 years
A-2 | Payroll bureau | Data processor | Heron Foods | X | | | X | X | X | Contract term`,
      Transfers: `
Activity ID | Destination country | Transfer mechanism
A-2 | India | SCCs
A-2 | Canada | Adequacy decision`,
      'Drop-downs': `
Purposes | Data subjects | Lawful basis | Recipients
Billing | Staff | Consent | Bank
Selling | Customers | Contract | Auditor
Hiring | Suppliers | Legal obligation`,
    },
    activities: [
      {
        activity_name: 'Invoicing',
        user_role: 'Controller',
        data_subjects: 'Customers\nSuppliers',
        personal_data_processed: 'Contact details\nFinancial',
        retention_schedule: '7 years',
      },
      {
        activity_name: 'Payroll bureau',
        user_role: 'Processor',
        entity_name: 'Heron Foods',
        data_subjects: 'Staff',
        countries: /(?:India|IND)[^]*(?:Canada|CAN)/,
        safeguards: /SCCs[^]*Adequacy/,
      },
    ],
    warnings: [/Drop-downs/],
  },
];
