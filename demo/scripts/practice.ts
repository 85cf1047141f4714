import { settingsIn } from '../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../src/hosts/embed/url-settings.js';
import { startApp } from './app/app.js';
import { find } from './dom.js';

const practice = find<HTMLElementTagNameMap['peg-solitaire-practice']>('peg-solitaire-practice');

applyUrlSettings(practice, settingsIn(location.search));
void startApp(() => practice);
