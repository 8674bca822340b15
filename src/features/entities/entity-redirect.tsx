import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';

export function EntityRedirect(): ReactElement {
  return <Navigate to={{ pathname: 'dpa', search: useLocation().search }} replace />;
}
