// The single script. Its worker comes first: the build ends the script there, wherever there is no page to draw in.
import './port/worker.js';

export * from './index.js';
