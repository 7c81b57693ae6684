import type { Project } from '../project.ts';
import type { NonEmpty } from '../random.ts';
import { billingApi } from './billing-api.ts';
import { dataPipeline } from './data-pipeline.ts';
import { designSystem } from './design-system.ts';
import { edgeGateway } from './edge-gateway.ts';
import { logIndexer } from './log-indexer.ts';
import { storefront } from './storefront.ts';

export const PROJECTS: NonEmpty<Project> = [
  storefront,
  billingApi,
  edgeGateway,
  logIndexer,
  designSystem,
  dataPipeline,
];
