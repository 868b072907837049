import PartsIcon from '@mui/icons-material/BuildOutlined';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { fitmentMethods } from '../fitment/fitment-provider.ts';
import { imageMethods } from '../images/image-provider.ts';
import { stockMethods } from '../stock/stock-provider.ts';
import { PartCreate } from './PartCreate.tsx';
import { PartList } from './PartList.tsx';
import { PartPage } from './PartPage.tsx';
import { getPartList, partMethods } from './part-provider.ts';

export const partResource: ShopResource = {
  name: 'parts',
  createPath: 'addpart',
  defaultFilter: { visibility: 'all' },
  getList: getPartList,
  methods: { ...partMethods, ...stockMethods, ...fitmentMethods, ...imageMethods },
  label: 'Parts',
  icon: PartsIcon,
  list: PartList,
  create: PartCreate,
  routes: { ':id': PartPage },
  access: { list: 'stock.keep', create: 'parts.edit', edit: 'parts.edit', delete: 'parts.edit' },
};
