import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { MAX_SEARCH_CHARACTERS } from '#contract/rules/limits';
import { Input } from '#src/ui/controls';
import { IconButton } from '#src/ui/icon-button';
import { space } from '#src/ui/theme';
import { SEARCH_INPUT_ID, SEARCH_PATH, searchAddress } from './addresses';

const ICON_ONLY = '(max-width: 1280px)';

const Form = styled.form`
  position: relative;
  flex: 0 1 ${space(56)};
  min-width: ${space(24)};
  > input {
    padding-right: ${space(9)};
    text-overflow: ellipsis;
  }
  > button {
    position: absolute;
    top: ${space(1)};
    right: ${space(1)};
    padding: 0;
  }
  @media ${ICON_ONLY} {
    flex: none;
    min-width: 0;
    > input {
      display: none;
    }
    > button {
      position: static;
      display: flex;
      width: ${space(9)};
      height: ${space(9)};
    }
  }
`;

export function HeaderSearch(): ReactElement {
  const [text, setText] = useState('');
  const navigate = useNavigate();
  const isOnSearchPage = useMatch(SEARCH_PATH) !== null;

  function search(): void {
    if (!text.trim()) return;
    void navigate(searchAddress(text.trim()));
    setText('');
  }

  const focusLargeInput = (): void => document.getElementById(SEARCH_INPUT_ID)?.focus();

  function press(): void {
    if (isOnSearchPage) focusLargeInput();
    else if (window.matchMedia(ICON_ONLY).matches) void navigate(SEARCH_PATH);
    else search();
  }

  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
    >
      <Input
        aria-label="Search DPAs"
        placeholder="Search DPAs"
        enterKeyHint="search"
        autoComplete="off"
        maxLength={MAX_SEARCH_CHARACTERS}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onClick={isOnSearchPage ? focusLargeInput : undefined}
      />
      <IconButton icon={Search} label="Open search" onClick={press} />
    </Form>
  );
}
