import CloseIcon from '@mui/icons-material/Close';
import LogoutIcon from '@mui/icons-material/Logout';
import MenuIcon from '@mui/icons-material/Menu';
import FactorIcon from '@mui/icons-material/ShieldOutlined';
import StoreIcon from '@mui/icons-material/StorefrontOutlined';
import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useGetIdentity, useLogout } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { COLOURS } from '../theme/colours.ts';
import { Brand } from './Brand.tsx';
import { itemStyle, Menu, type MenuEntry } from './Menu.tsx';

const frame = {
  position: { xs: 'relative', md: 'sticky' },
  top: 0,
  // The search box's hits lie over the screen.
  zIndex: 'appBar',
  flexShrink: 0,
  width: { md: 232 },
  height: { md: '100dvh' },
  overflowY: { md: 'auto' },
  display: 'flex',
  flexDirection: 'column',
  displayPrint: 'none',
  gap: 1.5,
  p: 1.5,
  bgcolor: COLOURS.ink,
  color: COLOURS.lightSteel,
};

const toggle = { ...itemStyle, display: { md: 'none' }, gap: 0.75, flexShrink: 0, color: COLOURS.white };

export interface SidebarProps {
  menu: MenuEntry[];
  search: ReactNode;
  /** Where the user sets up her second factor, if she can. */
  factorHref?: string;
  children: ReactNode;
}

function Account({ factorHref }: Pick<SidebarProps, 'factorHref'>): ReactElement {
  const { identity } = useGetIdentity();
  const logout = useLogout();
  return (
    <Stack sx={{ pt: 1, borderTop: `1px solid ${COLOURS.graphite}`, fontSize: '0.9375rem' }}>
      <ButtonBase href="/" sx={itemStyle}>
        <StoreIcon />
        View shop
      </ButtonBase>
      {factorHref && (
        <ButtonBase href={factorHref} sx={itemStyle}>
          <FactorIcon />
          Second factor
        </ButtonBase>
      )}
      <ButtonBase onClick={() => logout()} sx={itemStyle}>
        <LogoutIcon />
        SignOut
      </ButtonBase>
      <Box sx={{ px: 1.5, pt: 1 }}>
        <Typography noWrap variant="body2" sx={{ color: COLOURS.white, fontWeight: 600 }}>
          {identity && `${identity.fullName} · ${identity.role}`}
        </Typography>
        <Typography noWrap variant="caption" component="p">
          {identity?.email}
        </Typography>
      </Box>
    </Stack>
  );
}

/** A column on a desk. On a phone it is a bar, and the menu folds out of it. */
export function Sidebar({ menu, search, factorHref, children }: SidebarProps): ReactElement {
  const panelId = useId();
  // Each step to a screen has a new key, and so folds the menu away.
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;
  if (openedAt && !isOpen) setOpenedAt(undefined);
  return (
    <Box component="header" aria-label="Sidebar" sx={frame}>
      {children}
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'space-between', p: { md: 1 }, pb: { md: 0.5 } }}
      >
        <Brand />
        <ButtonBase
          aria-expanded={isOpen}
          aria-controls={panelId}
          onClick={() => setOpenedAt(isOpen ? undefined : key)}
          sx={toggle}
        >
          {isOpen ? <CloseIcon /> : <MenuIcon />}
          Menu
        </ButtonBase>
      </Stack>
      {search}
      <Stack
        id={panelId}
        sx={{
          display: { xs: isOpen ? 'flex' : 'none', md: 'flex' },
          flex: 1,
          justifyContent: 'space-between',
          gap: 1.5,
        }}
      >
        <Menu entries={menu} />
        <Account factorHref={factorHref} />
      </Stack>
    </Box>
  );
}
