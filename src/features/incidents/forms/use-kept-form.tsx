import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useWatch, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { openOutbox } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';

const KEY = 'form';

interface Options<Base> {
  /** What the typing began from, so that restored text still conflicts with a colleague's later change. */
  getBase?: () => Base;
  onRestore?: (base: Base) => void;
  onDiscard?: () => void;
}

interface KeptForm {
  /** Says that text was restored, and offers to discard it. */
  notice: ReactNode;
  /** For when the server has what was typed. */
  forget: () => Promise<void>;
}

/** Keeps an unsaved form in the browser, so that it outlives a reload, a crash and an expired session. */
export function useKeptForm<Values extends FieldValues, Parsed, Base>(
  topic: string,
  form: UseFormReturn<Values, unknown, Parsed>,
  { getBase, onRestore, onDiscard }: Options<Base> = {},
): KeptForm {
  const [outbox] = useState(() => openOutbox<{ values: Values; base?: Base }>(topic));
  const [state, setState] = useState<'reading' | 'fresh' | 'restored'>('reading');
  const typed = useWatch({ control: form.control });
  const { isDirty } = form.formState;

  const restore = useEffectEvent((kept?: { values: Values; base?: Base }) => {
    if (!kept || isDirty) return setState('fresh');
    form.reset(kept.values, { keepDefaultValues: true });
    if (kept.base) onRestore?.(kept.base);
    return setState('restored');
  });
  const keep = useEffectEvent(() => {
    if (state !== 'reading')
      void (isDirty ? outbox.put(KEY, { values: form.getValues(), base: getBase?.() }) : outbox.remove(KEY));
  });
  useEffect(() => void outbox.read().then((all) => restore(all[KEY])), [outbox]);
  useEffect(() => keep(), [typed, isDirty]);

  useEffect(() => {
    const { pathname } = window.location;
    // Whoever is still signed in and has left the page was asked first, and chose to discard.
    return () => {
      if (window.location.pathname !== pathname && sessionActor().getSnapshot().context.session)
        void outbox.remove(KEY);
    };
  }, [outbox]);

  function discard(): void {
    form.reset();
    onDiscard?.();
    setState('fresh');
  }

  return {
    notice: state === 'restored' && (
      <Notice tone="neutral">
        <p>This is what you had typed and not saved.</p>
        <Button $small onClick={discard}>
          Discard it
        </Button>
      </Notice>
    ),
    forget() {
      setState('fresh');
      return outbox.remove(KEY);
    },
  };
}
