import {
  type Announcements,
  closestCenter,
  DndContext,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, sortableKeyboardCoordinates, useSortable } from '@dnd-kit/sortable';
import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import CloseIcon from '@mui/icons-material/Close';
import { Box, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { Badge } from '../../platform/display/Text.tsx';
import { FOCUS_RING } from '../../platform/theme/components.ts';
import { PartPicture } from './PartPicture.tsx';

const grid = { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(88px, 1fr))', gap: 1 };
const handle = {
  border: 2,
  borderRadius: 1.5,
  cursor: 'grab',
  touchAction: 'manipulation',
  '&:focus-visible': FOCUS_RING,
  '& img': { display: 'block', width: '100%', height: 'auto', aspectRatio: '1', pointerEvents: 'none' },
};
const cross = {
  position: 'absolute',
  top: 4,
  right: 4,
  p: 0.5,
  bgcolor: 'background.paper',
  boxShadow: 1,
  '&:hover': { bgcolor: 'background.default' },
};

interface Props {
  images: PartImage[];
  /** The address of the picture that is being described. */
  chosen: string;
  onChoose: (url: string) => void;
  onChange: (images: PartImage[]) => void;
}

function Picture({
  url,
  place,
  images,
  chosen,
  onChoose,
  onChange,
}: Props & { url: string; place: number }): ReactElement {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id: url });
  const isOneOfMany = images.length > 1;
  return (
    <Box
      ref={setNodeRef}
      sx={{ position: 'relative', zIndex: isDragging ? 1 : undefined }}
      style={{
        transition,
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
      }}
    >
      <Box
        ref={setActivatorNodeRef}
        {...attributes}
        {...listeners}
        aria-label={`Picture ${place}`}
        onFocus={() => onChoose(url)}
        sx={{ ...handle, borderColor: url === chosen && isOneOfMany ? 'primary.main' : 'divider' }}
      >
        <PartPicture img={url} size={120} />
      </Box>
      {place === 1 && isOneOfMany && (
        <Box sx={{ position: 'absolute', left: 6, bottom: 6, pointerEvents: 'none' }}>
          <Badge tone="strong">main</Badge>
        </Box>
      )}
      <IconButton
        aria-label={isOneOfMany ? `Remove picture ${place}` : 'Remove the picture'}
        onClick={() => onChange(images.filter((image) => image.url !== url))}
        sx={cross}
      >
        <CloseIcon sx={{ fontSize: 16 }} />
      </IconButton>
    </Box>
  );
}

/** Thumbnails that are put in order by dragging, or with Space and the arrow keys. */
export function SortablePictures(props: Props): ReactElement {
  const { images, onChange } = props;
  const urls = images.map(({ url }) => url);
  const indexOf = (item: { id: string | number } | null): number => urls.indexOf(String(item?.id));
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 4 } }),
    // A finger must rest on a picture first, or the page could not be scrolled.
    useSensor(TouchSensor, { activationConstraint: { delay: 200, tolerance: 8 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  // The library's own words would read out the pictures' addresses.
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up picture ${indexOf(active) + 1}.`,
    onDragOver: ({ over }) => (over ? `Place ${indexOf(over) + 1} of ${urls.length}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Dropped at place ${indexOf(over) + 1}.` : undefined),
    onDragCancel: () => 'The order stays as it was.',
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => over && onChange(arrayMove(images, indexOf(active), indexOf(over)))}
    >
      <SortableContext items={urls}>
        <Box sx={grid}>
          {urls.map((url, index) => (
            <Picture key={url} url={url} place={index + 1} {...props} />
          ))}
        </Box>
      </SortableContext>
    </DndContext>
  );
}
