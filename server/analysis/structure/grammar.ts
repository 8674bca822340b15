import type { Cue } from './cue';

export const LANGUAGES = ['en', 'de', 'fr', 'es', 'nl'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Canonical = 'CONTROLLER' | 'PROCESSOR' | 'SUBPROCESSOR' | 'DATA' | 'BREACH';

/** What the structure layer needs to know of a language. Cues here are matched against plain forms unless noted. */
export interface Grammar {
  /** The usual names for each canonical word, parted by commas. The longest that fits wins. */
  names: Record<Canonical, string>;
  /** Phrases that contain such a name and mean something else, parted by commas. */
  lookalikes: string;
  /** Shortened words in plain form, each with what it stands for. */
  contractions?: Record<string, string>;
  /** Labels that either party may bear, parted by commas. Their use decides. */
  openLabels: string;
  /** Words that stand before a verb without naming a party. */
  notAParty: Cue;
  /** What typically follows or precedes the name of each party. */
  afterProcessor: Cue;
  afterController: Cue;
  beforeController: Cue;
  /** How the meaning of a defined term begins when the term stands for a canonical word; in normal form. */
  meanings: Partial<Record<Canonical, Cue>>;
  /** A finite verb, which a heading lacks. */
  verb: Cue;
  /** A party as the subject of a clause, in normal form. The earliest hit names the actor. */
  subject: Cue;
  bothParties: Cue;
  /** The verb of a definition. */
  means: Cue;
  definitionsHeading: Cue;
  recitalsHeading: Cue;
  recital: Cue;
  /** Ends the recitals. */
  operativeWords: Cue;
  annexHeading: Cue;
  /** The start of the first of the standard contractual clauses, and the title of a later one. */
  firstSccClause: Cue;
  laterSccClause: Cue;
}
