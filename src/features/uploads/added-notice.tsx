import { useEffect, useRef, type ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { ButtonLink } from '#src/ui/button';
import { Notice } from '#src/ui/notice';

/** Takes the focus, since the rows and the button that held it have just gone. */
export function AddedNotice({ count }: { count: number }): ReactElement {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => link.current?.focus(), []);
  return (
    <Notice tone="good">
      <output>{countOf(count, 'DPA')} added.</output>
      <ButtonLink ref={link} $small to="/dpas?sortBy=weakest">
        See your DPAs, weakest first
      </ButtonLink>
    </Notice>
  );
}
