import '../ui/base.css'
import '../ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { campaignStores } from '../stores/campaign-stores'
import { fontsLoaded } from '../ui/fonts'
import BothyApp from './BothyApp.vue'

// Asked for at once, so that the first screen is not laid out twice.
void fontsLoaded()

const pinia = createPinia()
const stores = campaignStores(pinia)
createApp(BothyApp, { onCampaignClosed: stores.drop }).use(pinia).mount('#app')
