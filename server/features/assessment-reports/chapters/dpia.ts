import {
  all,
  bullets,
  chapter,
  chosen,
  forEach,
  ifEmpty,
  introduced,
  paragraph,
  point,
  runOn,
  says,
  told,
  topic,
} from '../writing/prose';
import { itemName, tableOf } from '../writing/tables';
import { internalAccess, ownSecurity, people, purposes, sensitiveData } from './people-and-data';
import { riskName } from './risks';
import { controllers, review } from './scope-and-review';

export const screening = chapter(
  'Scope and screening',
  'GDPR Article 35(1), (3) and (4)',
  controllers,
  paragraph(
    chosen('uses_vendor', {
      no: 'The processing is done in-house, and no processor handles the data.',
      yes: 'An outside company handles the data for us. It is a processor, which this assessment does not examine.',
    }),
  ),
  bullets(
    'mandatory_cases',
    'A DPIA is compulsory, because the activity involves',
    'The activity is not among the cases for which the GDPR or the supervisory authority expressly requires a DPIA.',
  ),
  bullets(
    'risk_criteria',
    'Of the regulators’ nine criteria for a likely high risk, it meets the following',
    'It meets none of the regulators’ nine criteria for a likely high risk.',
  ),
  paragraph(
    chosen('screening_decision', {
      required: 'We consider a high risk likely, and a full DPIA is therefore required.',
      voluntary: 'We have chosen to carry out a full DPIA as good practice.',
      not_required: 'We consider a high risk unlikely, and have not carried out a full DPIA.',
    }),
  ),
);

export const description = chapter(
  'Description of the processing',
  'GDPR Article 35(7)(a)',
  topic('Purposes', purposes),
  topic('The people concerned', people),
  topic(
    'The data',
    ifEmpty('data_categories', 'No personal data has been listed.'),
    tableOf(
      'data_categories',
      ['Kind of data', 0.28, itemName],
      ['Why it is needed', 0.44, 'data_need'],
      ['Kept for', 0.28, 'data_retention'],
    ),
    sensitiveData,
  ),
  topic(
    'From collection to deletion',
    told('data_flow'),
    point('Systems', told('systems')),
    point(
      'Other recipients',
      bullets(
        'recipients',
        'These organisations receive data for their own purposes',
        'No other organisation receives the data for its own purposes.',
      ),
    ),
  ),
);

export const necessity = chapter(
  'Necessity and proportionality',
  'GDPR Article 35(7)(b)',
  topic(
    'Lawful basis for each purpose',
    forEach(
      'purposes',
      3,
      runOn(says('lawful_basis', 'The lawful basis is {}.'), told('purpose_need', 'Why the processing is necessary')),
      told('consent_method', 'How consent is given and withdrawn'),
      told('legitimate_interest', 'The interest pursued'),
      told('basis_in_law', 'The law on which it rests'),
    ),
  ),
  topic('Less intrusive alternatives', told('alternatives')),
  topic(
    'Purpose, accuracy and storage',
    point('Limits on further use', told('purpose_limits')),
    point('Keeping the data accurate', told('accuracy')),
    point('Deleting it on time', told('deletion_method')),
  ),
  topic('Whether the processing is proportionate', told('proportionality')),
);

export const rights = chapter(
  'People’s rights',
  'GDPR Articles 12 to 22',
  topic('How people are informed', told('transparency')),
  topic('Requests and objections', told('rights_handling')),
  topic(
    'Automated decisions',
    runOn(
      chosen('automated_decisions', {
        no: 'No system makes significant decisions about people.',
        assisted: 'A system advises on significant decisions, but a person makes them.',
        solely: 'A system makes significant decisions about people with no real human involvement.',
      }),
      told('human_review', 'Its logic, and how it can be challenged'),
    ),
  ),
);

export const existingSecurity = topic(
  'Security already in place',
  ownSecurity,
  internalAccess,
  point('Noticing and handling a breach', told('breach_response')),
);

export const consultation = chapter(
  'Consultation',
  'GDPR Article 35(2) and (9)',
  topic(
    'The people concerned and other contributors',
    runOn(
      chosen('people_consulted', {
        yes: 'We sought the views of the people concerned or their representatives.',
        no: 'We have not sought the views of the people concerned.',
      }),
      all(told('people_views', 'The outcome'), told('people_not_consulted', 'Our reasons')),
    ),
    bullets(
      'experts_consulted',
      'The following also contributed to this assessment',
      'No other team, vendor or expert contributed to this assessment.',
    ),
  ),
  topic('Staff and their representatives', told('staff_consultation')),
  topic(
    'The data protection officer',
    runOn(
      chosen('dpo_consulted', {
        yes: 'We sought the advice of our data protection officer.',
        not_yet:
          'Our data protection officer had not yet advised when this report was written. Any later advice is in the record of sign-off.',
        no_dpo: 'We have no data protection officer.',
      }),
      told('dpo_advice', 'The advice given'),
    ),
    runOn(
      chosen('dpo_followed', {
        yes: 'We are following that advice in full.',
        no: 'We are not following that advice in full.',
      }),
      told('dpo_departure', 'Our reasons'),
    ),
  ),
);

export const decision = chosen('decision', {
  proceed: 'We have decided to go ahead with the processing.',
  proceed_with_measures:
    'We have decided to go ahead with the processing once the measures in this report are in place.',
  consult: 'We will not go ahead with the processing until the supervisory authority has advised.',
  stop: 'We have decided not to go ahead with the processing.',
});

export const nextSteps = chapter(
  'Decision and review',
  'GDPR Articles 35(11) and 36',
  paragraph(decision),
  paragraph((scope) => {
    const risks = scope.each('risks');
    const isSettled = risks.length > 0 && risks.every((risk) => risk.is('risk_residual', 'low', 'medium'));
    return isSettled
      ? 'Provided that the measures are put in place, no risk remains high, and the supervisory authority need not be consulted under Article 36.'
      : '';
  }),
  introduced(
    'While a high risk remains, the supervisory authority must be consulted before the processing starts. It has eight weeks to advise, which it may extend by six.',
    tableOf('risks', ['High risk that remains', 0.55, riskName], ['What we will do', 0.45, 'high_risk_action']),
  ),
  review,
);
