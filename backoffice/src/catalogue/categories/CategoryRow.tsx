import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import ClosedIcon from '@mui/icons-material/ChevronRight';
import OpenIcon from '@mui/icons-material/ExpandMore';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { CategoryDialog, MergeDialog, partsIn } from './CategoryDialogs.tsx';

const row = {
  alignItems: 'center',
  gap: { xs: 0.5, sm: 1 },
  py: 0.75,
  pr: 1.5,
  borderTop: 1,
  borderColor: 'divider',
};

interface Props {
  category: Category;
  /** Among search results it stands alone, so it says where it is. */
  isFound: boolean;
  /** Undefined when there is nothing to open. */
  isOpen: boolean | undefined;
  onToggle: () => void;
}

export function CategoryRow({ category, isFound, isOpen, onToggle }: Props): ReactElement {
  const { _id, name, path, picture, address, hiddenCount } = category;
  const level = isFound ? 0 : path.length - 1;
  const parts = partsIn(category);
  const whole = joinPath(path);
  return (
    <Stack component="li" direction="row" sx={{ ...row, pl: { xs: level, sm: 1 + level * 3.5 } }}>
      <Box sx={{ width: 34, flexShrink: 0 }}>
        {isOpen !== undefined && (
          <IconButton
            size="small"
            aria-label={`Subcategories of ${whole}`}
            aria-expanded={isOpen}
            onClick={onToggle}
          >
            {isOpen ? <OpenIcon /> : <ClosedIcon />}
          </IconButton>
        )}
      </Box>
      <Box sx={{ display: { xs: 'none', sm: 'flex' }, mr: 0.5 }}>
        <PartPicture img={picture} size={44} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 600 }}>
          <Clamp>{isFound ? whole : name}</Clamp>
        </Typography>
        <Detail>
          {parts > 0 ? (
            <Link to={listAddress('parts', { category: whole })}>{counted(parts, 'part')}</Link>
          ) : (
            'No parts'
          )}
          {Boolean(hiddenCount) && `, ${hiddenCount} hidden`}
          {' · '}
          <Box component="a" href={address} target="_blank" sx={{ color: 'inherit' }}>
            View in the shop
          </Box>
        </Detail>
      </Box>
      {parts > 0 ? (
        <DialogButton
          label="Merge"
          size="small"
          variant="text"
          aria-label={`Merge ${whole}`}
          opens={<MergeDialog category={category} />}
        />
      ) : (
        <DeleteButton
          inList
          id={_id}
          what={whole}
          consequence="It has no parts. Any categories inside it are deleted too."
        />
      )}
      <DialogButton
        label="Edit"
        size="small"
        aria-label={`Edit ${whole}`}
        opens={<CategoryDialog category={category} />}
      />
    </Stack>
  );
}
