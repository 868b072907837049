export { SearchesPage } from './SearchesPage.tsx';
