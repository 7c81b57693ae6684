export * from '@claudeye/client';
