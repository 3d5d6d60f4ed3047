export { packageFile, VERSION } from './package.js';
