import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // So that a view which needs one of core's constants does not load all its parsers.
      treeshake: { moduleSideEffects: [{ test: /libs.(core|manifests)./, sideEffects: false }] },
      // Libraries mark their files for React's server components, which we do not use.
      checks: { moduleLevelDirective: false },
    },
  },
});
