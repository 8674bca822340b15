import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { MAX_SEARCH_CHARACTERS } from '#contract/rules/limits';
import { Button } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { color, space } from '#src/ui/theme';
import { SEARCH_INPUT_ID } from './addresses';

const Form = styled.form`
  position: relative;
  display: flex;
  gap: ${space(2)};
  > svg {
    position: absolute;
    top: ${space(3.5)};
    left: ${space(4)};
    color: ${color.muted};
    pointer-events: none;
  }
  > input,
  > button {
    height: ${space(11)};
    border-radius: ${space(6)};
  }
  > input {
    min-width: 0;
    padding-inline: ${space(10, 4)};
    font-size: 16px;
  }
  > button {
    padding-inline: ${space(5)};
  }
`;

export function SearchForm({ term, onSearch }: { term: string; onSearch: (txt: string) => void }): ReactElement {
  const [draft, setDraft] = useState({ term, text: term });
  if (draft.term !== term) setDraft({ term, text: term });
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (term) return undefined;
    // After the shell has moved the focus to the new page.
    const frame = requestAnimationFrame(() => input.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [term]);

  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(draft.text);
      }}
    >
      <Search />
      <Input
        ref={input}
        id={SEARCH_INPUT_ID}
        aria-label="Search Proviso"
        placeholder="Search Proviso"
        enterKeyHint="search"
        autoComplete="off"
        maxLength={MAX_SEARCH_CHARACTERS}
        value={draft.text}
        onChange={({ target }) => setDraft({ term, text: target.value })}
      />
      <Button type="submit" $look="primary" disabled={!draft.text.trim()}>
        Search
      </Button>
    </Form>
  );
}
