import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import HomeIcon from '@mui/icons-material/HomeOutlined';
import { Box, ButtonBase } from '@mui/material';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useCanAccessResources } from 'react-admin';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { useShop } from '../settings/use-shop.ts';
import { COLOURS } from '../theme/colours.ts';

interface Optional {
  /** The menu shows it only while this is true of the shop, or while it is open. */
  isInUse?: (shop: ShopInfo) => boolean;
}

export interface MenuScreen extends Optional {
  name: string;
  /** Its name in the menu. Without one it is reached from other screens. */
  label?: string;
}

/** A job, and the resources that serve it. */
export interface MenuEntry<Screen extends MenuScreen = MenuScreen> extends Optional {
  label: string;
  Icon: ComponentType;
  resources: Screen[];
}

export const itemStyle = {
  justifyContent: 'flex-start',
  gap: 1.5,
  px: 1.5,
  py: { xs: 1, md: 0.65 },
  borderRadius: 1,
  font: 'inherit',
  fontWeight: 500,
  lineHeight: 1.4,
  '& svg': { fontSize: 20 },
  '&:hover, &.open': { color: COLOURS.white },
  '&.open svg, &.active svg': { color: COLOURS.racing },
  '&.active': { color: COLOURS.white, bgcolor: COLOURS.graphite },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

const list = { listStyle: 'none', m: 0, p: 0 };
const entryStyle = { ...itemStyle, display: 'flex', color: { xs: COLOURS.white, md: 'inherit' } };
const screenStyle = {
  ...itemStyle,
  display: 'flex',
  pl: { xs: 1.5, md: 5.5 },
  py: { xs: 1, md: 0.45 },
  fontSize: '0.9375rem',
  fontWeight: 400,
};

/** It leads to the first of its screens that the role may open. */
function Entry({ entry }: { entry: MenuEntry }): ReactNode {
  const { label, Icon, resources } = entry;
  const shop = useShop();
  const [, here] = useLocation().pathname.split('/');
  const { canAccess } = useCanAccessResources({
    action: 'list',
    resources: resources.map(({ name }) => name),
  });
  const isOpen = resources.some(({ name }) => name === here);
  const isInUse = (item: Optional): boolean => item.isInUse?.(shop) ?? true;
  const screens = resources.filter(
    (screen) => screen.label && canAccess?.[screen.name] && (isInUse(screen) || screen.name === here),
  );
  const [first] = screens;
  if (!first || !(isInUse(entry) || isOpen)) return null;

  // A screen with the job's own name is the entry itself.
  const below = screens.filter((screen) => screen.label !== label);
  const isHere = isOpen && !below.some(({ name }) => name === here);
  return (
    <li>
      <ButtonBase
        component={Link}
        to={`/${first.name}`}
        className={isHere ? 'active' : isOpen ? 'open' : undefined}
        aria-current={isHere ? 'page' : undefined}
        sx={entryStyle}
      >
        <Icon />
        {label}
      </ButtonBase>
      {below.length > 0 && (
        <Box
          component="ul"
          aria-label={`Screens of ${label}`}
          sx={{
            ...list,
            display: { xs: 'flex', md: isOpen ? 'block' : 'none' },
            flexWrap: 'wrap',
            pl: { xs: 4, md: 0 },
            mb: 0.5,
          }}
        >
          {below.map((screen) => (
            <li key={screen.name}>
              <ButtonBase component={NavLink} to={`/${screen.name}`} sx={screenStyle}>
                {screen.label}
              </ButtonBase>
            </li>
          ))}
        </Box>
      )}
    </li>
  );
}

/** A desk shows the screens of the open job. A phone shows all, so that each is two taps away. */
export function Menu({ entries }: { entries: MenuEntry[] }): ReactElement {
  return (
    <nav aria-label="Back office">
      <Box component="ul" sx={list}>
        <li>
          <ButtonBase component={NavLink} to="/" sx={entryStyle}>
            <HomeIcon />
            Home
          </ButtonBase>
        </li>
        {entries.map((entry) => (
          <Entry key={entry.label} entry={entry} />
        ))}
      </Box>
    </nav>
  );
}
