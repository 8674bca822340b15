import type { Question, QuestionOf, Reply } from '#contract/questionnaire';

export interface InputProps<Type extends Question['type'] = Question['type']> {
  question: QuestionOf<Type>;
  reply: Reply;
  onChange: (changes: Partial<Reply>) => void;
  /** Ties the control to the question's words and guidance. */
  naming: { 'aria-labelledby': string; 'aria-describedby': string };
}

/** Text pasted from a PDF or a spreadsheet may hold control characters, which the server refuses. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
