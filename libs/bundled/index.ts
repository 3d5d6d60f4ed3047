export { bundledCatalog, COMPILED_CATALOG } from './catalog.js';
export { packageFile, VERSION } from './package.js';
