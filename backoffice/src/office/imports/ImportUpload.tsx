import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { DropZone } from '../../platform/forms/DropZone.tsx';

/** Takes a file and opens its preview. With a `supplierId` the file is read as that supplier's list. */
export function ImportUpload({ supplierId }: { supplierId?: string }): ReactElement {
  const navigate = useNavigate();
  return (
    <DropZone<Import>
      create={supplierId ? `suppliers/${supplierId}/lists` : 'import'}
      field="file"
      once={(body) => ['import', (body.get('file') as File).name + (supplierId ? ` of ${supplierId}` : '')]}
      maxBytes={IMPORT_LIMITS.fileBytes}
      tooLarge={FILE_TOO_LARGE}
      picture={<UploadIcon fontSize="large" color="action" />}
      label="Choose or drop a file"
      hint={`CSV, TSV, .xlsx or .xls, up to ${IMPORT_LIMITS.fileBytes / 1024 / 1024} MB and ${counted(IMPORT_LIMITS.rows, 'row')}`}
      accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.xml"
      onUploaded={({ _id }) => navigate(`/import?id=${_id}`)}
    />
  );
}
