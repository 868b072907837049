import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const UNDO = {
  title: "Undo the dealer's preset?",
  content:
    "The warehouse, trade accounts, the order pad, buying without an account, returns, online withdrawal, the home page's sections, the header menu, the footer's words, the blog's heading, the portfolio and the Google button go back to how they were before it, even if you have changed them since.",
  confirm: 'Undo',
};

const frame = {
  gap: 1.5,
  p: 2,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'background.paper',
};

export function PresetOffer(): ReactElement {
  const { hasPreset } = useShop();
  return (
    <Wrap sx={frame}>
      <Box sx={{ flex: '1 1 320px' }}>
        <strong>
          {hasPreset ? "Your shop has the dealer's preset" : "Start from a parts dealer's shop"}
        </strong>
        <Detail>
          It switches on the warehouse, trade accounts, the order pad, buying without an account, returns and
          online withdrawal. The home page becomes a short one with the bike picker, your categories, brands
          and newest parts. The sample articles and the portfolio are hidden. You can undo it.
        </Detail>
      </Box>
      {hasPreset ? (
        <ActionButton
          key="undo"
          label="Undo the preset"
          remove="settings/preset"
          done="The preset is undone"
          ask={UNDO}
        />
      ) : (
        <ActionButton
          variant="contained"
          label="Use the dealer's preset"
          create="settings/preset"
          done="Your shop has the dealer's preset"
        />
      )}
    </Wrap>
  );
}
