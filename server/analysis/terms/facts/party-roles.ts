import type { Party } from '#contract/findings';
import { GRAMMARS } from '../../languages/grammars';
import { has } from '../../structure/cue';
import { phrasesOf } from '../../structure/labels';
import { plainForm } from '../../structure/words';
import type { Source } from '../source';
import { locate } from './locate';

export type Role = NonNullable<Party['role']>;

const QUOTED = /["“„«‘] ?([^"“”„«»‘’,]{1,40}),? ?["”“»’]/g;
const BRACKETED = /\((?:the )?(\p{L}[\p{L} -]{1,40})[,)]/gu;

/** What the contract's labels, and the language's usual ones, say of a party's role. */
export class Roles {
  private usual = new Map<string, Role>();
  private learnt = new Map<string, Role>();
  private open: string[];

  constructor(private source: Source) {
    const { language, labels } = source.contract;
    const { names, openLabels } = GRAMMARS[language];
    this.open = phrasesOf(openLabels);
    for (const name of phrasesOf(names.CONTROLLER)) this.usual.set(name, 'controller');
    for (const name of phrasesOf(names.PROCESSOR)) this.usual.set(name, 'processor');
    for (const name of phrasesOf(names.SUBPROCESSOR)) this.usual.set(name, 'sub_processor');
    for (const side of ['controller', 'processor'] as const) {
      for (const label of labels[side]) if (this.usual.get(label) !== 'sub_processor') this.learnt.set(label, side);
    }
  }

  of(label: string): Role | undefined {
    const plain = plainForm(label);
    const { jointController, independentController } = this.source.cues.parties;
    if (has(plain, `^ (${jointController}) $`)) return 'joint_controller';
    if (has(plain, `^ (${independentController}) $`)) return 'independent_controller';
    return this.learnt.get(plain.trim()) ?? this.usual.get(plain.trim());
  }

  /** Whether it could stand for anyone, as "Customer" does. */
  isGeneric(label: string): boolean {
    const plain = plainForm(label).trim();
    return this.usual.has(plain) || this.open.includes(plain);
  }

  /** The labels that are a party's own short name. */
  shortNames(): [string, Role][] {
    return [...this.learnt].filter(([label]) => !this.isGeneric(label));
  }

  /** The labels given in the words after a name: ("Acme" or the "Processor"), or "hereinafter the Processor". */
  labelsAfter(text: string): string[] {
    const { hereinafter, opener } = this.source.cues.parties;
    const found = [...text.matchAll(QUOTED), ...text.matchAll(BRACKETED)]
      .map(({ 1: label = '', index }) => ({ label: label.trim(), index }))
      .concat(
        locate(text, hereinafter).map(({ end }) => ({
          label: /^[\s:]*(\p{L}[\p{L}-]*)/u.exec(text.slice(end))?.[1] ?? '',
          index: end,
        })),
      )
      .sort((a, b) => a.index - b.index);
    const first = found.find(({ label }) => this.of(label));
    if (!first) return [];
    // "Acme Ltd and the customer ("you")" gives Acme no label.
    const isAnothers = locate(text.slice(0, first.index), opener).some(({ end }) =>
      text
        .slice(end)
        .trim()
        .split(/[\s,(]/, 3)
        .some((word) => this.isGeneric(word) && !text.slice(0, end).endsWith('”')),
    );
    const close = text.indexOf(')', first.index);
    const open = text.lastIndexOf('(', first.index);
    const together = found.filter(
      ({ index }) => index === first.index || (open <= index && index < close && open >= 0),
    );
    return isAnothers && !/\([^)]*$/.test(text.slice(0, locate(text, opener)[0]?.start))
      ? []
      : together.map(({ label }) => label);
  }

  /** The label of a form's field, as in "Data importer (Acme):" or "Processor(s)". */
  field(text: string): string | undefined {
    const [label = ''] = text.replace(/^\(?\w[.)]\s/, '').split(/[(:\t/]/, 1);
    return text.length <= 60 && this.isGeneric(label) && this.of(label) ? label.trim() : undefined;
  }
}
