import { serveSite } from './site-server.js';

serveSite();
