import { createStore } from './store';

const SHOWN_MS = 3000;

type ToastType = 'success' | 'warning';

export const toastStore = createStore<{ text: string; type: ToastType } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string, type: ToastType = 'success'): void {
  toastStore.set({ text, type });
  clearTimeout(timer);
  timer = setTimeout(() => toastStore.set(null), SHOWN_MS);
}
