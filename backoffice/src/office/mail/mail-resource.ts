import MailIcon from '@mui/icons-material/MailOutline';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { MailList } from './MailList.tsx';
import { mailMethods } from './mail-provider.ts';

export const mailResource: ShopResource = {
  name: 'mail',
  label: 'Mail',
  icon: MailIcon,
  list: MailList,
  methods: mailMethods,
  access: { list: 'mail.manage' },
};
