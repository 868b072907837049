import HomeIcon from '@mui/icons-material/HomeOutlined';
import LogoutIcon from '@mui/icons-material/Logout';
import StoreIcon from '@mui/icons-material/StorefrontOutlined';
import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { CanAccess, useGetIdentity, useLogout, useResourceDefinitions } from 'react-admin';
import { NavLink } from 'react-router-dom';
import { COLOURS } from '../theme/colours.ts';
import { Brand } from './Brand.tsx';

const frame = {
  position: { xs: 'relative', md: 'sticky' },
  top: 0,
  flexShrink: 0,
  width: { md: 232 },
  height: { md: '100dvh' },
  overflowY: { md: 'auto' },
  display: 'grid',
  displayPrint: 'none',
  gridTemplate: { xs: '"brand account" "menu menu" / 1fr auto', md: '"brand" "menu" 1fr "account" / 100%' },
  px: { xs: 0.5, md: 1.5 },
  py: { md: 1.5 },
  bgcolor: COLOURS.ink,
  color: COLOURS.lightSteel,
};

const itemStyle = {
  flexDirection: { xs: 'column', md: 'row' },
  justifyContent: { md: 'flex-start' },
  gap: { xs: 0.25, md: 1.5 },
  px: { xs: 0.5, md: 1.5 },
  py: { xs: 0.75, md: 1.1 },
  borderRadius: 1,
  fontFamily: 'inherit',
  fontSize: { xs: '0.8125rem', md: '1rem' },
  fontWeight: 500,
  lineHeight: 1.4,
  '& svg': { fontSize: 20 },
  '&:hover': { color: COLOURS.white },
  '&.active': { color: COLOURS.white, bgcolor: COLOURS.graphite, '& svg': { color: COLOURS.racing } },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

const menuStyle = {
  gridArea: 'menu',
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(5, auto)', md: '100%' },
  alignContent: 'start',
  gap: 0.25,
  pb: 0.5,
};

/** An entry for each resource that has a label and that the role may list. */
function Menu(): ReactElement {
  const resources = Object.values(useResourceDefinitions()).filter(({ options }) => options?.label);
  return (
    <Box component="nav" aria-label="Back office" sx={menuStyle}>
      <ButtonBase component={NavLink} to="/" sx={itemStyle}>
        <HomeIcon />
        Home
      </ButtonBase>
      {resources.map(({ name, options, icon: Icon }) => (
        <CanAccess key={name} resource={name} action="list">
          <ButtonBase component={NavLink} to={`/${name}`} sx={itemStyle}>
            {Icon && <Icon />}
            {options?.label}
          </ButtonBase>
        </CanAccess>
      ))}
    </Box>
  );
}

/** A column on a desk, and a bar with every screen one tap away on a phone. */
export function Sidebar({ children }: { children: ReactNode }): ReactElement {
  const { identity } = useGetIdentity();
  const logout = useLogout();
  return (
    <Box component="header" sx={frame}>
      {children}
      <Box sx={{ gridArea: 'brand', px: 1, pt: 1.5, pb: { xs: 1, md: 3 } }}>
        <Brand />
      </Box>
      <Menu />
      <Box
        sx={{ gridArea: 'account', display: 'flex', flexDirection: { md: 'column' }, gap: { xs: 1, md: 0 } }}
      >
        <ButtonBase href="/" sx={itemStyle}>
          <StoreIcon />
          View shop
        </ButtonBase>
        <ButtonBase onClick={() => logout()} sx={itemStyle}>
          <LogoutIcon />
          SignOut
        </ButtonBase>
        <Box
          sx={{
            display: { xs: 'none', md: 'block' },
            mt: 1,
            p: 1.5,
            pb: 0.5,
            borderTop: `1px solid ${COLOURS.graphite}`,
          }}
        >
          <Typography noWrap variant="body2" sx={{ color: COLOURS.white, fontWeight: 600 }}>
            {identity && `${identity.fullName} · ${identity.role}`}
          </Typography>
          <Typography noWrap variant="caption" component="p">
            {identity?.email}
          </Typography>
        </Box>
      </Box>
    </Box>
  );
}
