import { styled } from 'styled-components';
import { color, radius, space } from '#src/ui/theme';

export const FileItem = styled.li<{ $isNew?: boolean }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: ${space(1, 3)};
  padding: ${space(2, 2, 2, 3)};
  overflow-wrap: anywhere;
  background: ${({ $isNew }) => ($isNew ? color.accentWash : color.paper)};
  border-radius: ${radius.control};
  transition: background 400ms;
  > :first-child {
    flex: 1 1 ${space(56)};
  }
`;
