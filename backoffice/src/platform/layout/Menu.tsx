import PartsIcon from '@mui/icons-material/BuildOutlined';
import ExportsIcon from '@mui/icons-material/FileDownloadOutlined';
import HomeIcon from '@mui/icons-material/HomeOutlined';
import MailIcon from '@mui/icons-material/MailOutline';
import UsersIcon from '@mui/icons-material/PeopleOutline';
import OrdersIcon from '@mui/icons-material/ReceiptLongOutlined';
import SearchesIcon from '@mui/icons-material/SearchOff';
import ReviewsIcon from '@mui/icons-material/StarOutline';
import SettingsIcon from '@mui/icons-material/Tune';
import ImportIcon from '@mui/icons-material/UploadFileOutlined';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { COLOURS } from '../theme/colours.ts';

const SCREENS = [
  { to: '/', label: 'Home', Icon: HomeIcon },
  { to: '/orders', label: 'Orders', Icon: OrdersIcon },
  { to: '/parts', label: 'Parts', Icon: PartsIcon },
  { to: '/import', label: 'Import', Icon: ImportIcon },
  { to: '/searches', label: 'Missed searches', Icon: SearchesIcon },
  { to: '/users', label: 'Users', Icon: UsersIcon },
  { to: '/reviews', label: 'Reviews', Icon: ReviewsIcon },
  { to: '/mail', label: 'Mail', Icon: MailIcon },
  { to: '/exports', label: 'Exports', Icon: ExportsIcon },
  { to: '/settings', label: 'Settings', Icon: SettingsIcon },
];

export const menuItemStyle = {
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
  '&:hover': { color: COLOURS.white },
  '&.active': { color: COLOURS.white, bgcolor: COLOURS.graphite, '& svg': { color: COLOURS.racing } },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

export function Menu(): ReactElement {
  return (
    <Box
      component="nav"
      aria-label="Back office"
      sx={{
        gridArea: 'menu',
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(5, auto)', md: '100%' },
        alignContent: 'start',
        gap: 0.25,
        pb: 0.5,
      }}
    >
      {SCREENS.map(({ to, label, Icon }) => (
        <ButtonBase key={to} component={NavLink} to={to} sx={menuItemStyle}>
          <Icon fontSize="small" />
          {label}
        </ButtonBase>
      ))}
    </Box>
  );
}
