import { signOut } from '@motorcycle-parts/shared/people/users/sign-in';
import { onSessionChange, storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import LogoutIcon from '@mui/icons-material/Logout';
import StoreIcon from '@mui/icons-material/StorefrontOutlined';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { COLOURS } from '../theme/colours.ts';
import { Brand } from './Brand.tsx';
import { Menu, menuItemStyle } from './Menu.tsx';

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

/** A column on a desk, and a bar with every screen one tap away on a phone. */
export function Sidebar({ children }: { children: ReactNode }): ReactElement {
  const account = useSyncExternalStore(onSessionChange, storedAccount);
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
        <ButtonBase href="/" sx={menuItemStyle}>
          <StoreIcon fontSize="small" />
          View shop
        </ButtonBase>
        <ButtonBase onClick={signOut} sx={menuItemStyle}>
          <LogoutIcon fontSize="small" />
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
            {account?.name}
          </Typography>
          <Typography noWrap variant="caption" component="p">
            {account?.email}
          </Typography>
        </Box>
      </Box>
    </Box>
  );
}
