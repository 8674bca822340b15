import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect } from 'vitest';
import { aSession } from '#mocks/factories';
import { mock, refusal } from '#mocks/handlers';
import { aSearchBatch } from '#mocks/search-factories';
import { api, openApp } from '../support/app';
import { press, type } from './driving';
import { TOTAL } from './search-model';

async function submit(label, text) {
  await type(label, text);
  fireEvent.submit(screen.getByLabelText(label).form);
}

/**
 * `world` keeps, by the specification's rules and apart from the machine, the calls that the app must have made and
 * the address that it must show. Each call waits for a step to settle it.
 */
export function driveSearch({ txt, page }) {
  const start = txt ? `/search?page=${page}&txt=${txt}` : '/search';
  const world = { txt, page, address: start, asked: [], due: txt ? [`${txt} 1`] : [], loaded: 0 };
  const waiting = [];
  api.use(
    mock('/api/full_text_search', ({ search_text, page_number }) => {
      world.asked.push(`${search_text} ${page_number}`);
      return new Promise((answer) => waiting.push({ search_text, page_number, answer }));
    }),
  );
  openApp(start, aSession());

  const askNext = () => world.due.push(`${world.txt} ${world.loaded + 1}`);
  const showInAddress = () => (world.address = `/search?page=${world.page}&txt=${world.txt}`);
  const isCovered = () => world.loaded >= Math.ceil((world.page * 15) / 50);

  function begin(term) {
    Object.assign(world, { txt: term, page: 1, loaded: 0 });
    askNext();
  }

  /** Answers the latest call, and only then any earlier ones, which must make no difference. */
  async function settle(reply) {
    await waitFor(() => expect(world.asked).toEqual(world.due));
    const { search_text, page_number, answer } = waiting.pop();
    answer(reply(search_text, page_number));
    for (const late of waiting.splice(0)) late.answer(aSearchBatch('outdated', 1, 5));
  }

  async function arrive(total) {
    await settle((text, batch) => aSearchBatch(text, batch, total));
    world.loaded += 1;
    if (isCovered()) showInAddress();
    else askNext();
  }

  async function turnTo(next) {
    const isUnderWay = waiting.some(({ page_number }) => page_number === 2);
    await press('button', `Page ${next}`);
    world.page = next;
    showInAddress();
    if (!isUnderWay && (next + 1) * 15 >= world.loaded * 50 && world.loaded * 50 < TOTAL) askNext();
  }

  const fail = () => settle(() => refusal(500, 'The database is away.'));
  const searchFor = (term) => async () => {
    const isSkipped = term === world.txt && !screen.queryByRole('alert');
    await submit('Search Proviso', term);
    if (!isSkipped) begin(term);
  };

  const steps = {
    'they search': searchFor('audit'),
    'they search for the same': searchFor('audit'),
    'they search for another term': searchFor('breach'),
    async 'they submit only spaces'() {
      await submit('Search Proviso', ' ');
      expect(screen.getByRole('button', { name: 'Search' }).disabled).toBe(true);
      await type('Search Proviso', world.txt);
    },
    async 'they search from the header'() {
      await submit('Search DPAs', 'breach');
      expect(screen.getByLabelText('Search DPAs').value).toBe('');
      begin('breach');
      showInAddress();
    },
    async 'they leave and come back'() {
      await press('link', 'DPAs');
      await waitFor(() => expect(screen.queryByLabelText('Search Proviso')).toBeNull());
      await press('button', 'Open search');
      Object.assign(world, { txt: '', address: '/search' });
    },
    'a batch arrives': () => arrive(TOTAL),
    'the batch ahead arrives': () => arrive(TOTAL),
    'nothing is found': () => arrive(0),
    'the call fails': fail,
    async 'the batch ahead fails'() {
      await fail();
      // Nothing shows a failed prefetch, so the next step must give it time to land.
      await new Promise((landed) => setTimeout(landed, 250));
    },
    async 'they try again'() {
      await press('button', 'Try again');
      askNext();
    },
    'they turn to page 3': () => turnTo(3),
    'they turn to page 4': () => turnTo(4),
  };
  return { world, steps };
}
