import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
// Compiling the screens takes seconds, which would otherwise count against a path's step.
import '#src/features/entities/list/entity-list-page';
import '#src/features/search/search-page';
import { address } from '../support/app';
import { pathsOf } from './model';
import { driveSearch } from './search-driver';
import { searchModel, TOTAL } from './search-model';

const HEADINGS = {
  idle: ['What you can type'],
  loading: [],
  results: [`Results Found: ${TOTAL}`],
  empty: ['No Results Found'],
  failed: [],
};

const textsOf = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

function expectResults({ txt, page }) {
  const [first, last] = [page * 15 - 14, Math.min(page * 15, TOTAL)];
  expect(textsOf('main li a')).toEqual(Array.from({ length: last - first + 1 }, (_, n) => `${txt}-${first + n}.pdf`));
  expect(textsOf('main nav p')).toEqual([`${first} - ${last} of ${TOTAL}`]);
  const item = document.querySelector('main li');
  expect(item.querySelector('a').getAttribute('href')).toBe(`/entity/dpa-${first}?page=7&txt=${txt}`);
  expect(item.querySelector('p').innerHTML).toBe(`An &lt;early&gt; <mark>${txt}</mark>`);
  expect(textsOf('main li:first-child p span').slice(1)).toEqual(['Page 7', 'Created Mar 05, 2025']);
}

/** Paths share the machine's faults, so each state is judged by what the specification says the user sees. */
function expectScreen(state, world) {
  const isAwaited = state.matches('results') && world.loaded * 50 < Math.min(world.page * 15, TOTAL);
  const shown = isAwaited ? 'loading' : (Object.keys(HEADINGS).find((name) => state.matches(name)) ?? '');
  expect(world.asked).toEqual(world.due);
  expect(address()).toBe(world.address);
  expect(screen.getByLabelText('Search Proviso').value).toBe(world.txt);
  expect(textsOf('main h2')).toEqual(HEADINGS[shown]);
  expect(textsOf('main [aria-busy] > div')).toHaveLength(shown === 'loading' ? 5 : 0);
  expect(textsOf('[role=alert] p')).toEqual(shown === 'failed' ? ['Oops, something went wrong. Please try again'] : []);
  expect(textsOf('main li').length > 0).toBe(shown === 'results');
  if (shown === 'results') expectResults(world);
}

test.each(pathsOf(searchModel).map((path) => [path.title, path]))('%s', async (_title, { input, steps }) => {
  const driver = driveSearch(input);
  for (const [index, { event, state }] of steps.entries()) {
    if (index > 0) await driver.steps[event.says]();
    await waitFor(() => expectScreen(state, driver.world));
  }
  expect.hasAssertions();
});
