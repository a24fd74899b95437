import '../ui/base.css'
import { createApp } from 'vue'
import { fontsLoaded } from '../ui/fonts'
import { blackOut } from './feed'
import PlayerScreen from './PlayerScreen.vue'

const app = createApp(PlayerScreen)
app.config.errorHandler = blackOut
window.addEventListener('error', ({ error }) => blackOut(error))
void fontsLoaded().finally(() => app.mount('#app'))
