import { Page } from '../../components/page.tsx';

export default function EvalPage() {
  return <Page title="Eval" />;
}
