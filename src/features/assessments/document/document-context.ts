import { createContext, use } from 'react';
import { toast } from '#src/ui/toast-store';
import { flush, type DocumentActor } from './document-actor';

interface OpenDocument {
  dpia_id: string;
  actor: DocumentActor;
}

export const DocumentContext = createContext<OpenDocument | null>(null);

export function useDocument(): OpenDocument {
  const open = use(DocumentContext);
  if (!open) throw new Error('This belongs inside the document page.');
  return open;
}

/** For whatever acts on the saved text. It saves first, and passes on the version that the user has before them. */
export function useAfterSaving(): (act: (version: number) => void) => void {
  const { actor } = useDocument();
  return (act) =>
    void flush(actor).then((isSaved) =>
      isSaved
        ? act(actor.getSnapshot().context.version)
        : toast('Your changes are not in the document yet.', 'warning'),
    );
}
