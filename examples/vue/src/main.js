import 'pref-search';
import { createApp } from 'vue';
import TentShop from './tent-shop.vue';

createApp(TentShop).mount('#app');
