import { serveJobs } from '../../../src/platform/worker/serve.js';
import { DEMO_JOBS } from './jobs.js';

serveJobs(DEMO_JOBS);
