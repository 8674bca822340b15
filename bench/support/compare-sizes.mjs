import { withServerAndDatabase } from './database.mjs';
import { fillEntities } from './fill-entities.mjs';
import { milliseconds, percentile } from './timing.mjs';

const SIZES = [1000, 10_000];

/** Times each request at 10,000 entities against 1,000. A request is given a server's `call` and its size. */
export function compareSizes(requests, { rounds, mostRatio }) {
  async function compare(servers) {
    const evaluations = [await fillEntities(servers[0], SIZES[0]), await fillEntities(servers[1], SIZES[1])];
    for (const [name, request] of Object.entries(requests)) {
      // In turns, so that other load on the machine weighs on both alike.
      const times = [[], []];
      for (let round = 0; round < rounds; round++)
        for (const [index, { call }] of servers.entries())
          times[index].push(await milliseconds(() => request(call, SIZES[index])));
      const [few, many] = times.map((each) => percentile(each, 0.5));
      console.log(
        `${name}: ${(many / few).toFixed(2)} times as long at 10,000 (${many.toFixed(1)} ms against ${few.toFixed(1)} ms; at most ${mostRatio})`,
      );
      if (many / few > mostRatio) process.exitCode = 1;
    }
    console.log(
      `Raising every flag: ${evaluations[1].toFixed(0)} ms at 10,000, ${evaluations[0].toFixed(0)} ms at 1,000`,
    );
  }
  return withServerAndDatabase((usual) => withServerAndDatabase((large) => compare([usual, large])));
}
