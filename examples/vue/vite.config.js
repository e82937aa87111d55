import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('pref-') || tag === 'suggestion-list' || tag === 'critique-menu';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
