export { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
