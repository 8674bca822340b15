import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Claim, Ledger, Settlement } from './ledger';

const RETRY_MS = 1000;

export interface Clerk {
  /** Nothing, when no mail is due or the database is away. */
  claim(): Promise<Claim | undefined>;
  /** The server's reply exists nowhere else, so this keeps trying until the database has it. */
  record(settlement: Settlement): Promise<void>;
}

/** Puts whatever the connections ask at the same moment into one commit, since waiting for the disk is the slow part. */
export function createClerk(ledger: Ledger, log: Logger): Clerk {
  const records: { settlement: Settlement; done: () => void }[] = [];
  const claimants: ((claim: Claim | undefined) => void)[] = [];
  let isWorking = false;

  async function commit(): Promise<void> {
    const settlements = records.map(({ settlement }) => settlement);
    const waiting = claimants.splice(0);
    let claims: Claim[] = [];
    try {
      claims = await ledger.advance(settlements, waiting.length);
      for (const { done } of records.splice(0, settlements.length)) done();
    } catch (err) {
      log.error({ err }, 'mail ledger unavailable');
      await sleep(RETRY_MS);
    }
    waiting.forEach((give, index) => give(claims[index]));
  }

  async function work(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    while (records.length + claimants.length > 0) await nextTick().then(commit);
    isWorking = false;
  }

  return {
    claim: () =>
      new Promise((give) => {
        claimants.push(give);
        void work();
      }),
    record: (settlement) =>
      new Promise((done) => {
        records.push({ settlement, done });
        void work();
      }),
  };
}
