import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { pdfAssets } from './plugins/pdfAssets.ts';
import { precompress } from './plugins/precompress.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react(), pdfAssets(), precompress()],
  resolve: { alias: { '@': here('src') } },
  server: { proxy: { '/platform': { target: 'http://127.0.0.1:8080', ws: true } } },
  build: {
    reportCompressedSize: false,
    // The one budget that matters, the sign-in page's, is a browser test.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: { index: here('index.html'), docs: here('api-docs.html') },
      output: {
        codeSplitting: {
          // Each with all that it imports: as twenty small files, the sign-in page compresses much worse.
          groups: [
            { name: 'user', test: /signin\/(login\/Login|\w+)Page\.tsx$/ },
            {
              name: 'fail',
              test: /routing\/NotFound\.tsx$/,
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
  test: {
    environment: 'happy-dom',
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['src/testSetup.ts'],
    testTimeout: 60_000,
  },
});
