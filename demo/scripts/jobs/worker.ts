import { serveJobs } from '../../../src/platform/worker/job-runner.js';
import { DEMO_JOBS } from './jobs.js';

serveJobs(DEMO_JOBS);
