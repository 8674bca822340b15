import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '#src/lib/http';
import { useSavedValue } from './use-saved-value';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

test('a save that got no answer keeps its text, and is sent again by itself', async () => {
  const send = vi.fn().mockRejectedValueOnce(new ApiError('No answer.', null));
  const { result } = renderHook(() => useSavedValue('old', send));
  act(() => result.current.save('new '));
  await wait(0);
  expect(result.current).toMatchObject({ value: 'new ', state: { is: 'failed' } });
  await wait(5000);
  expect(send.mock.calls).toEqual([
    ['new', 'old'],
    ['new', 'old'],
  ]);
  expect(result.current.state.is).toBe('saved');
});

test('a change that is taken back while it is being saved is taken back on the server too', async () => {
  const send = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 100)));
  const { result } = renderHook(() => useSavedValue<string>('old', send));
  act(() => result.current.save('new'));
  await wait(50);
  act(() => result.current.save('old'));
  await wait(200);
  expect(send.mock.calls).toEqual([
    ['new', 'old'],
    ['old', 'new'],
  ]);
});
