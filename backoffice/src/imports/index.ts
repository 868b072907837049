export { NotFound as ImportPage } from '../layout/ErrorPages.tsx';
