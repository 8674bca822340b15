import { z } from 'zod';
import { oneQuestion } from './assessments';
import type { CallTable } from './call';
import { suggestion } from './questionnaire';

export const suggestionCalls = {
  '/api/dpia/get_question_ai_suggestion': {
    summary: 'Suggest an answer, with the passages that it rests on. Nothing is saved',
    access: 'user',
    input: oneQuestion,
    output: z.object({ suggestion: suggestion.nullable().describe('Null where no source answers the question.') }),
  },
} as const satisfies CallTable;
