import { lazy, type ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';

/** Screens load when first shown, behind their guard, so that the login page fetches none of them. */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

export const redirect = (to: string): RouteObject => ({ index: true, element: <Navigate to={to} replace /> });
