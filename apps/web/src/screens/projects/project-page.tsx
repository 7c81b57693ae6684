import { Page } from '../../components/page.tsx';

export default function ProjectPage() {
  return <Page title="Project" />;
}
