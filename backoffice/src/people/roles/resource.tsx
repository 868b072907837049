import type { Permission } from '@motorcycle-parts/shared/people/roles/roles';
import type { ComponentType, ReactElement } from 'react';
import { CanAccess, Resource, type ResourceProps } from 'react-admin';
import { Route } from 'react-router-dom';
import type { Endpoint } from '../../platform/api/data-provider.ts';
import { AccessDenied } from '../../platform/layout/ErrorPages.tsx';
import type { MenuScreen } from '../../platform/layout/Menu.tsx';

/** All that the back office needs to know of a resource: its endpoint, screens, menu entry and access. */
export interface ShopResource extends Endpoint, MenuScreen, Pick<ResourceProps, 'create' | 'edit' | 'show'> {
  list?: ComponentType;
  /** Further screens, by their paths below the resource's. */
  routes?: Record<string, ComponentType>;
  /** The permission behind each of react-admin's actions. One that is left out needs that of `list`. */
  access: { list: Permission } & Partial<Record<'show' | 'create' | 'edit' | 'delete', Permission>>;
}

// react-admin guards its own List, Show, Create and Edit. This guards the screens that are none of them.
function guarded(Screen: ComponentType): ReactElement {
  return (
    <CanAccess action="list" accessDenied={<AccessDenied />}>
      <Screen />
    </CanAccess>
  );
}

export function resourceElement(resource: ShopResource): ReactElement {
  const { name, label, list, create, edit, show, routes = {} } = resource;
  return (
    <Resource key={name} {...{ name, create, edit, show }} list={list && guarded(list)} options={{ label }}>
      {Object.entries(routes).map(([path, Screen]) => (
        <Route key={path} path={path} element={guarded(Screen)} />
      ))}
    </Resource>
  );
}
