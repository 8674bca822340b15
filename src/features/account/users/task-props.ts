import type { ListedUser } from '#contract/users';

/** What every dialog about one user is given. */
export interface TaskProps {
  user: ListedUser;
  users: ListedUser[];
  onClose: () => void;
}
