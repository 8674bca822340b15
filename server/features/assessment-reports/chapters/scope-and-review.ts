import { chosen, runOn, says, told, type Sentence } from '../writing/prose';
import { facts } from '../writing/tables';
import { phraseOf, quoted } from '../writing/words';

export const activity: Sentence = (scope) => {
  const name = scope.text('activity_name');
  return name ? quoted(name) : 'the activity';
};

export const whoIsConcerned: Sentence = (scope) => {
  const people = phraseOf(scope.find('data_subjects'));
  return people && `The data relates to ${people}.`;
};

export const keyFacts = facts(
  'activity_name',
  'activity_owner',
  'regime',
  'start_date',
  'processors',
  'decision_maker',
  'review_date',
);

export const controllers = runOn(
  chosen('own_role', {
    controller: 'We are the sole controller: we alone decide why and how the data is used.',
    joint: 'We are a joint controller, deciding together with another organisation why and how the data is used.',
  }),
  told('joint_arrangement', 'The duties are shared as follows'),
);

export const review = runOn(
  says('review_date', 'This assessment is due for review on {}.'),
  told('review_triggers', 'Grounds for an earlier review'),
);
