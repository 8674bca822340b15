import type { Item } from '#contract/questionnaire';
import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { answerKey, objectKeyOf } from '#contract/rules/flow/keys';
import { holds } from '#contract/rules/flow/values';

/** The answers on the live path, as seen from the top of an assessment or from one item of a loop. */
export class Scope {
  constructor(
    readonly flow: Flow,
    private readonly within: Item[] = [],
    /** Of its item in the list, from 1. */
    readonly number = 0,
    private readonly byKey = new Map(flow.questions.map((live) => [live.key, live])),
  ) {}

  get name(): string {
    return this.within.at(-1)?.label ?? '';
  }

  /** Nothing, where the question is not asked. */
  find(questionId: string): LiveQuestion | undefined {
    return this.byKey.get(answerKey(questionId, objectKeyOf(this.within.map(({ id }) => id))));
  }

  text(questionId: string): string | undefined {
    return this.find(questionId)?.value?.text;
  }

  items(questionId: string): Item[] {
    return this.find(questionId)?.value?.items ?? [];
  }

  is(questionId: string, ...ids: string[]): boolean {
    return ids.some((id) => holds(this.find(questionId)?.value, id));
  }

  /** Answered with “none”, which is not the same as unanswered. */
  isNone(questionId: string): boolean {
    return this.find(questionId)?.value?.items.length === 0;
  }

  each(listId: string): Scope[] {
    return this.items(listId).map((item, at) => new Scope(this.flow, [...this.within, item], at + 1, this.byKey));
  }
}
