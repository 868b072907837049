export { formatDate, formatDateTime, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
