import UsersIcon from '@mui/icons-material/PeopleOutline';
import type { ShopResource } from '../roles/resource.tsx';
import { UserList } from './UserList.tsx';
import { userMethods } from './user-provider.ts';

export const userResource: ShopResource = {
  name: 'users',
  path: 'user',
  label: 'Users',
  icon: UsersIcon,
  list: UserList,
  methods: userMethods,
  // Staff look accounts up at the counter, but have nothing to do in the list.
  access: { list: 'users.block' },
};
