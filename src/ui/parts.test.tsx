import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ConfirmModal } from './confirm-modal';
import { confirm, html } from './confirm-store';
import { DropZone } from './drop-zone';
import { Pagination } from './pagination';
import { Toast } from './toast';
import { toast, toastStore } from './toast-store';

const buttons = () => screen.getAllByRole('button').flatMap((button) => button.textContent || []);

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

describe('drop zone', () => {
  const files = [new File(['a'], 'a.pdf'), new File(['b'], 'b.pdf')];

  test.each([
    { multiple: true, dropped: files, taken: [files], warning: undefined },
    { multiple: false, dropped: files.slice(1), taken: [files.slice(1)], warning: undefined },
    { multiple: false, dropped: files, taken: [], warning: 'Drop one file here, not several.' },
  ])('with multiple $multiple, takes all of $dropped.length files or says why not', (drop) => {
    toastStore.set(null);
    const taken = [];
    render(
      <>
        <DropZone title="Here" hint="" multiple={drop.multiple} onFiles={(given) => taken.push(given)} />
        <Toast />
      </>,
    );
    fireEvent.drop(screen.getByText('Here'), { dataTransfer: { files: drop.dropped } });
    expect(taken).toEqual(drop.taken);
    expect(screen.queryByText(/one file/)?.textContent).toBe(drop.warning);
  });
});

describe('pagination', () => {
  test.each([
    [1, '1 - 10 of 95', ['1', '2', '3']],
    [5, '41 - 50 of 95', ['4', '5', '6']],
    [10, '91 - 95 of 95', ['8', '9', '10']],
  ])('on page %i shows "%s" and three numbers', (page, range, numbers) => {
    render(<Pagination page={page} total={95} onChange={vi.fn()} />);
    expect(screen.getByText(range)).toBeTruthy();
    expect(buttons()).toEqual(['Previous', ...numbers, 'Next']);
  });

  test.each([
    ['7', [[7]]],
    ['99', [[10]]],
    ['-3', [[1]]],
    ['abc', []],
  ])('typing %s goes to %j', async (typed, calls) => {
    const onChange = vi.fn();
    render(<Pagination page={5} total={95} onChange={onChange} />);
    await userEvent.clear(screen.getByRole('textbox'));
    await userEvent.keyboard(`${typed}{Enter}`);
    expect(onChange.mock.calls).toEqual(calls);
  });
});

test('a toast goes 3 seconds after it was last set', () => {
  vi.useFakeTimers();
  render(<Toast />);
  const textAfter = (ms) => {
    act(() => void vi.advanceTimersByTime(ms));
    return screen.getByRole('status').textContent;
  };
  act(() => toast('First'));
  expect(textAfter(2000)).toBe('First');
  act(() => toast('Second'));
  expect([textAfter(2999), textAfter(1)]).toEqual(['Second', '']);
});

describe('the confirm modal', () => {
  test.each([
    ['Yes', true],
    ['Cancel', false],
  ])('answers %s with %s, closes, and keeps a name as text', async (label, answer) => {
    const cb = vi.fn();
    render(<ConfirmModal />);
    act(() => confirm({ txt: html`Remove <strong>${'<img src=x> & co'}</strong>?`, cb }));
    expect(screen.getByText('<img src=x> & co').tagName).toBe('STRONG');

    await userEvent.click(screen.getByRole('button', { name: label }));
    expect(cb.mock.calls).toEqual([[answer]]);
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('can offer a third way, and hide Cancel', async () => {
    const [cb, optionalCb] = [vi.fn(), vi.fn()];
    render(<ConfirmModal />);
    act(() => confirm({ txt: html`Go on?`, cb, optionalCb, optionalBtnTxt: 'Later', hideCancelBtn: true }));
    expect(buttons()).toEqual(['Yes', 'Later']);

    await userEvent.click(screen.getByRole('button', { name: 'Later' }));
    expect([cb.mock.calls.length, optionalCb.mock.calls.length]).toEqual([0, 1]);
  });
});
