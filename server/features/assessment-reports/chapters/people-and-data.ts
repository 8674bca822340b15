import { concern, type Concern } from '../reports/report';
import { all, bullets, chosen, paragraph, point, runOn, says, together, told } from '../writing/prose';

export const purposes = bullets('purposes', 'The data is used for these purposes', 'No purpose has been stated.');

export const kindsOfData = bullets(
  'data_categories',
  'The personal data consists of',
  'No personal data has been listed.',
);

export const people = all(
  runOn(
    together(
      says('data_subjects', 'The people concerned are {}.', 'No group of people has been named.'),
      says('data_sources', 'The data comes from {}.', 'No source of the data has been named.'),
    ),
    told('scale', 'The scale of the processing'),
  ),
  runOn(
    says(
      'vulnerable_people',
      'Particular care is owed to {}, who may find it hard to understand or refuse the processing.',
      'None of the people concerned has been identified as vulnerable.',
    ),
    told('child_protection', 'Children are protected in this way'),
  ),
);

export const sensitiveData = runOn(
  together(
    says(
      'special_categories',
      'The activity involves special-category data, namely {}.',
      'No special category of data is involved.',
    ),
    says(
      'special_condition',
      'To use it, we rely on {}.',
      'No condition under Article 9(2) has been identified for its use.',
    ),
    chosen('offence_data', {
      yes: 'Data about criminal convictions or offences is used.',
      no: 'No data about criminal convictions or offences is used.',
    }),
  ),
  told('offence_authority', 'Our legal authority for using it'),
);

export const noSpecialCondition: Concern = concern(
  (scope) => scope.isNone('special_condition'),
  'Special-category data is used without a condition under Article 9(2), and its use is forbidden without one.',
);

export const ownSecurity = paragraph(
  says('own_security', 'We protect the data with {}.', 'No security measure of our own has been recorded.'),
);

export const internalAccess = point('Access by our own staff', told('internal_access'), told('access_review'));
