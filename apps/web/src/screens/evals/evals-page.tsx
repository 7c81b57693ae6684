import { Page } from '../../components/page.tsx';

export default function EvalsPage() {
  return <Page title="Evals" />;
}
