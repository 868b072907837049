import { previewSchema } from '@motorcycle-parts/shared/site/rendering/site-schemas';
import { Alert, Box, Stack, Typography, useMediaQuery } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { type FieldValues, useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { PreviewFrame } from './PreviewFrame.tsx';

const PHONE = 390;
const DESKTOP = 1280;
const WIDTHS = [
  { value: DESKTOP, label: 'Desktop' },
  { value: PHONE, label: 'Phone' },
];

/** Milliseconds without typing before the preview follows. */
const PAUSE = 400;

interface Props {
  /** Makes the request for the preview from the form's values. */
  of: (values: FieldValues) => unknown;
  /** The id of the element to scroll to. */
  anchor?: string;
}

function Preview({ of, anchor }: Props): ReactElement {
  const provider = useDataProvider();
  const isPhone = useMediaQuery('(max-width: 600px)', { noSsr: true });
  const [width, setWidth] = useState(isPhone ? PHONE : DESKTOP);
  const typed = JSON.stringify(previewSchema.safeParse(of(useWatch())).data);
  const [shown, setShown] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => typed && setShown(typed), PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  const {
    data: html,
    error,
    isLoading,
  } = useQuery({
    queryKey: ['preview', shown],
    queryFn: async () => (await provider.create('site/preview', { data: JSON.parse(shown) })).data.html,
    enabled: Boolean(shown),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <Stack component="section" aria-label="Preview" sx={{ gap: 1, position: { lg: 'sticky' }, top: 16 }}>
      <Wrap sx={{ justifyContent: 'space-between' }}>
        <div>
          <Typography variant="h2">Preview</Typography>
          <Detail>
            {typed ? 'Customers see it once you save.' : 'It waits for an empty or wrong field.'}
          </Detail>
        </div>
        <Tabs label="Screen" tabs={WIDTHS} value={width} onChange={setWidth} />
      </Wrap>
      {error && <Alert severity="error">The preview could not be made. {error.message}</Alert>}
      <PreviewFrame html={html} width={width} anchor={anchor} isLoading={isLoading} />
    </Stack>
  );
}

const columns = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: 'minmax(400px, 5fr) minmax(0, 7fr)' },
};

/** A form's sections, and beside them the page as it would be. */
export function WithPreview({ children, ...preview }: Props & { children: ReactNode }): ReactElement {
  return (
    <Box sx={columns}>
      <Stack sx={{ gap: 2, minWidth: 0 }}>{children}</Stack>
      <Preview {...preview} />
    </Box>
  );
}
