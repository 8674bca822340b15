import type { Cue } from '../structure/cue';

// Cues see a statement's normal form, with its canonical words, unless they are marked "plain". A cue marked "before"
// or "after" sees the plain words on that side of a value or of another cue, and uses $ or ^ to stay close to it.

interface BreachCues {
  topic: Cue;
  notice: Cue;
  /** The controller as the one who is told. */
  toController: Cue;
  /** Notice of something else, or to someone else. */
  otherNotice: Cue;
  /** Before and after a period that is not the deadline for the first notice. */
  otherBefore: Cue;
  otherAfter: Cue;
  /** Before a period that need only be kept where possible. */
  soft: Cue;
  /** Plain. The first that fits names the event from which the period runs. */
  triggers: Record<'confirmation' | 'suspicion' | 'awareness' | 'occurrence', Cue>;
}

interface SubprocessorCues {
  topic: Cue;
  change: Cue;
  notice: Cue;
  /** The controller is told, though it is the sentence's subject. */
  isTold: Cue;
  noNotice: Cue;
  inAdvance: Cue;
  /** A list that is merely kept up to date, and the channels that turn it into notice. */
  posting: Cue;
  channels: Record<'Email' | 'Subscription' | 'In writing' | 'In the service', Cue>;
  objection: Cue;
  /** Before and after a period that runs up to the change. */
  leadBefore: Cue;
  leadAfter: Cue;
  /** Before a period within which the controller may object, and one that follows an objection. */
  windowBefore: Cue;
  remedyBefore: Cue;
  consent: Cue;
  specific: Cue;
  general: Cue;
  specificOrGeneral: Cue;
  ban: Cue;
  exception: Cue;
}

interface DeletionCues {
  /** Plain. */
  deletion: Cue;
  endOfService: Cue;
  onRequest: Cue;
  /** Before a deletion that is someone's option and nobody's duty. */
  optional: Cue;
  /** Plain. The data is kept, or can be fetched, for a time. */
  window: Cue;
  /** Before a period within which the controller must choose. */
  choiceBefore: Cue;
  /** Plain. Deletion follows such a window. */
  afterWindow: Cue;
  /** Plain. */
  backup: Cue;
  backupsIncluded: Cue;
  otherBefore: Cue;
  otherAfter: Cue;
}

/** All plain. */
interface TransferCues {
  scc: Cue;
  transfer: Cue;
  reliance: Cue;
  incorporated: Cue;
  /** Before a tool that is only an example or a possibility. */
  example: Cue;
  /** A tool is named as past, invalid or unused, other than as a condition. */
  disowned: Cue;
  condition: Cue;
  /** The parties' names in the transfer clauses, which the Article 28 clauses lack. */
  importer: Cue;
  /** Besides its number, what marks each generation of the clauses. */
  of2021: Cue;
  ofOld: Cue;
  /** Modules One to Four. */
  modules: [Cue, Cue, Cue, Cue];
  certified: Cue;
  bcr: Cue;
}

interface MentionCues {
  indemnity: Cue;
  /** Before a word that it denies. */
  denial: Cue;
  mutual: Cue;
  cap: Cue;
  /** Before and after a law that is named as not applying. */
  excludedBefore: Cue;
  excludedAfter: Cue;
  noSale: Cue;
  /** Acting as a controller, and doing so in so many words on one's own account. */
  asController: Cue;
  ownAccount: Cue;
  /** Before a role that would only follow from breaking the contract (Art. 28(10)). */
  supposed: Cue;
  /** A party, or someone else, who could be the one acting. */
  subject: Cue;
  purposes: Record<string, Cue>;
  affiliate: Cue;
  affiliateRole: Cue;
  /** Affiliates are only shielded from liability. */
  affiliateAside: Cue;
  controllersAffiliate: Cue;
  processorsAffiliate: Cue;
}

/** All plain. */
interface ForumCues {
  choiceOfLaw: Cue;
  lawHeading: Cue;
  lawBefore: Cue;
  lawAfter: Cue;
  /** A law is supposed or referred to, and not chosen. */
  noChoice: Cue;
  choiceOfCourt: Cue;
  courtBefore: Cue;
  courtAfter: Cue;
  /** The courts of the place whose law was just named. */
  sameCourts: Cue;
  followsMain: Cue;
  exclusive: Cue;
  nonExclusive: Cue;
  arbitration: Cue;
  /** The contract itself as what is governed. */
  thisContract: Cue;
  theClauses: Cue;
  sccClause: Cue;
  /** Sets the standard clauses apart from the choice that follows. */
  aside: Cue;
}

/** All plain. */
interface DateCues {
  effectiveBefore: Cue;
  effectiveAfter: Cue;
  versionBefore: Cue;
  signedBefore: Cue;
  signature: Cue;
  /** Before a date in a long sentence, which counts only if it is the contract's own. */
  ownDate: Cue;
  /** Before the date of a law or of another document. */
  otherBefore: Cue;
}

/** All plain. */
interface PartyCues {
  preamble: Cue;
  /** Stands just before a party's name. */
  opener: Cue;
  /** A party that is described and not named. */
  anyone: Cue;
  /** A form's field that holds a name, under a field that gives the role. */
  nameField: Cue;
  hereinafter: Cue;
  /** Before a name whose customer, and not the company itself, bears the next label. */
  customerOf: Cue;
  address: Cue;
  /** Ends an address. */
  particulars: Cue;
  /** Words that are never part of a name. */
  notAName: Cue;
  /** Words that make a name only together with a legal form. */
  commonWord: Cue;
  jointController: Cue;
  independentController: Cue;
}

export interface InsightCues {
  breach: BreachCues;
  subprocessors: SubprocessorCues;
  deletion: DeletionCues;
  mentions: MentionCues;
}

export interface FactCues {
  transfers: TransferCues;
  forum: ForumCues;
  dates: DateCues;
  parties: PartyCues;
}
