import type { ListedUser } from '#contract/users';
import type { Confirmed } from '#src/shared/use-confirmed';

/** What every dialog about one user is given. */
export interface TaskProps {
  user: ListedUser;
  users: ListedUser[];
  confirmed: Confirmed;
  onClose: () => void;
}
