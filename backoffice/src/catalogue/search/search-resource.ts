import SearchesIcon from '@mui/icons-material/SearchOff';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { SearchList } from './SearchList.tsx';

export const searchResource: ShopResource = {
  name: 'searches',
  path: 'search-misses',
  label: 'Missed searches',
  icon: SearchesIcon,
  list: SearchList,
  access: { list: 'parts.edit' },
};
