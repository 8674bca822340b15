import type { Answer, Item, Question, Reply, Section } from '../../questionnaire';
import type { Value } from './values';
import type { Need } from './variables';

/** A question as it is now asked: once for each loop item, with its variables filled in. */
export interface LiveQuestion<Each extends Reply = Answer> {
  /** Of its answer; see `answerKey`. */
  key: string;
  objectKey: string;
  sectionId: string;
  question: Question;
  text: string;
  guidance: string;
  /** Such as 3.2. */
  displayNumber: string;
  /** The title or group that it stands under. */
  heading: string;
  /** The item of each loop around it, outermost first. */
  within: Item[];
  answer: Each | undefined;
  /** Null while it is unanswered. */
  value: Value | null;
  /** It is locked while there are any. */
  needs: Need[];
}

export type SectionStatus = 'locked' | 'not_started' | 'in_progress' | 'complete';

export interface LiveSection<Each extends Reply = Answer> {
  section: Section;
  number: number;
  introduction: string;
  questions: LiveQuestion<Each>[];
  status: SectionStatus;
  /** What it waits for from earlier sections. */
  needs: Need[];
}

/** An early end that the answers have led to. */
export interface Ending {
  questionId: string;
  sectionId: string;
  within: Item[];
  outcome: string;
  text: string;
  conclusion: string;
}

/** A template as its answers shape it: loops unrolled, and abandoned branches left out. */
export interface Flow<Each extends Reply = Answer> {
  sections: LiveSection<Each>[];
  questions: LiveQuestion<Each>[];
  variables: Record<string, Value>;
  endings: Ending[];
}
