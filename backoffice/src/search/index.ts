export { NotFound as SearchesPage } from '../layout/ErrorPages.tsx';
