import { createComponent } from '@lit/react';
import * as react from 'react';
import * as elements from './index.js';

export const PrefSearch = createComponent({ react, tagName: 'pref-search', elementClass: elements.PrefSearch });
