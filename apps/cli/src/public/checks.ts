export * from '@claudeye/checks';
