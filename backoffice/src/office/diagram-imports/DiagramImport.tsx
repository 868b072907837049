import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Stack } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { ALL_DIAGRAMS } from '../../catalogue/diagrams/DiagramPage.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { FileFrame } from '../../platform/forms/FileFrame.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Progress } from '../../platform/layout/States.tsx';
import { SheetPreview } from './SheetPreview.tsx';
import { useSheetPictures } from './use-sheet-pictures.ts';

const SHEET_ENDINGS = ['.csv', '.tsv', '.txt', '.xlsx', '.xls'];

const FACTS = [
  [
    'One row for each part',
    'Diagram, picture, make, model, years, reference, part number, name, quantity and remark. A blank diagram or reference means the one above.',
  ],
  [
    'Pictures by file name',
    'Choose them together with the sheet, or after it. The sheet may give links instead.',
  ],
  [
    'Spots, if you have them',
    'Columns x and y, as fractions, percentages or pixels. Repeat a row for a further spot or bike.',
  ],
  [
    'Safe to repeat',
    'It makes no second copies, and keeps the spots that you placed where the sheet has none.',
  ],
] as const;

const isSheet = ({ name }: File): boolean =>
  SHEET_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

export function DiagramImport(): ReactElement {
  const [sheet, setSheet] = useState<{ file: File; turn: number }>();
  const [problem, setProblem] = useState('');
  const { pictures, failures, progress, add } = useSheetPictures();

  function choose(files: File[]): void {
    const [file, second] = files.filter(isSheet);
    setProblem(second ? `Choose one sheet at a time. These are two: ${file?.name} and ${second.name}.` : '');
    if (file && !second) setSheet({ file, turn: (sheet?.turn ?? 0) + 1 });
    const others = files.filter((each) => !isSheet(each));
    if (others.length > 0) add(others);
  }

  const chosen = `${sheet?.file.name ?? 'No sheet yet'}, and ${counted(pictures.length, 'picture')}`;
  const hasFiles = Boolean(sheet) || pictures.length > 0;
  return (
    <Page
      title="Import diagrams"
      parent={ALL_DIAGRAMS}
      actions={<DownloadButton path="/diagram-imports/template" label="Download a template" />}
    >
      <Stack sx={{ gap: 2 }}>
        <Section title="Sheet and pictures" hint="Nothing changes until you have seen the preview.">
          <FileFrame
            multiple
            compact={hasFiles}
            isBusy={Boolean(progress)}
            picture={!hasFiles && <UploadIcon fontSize="large" color="action" />}
            label={
              hasFiles
                ? 'Choose more pictures, or another sheet'
                : 'Choose or drop the sheet and its pictures'
            }
            hint={hasFiles ? chosen : `One CSV or Excel sheet, and up to ${LIMITS.importedDiagrams} pictures`}
            accept={[...SHEET_ENDINGS, ...IMAGE_TYPES].join(',')}
            problem={problem}
            onChoose={choose}
          />
          {progress && (
            <Progress
              label={`Picture ${progress.done + 1} of ${progress.total}`}
              share={progress.done / progress.total}
            />
          )}
          {failures.length > 0 && (
            <Alert severity="error">
              {failures.map((failure) => (
                <div key={failure}>{failure}</div>
              ))}
            </Alert>
          )}
          {!sheet && (
            <Entries paired items={[...FACTS]} entry={([title, detail]) => ({ key: title, title, detail })} />
          )}
        </Section>
        {sheet && !progress && (
          <SheetPreview key={sheet.turn} file={sheet.file} pictures={pictures} onCopy={add} />
        )}
      </Stack>
    </Page>
  );
}
