import { useEffect, useRef, type ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { ButtonLink } from '#src/ui/button';
import { Notice } from '#src/ui/notice';

/** Takes the focus, since the rows and the button that held it have just gone. */
export function AddedNotice({ entityIds }: { entityIds: string[] }): ReactElement {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => link.current?.focus(), []);
  const entities = new Set(entityIds).size;
  const versions =
    entities < entityIds.length &&
    ` Some are versions of others, so they belong to ${countOf(entities, 'entity', 'entities')}.`;
  return (
    <Notice tone="good">
      <output>
        {countOf(entityIds.length, 'DPA')} added.{versions}
      </output>
      <ButtonLink ref={link} $small to="/dpas?sortBy=weakest">
        See your DPAs, weakest first
      </ButtonLink>
    </Notice>
  );
}
