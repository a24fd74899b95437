import '../ui/base.css'
import '../ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { campaignStores } from '../stores/campaign-stores'
import BothyApp from './BothyApp.vue'

const pinia = createPinia()
const stores = campaignStores(pinia)
createApp(BothyApp, { onCampaignClosed: stores.drop }).use(pinia).mount('#app')
