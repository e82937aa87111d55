export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    { from: '../demo/data', to: '/data' },
    { from: '../packages/elements/themes', to: '/themes' },
  ],
  docs: { defaultName: 'Reference' },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};
