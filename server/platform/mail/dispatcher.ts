import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Lease } from './lease';
import { isRejection, type Channel, type Mail, type Outcome, type Rejection } from './mail';
import type { Mailer } from './mailer';

const POLL_MS = 1000;
const STOP_WAIT_MS = 5000;

export interface Claim {
  mail: Mail;
  settle(outcome: Outcome): Promise<void>;
}

/** The durable record of what is to be sent, and of what became of it. */
export interface Ledger {
  /** How many mails are due, counting no further than `limit`, and whether any is marked as being sent. */
  survey(limit: number): Promise<{ due: number; hasClaims: boolean }>;
  /** Marks the next due mail as being sent, on disk, before it is. */
  claim(): Promise<Claim | undefined>;
  /** Nobody is sending, so the fate of every mail that is still claimed is unknown. */
  abandonClaims(): Promise<void>;
  /** No connection could be made, which holds for every mail that is due. */
  rejectDue(rejection: Rejection): Promise<void>;
}

/** Runs beside the job queue and not in it, so that neither mail nor analysis waits for the other. */
export interface Dispatcher {
  start(ledger: Ledger): void;
  /** After a commit that made mail due. Only a shortcut: the next poll would find it. */
  wake(): void;
  /** Gives the mails on the wire a moment to be answered. */
  stop(): Promise<void>;
}

export function createDispatcher(mailer: Mailer, lease: Lease, connections: number, log: Logger): Dispatcher {
  const bell = new EventEmitter();
  const lanes = new Set<Promise<void>>();
  const channels = new Set<Channel>();
  let isWanted = false;
  let isStopped = false;
  let supervising: Promise<void> | undefined;

  const maySend = (): boolean => !isStopped && lease.isHeld();

  function wake(): void {
    isWanted = true;
    bell.emit('ring');
  }

  /** The server's reply exists nowhere else, so it outlasts a database that is away for a while. */
  async function record(claim: Claim, outcome: Outcome): Promise<void> {
    for (;;) {
      try {
        return await claim.settle(outcome);
      } catch (err) {
        log.error({ err }, 'a mail’s outcome could not be recorded');
        if (isStopped) return;
        await sleep(POLL_MS);
      }
    }
  }

  async function drain(ledger: Ledger, channel: Channel): Promise<void> {
    for (;;) {
      await mailer.turn();
      const claim = maySend() && channel.isOpen() && (await ledger.claim());
      if (!claim) return;
      await record(claim, await channel.send(claim.mail));
      if (!channel.isOpen()) return;
    }
  }

  /** One connection's life. */
  async function runLane(ledger: Ledger): Promise<void> {
    const channel = await mailer.open();
    if (isRejection(channel)) return channels.size === 0 ? ledger.rejectDue(channel) : sleep(POLL_MS);
    channels.add(channel);
    wake();
    try {
      await drain(ledger, channel);
    } finally {
      channels.delete(channel);
      channel.close();
    }
  }

  async function staff(ledger: Ledger): Promise<void> {
    const isIdle = lanes.size === 0;
    const { due, hasClaims } = await ledger.survey(connections);
    if (isIdle && due === 0 && !hasClaims) return lease.release();
    if (!(await lease.hold())) return;
    if (isIdle && hasClaims) await ledger.abandonClaims();
    // One connection goes first, so that a wrong password is tried once.
    while (maySend() && lanes.size < Math.min(due, channels.size > 0 ? connections : 1)) {
      const lane: Promise<void> = runLane(ledger)
        .catch((err: unknown) => {
          log.error({ err }, 'sending failed');
          return sleep(POLL_MS);
        })
        .finally(() => {
          lanes.delete(lane);
          wake();
        });
      lanes.add(lane);
    }
  }

  async function supervise(ledger: Ledger): Promise<void> {
    while (!isStopped) {
      isWanted = false;
      await staff(ledger).catch((err: unknown) => log.error({ err }, 'mail queue unavailable'));
      if (!isWanted) await once(bell, 'ring', { signal: AbortSignal.timeout(POLL_MS) }).catch(() => undefined);
    }
  }

  return {
    start: (ledger) => void (supervising = supervise(ledger)),
    wake,
    async stop() {
      isStopped = true;
      wake();
      await Promise.race([Promise.all([supervising, ...lanes]), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
      await lease.release();
    },
  };
}
