import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import TradeIcon from '@mui/icons-material/HandshakeOutlined';
import BikesIcon from '@mui/icons-material/TwoWheelerOutlined';
import WarehouseIcon from '@mui/icons-material/WarehouseOutlined';
import { Box, ButtonBase } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { CanAccess, type ResourceDefinition, useResourceDefinitions } from 'react-admin';
import { NavLink, useLocation } from 'react-router-dom';
import { useShopQuery } from '../settings/use-shop.ts';
import { COLOURS } from '../theme/colours.ts';
import { tabRowStyle } from './Tabs.tsx';

export type Group = 'warehouse' | 'trade' | 'bikes';

/** The screens of a group share one entry of the menu. One that has a setting shows only while that is on. */
export const GROUPS: Record<Group, { label: string; Icon: ComponentType; setting?: keyof ShopInfo }> = {
  warehouse: { label: 'Warehouse', Icon: WarehouseIcon, setting: 'warehouse' },
  trade: { label: 'Trade', Icon: TradeIcon, setting: 'tradeAccounts' },
  bikes: { label: 'Bikes', Icon: BikesIcon },
};

/** The resources that have a label and are in use: those of a group, or those of none. */
export function useMenuScreens(group?: Group): ResourceDefinition[] {
  const shop = useQuery({ ...useShopQuery(), enabled: false }).data;
  return Object.values(useResourceDefinitions()).filter(
    ({ options }) =>
      options?.label && options.group === group && (!options.isInUse || (shop && options.isInUse(shop))),
  );
}

export function useOpenGroup(): Group | undefined {
  const [, here = ''] = useLocation().pathname.split('/');
  const options = useResourceDefinitions()[here]?.options;
  return options?.label && options.group;
}

const row = {
  ...tabRowStyle,
  columnGap: { xs: 2, sm: 3 },
  mb: 2.5,
  borderBottom: 1,
  borderColor: 'divider',
  displayPrint: 'none',
};

const link = {
  py: 0.75,
  mb: '-1px',
  font: 'inherit',
  fontWeight: 600,
  color: COLOURS.steel,
  borderBottom: '2px solid transparent',
  '&:hover': { color: COLOURS.ink },
  '&.active': { color: COLOURS.ink, borderColor: 'primary.main' },
};

export function GroupMenu(): ReactNode {
  const group = useOpenGroup();
  const screens = useMenuScreens(group);
  if (!group) return null;
  return (
    <Box component="nav" aria-label={GROUPS[group].label} sx={row}>
      {screens.map(({ name, options }) => (
        <CanAccess key={name} resource={name} action="list">
          <ButtonBase component={NavLink} to={`/${name}`} sx={link}>
            {options?.label}
          </ButtonBase>
        </CanAccess>
      ))}
    </Box>
  );
}
