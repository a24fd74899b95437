import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { Input } from '@shared/contract'
import type { Forecast } from '@shared/contract/forecast'
import { messageOf } from '@shared/refusal'
import { ask, onNotice, send } from '../api/bridge'
import { useView } from '../api/use-view'

interface RunningForecast {
  forecast: Ref<Forecast | null>
  isRunning: Ref<boolean>
  /** The figures are from before the last change. */
  isStale: ComputedRef<boolean>
  /** Why there are no figures. */
  trouble: Ref<string>
  start(): Promise<void>
  stop(): void
}

let lastJob = 0

/** A forecast that starts again whenever its subject or the campaign changes. */
export function useForecast(subject: () => Omit<Input<'forecast.start'>, 'job'>): RunningForecast {
  const forecast = shallowRef<Forecast | null>(null)
  const isRunning = ref(false)
  const trouble = ref('')
  const askedJob = ref(0)
  const isStale = computed(() => forecast.value?.job !== askedJob.value)

  async function start(): Promise<void> {
    const job = ++lastJob
    askedJob.value = job
    isRunning.value = true
    try {
      await ask('forecast.start', { ...subject(), job })
    } catch (error) {
      if (job !== lastJob) return
      forecast.value = null
      isRunning.value = false
      trouble.value = messageOf(error)
    }
  }

  function stop(): void {
    lastJob++
    isRunning.value = false
    void send('forecast.stop')
  }

  onNotice('forecast', (figures) => {
    if (figures.job !== lastJob) return
    forecast.value = figures
    isRunning.value = !figures.isFinished
    trouble.value = figures.failure ?? ''
  })
  const history = useView('history.view')
  watch([() => JSON.stringify(subject()), history], () => history.value && start(), {
    immediate: true,
  })
  onScopeDispose(stop)

  return { forecast, isRunning, isStale, trouble, start, stop }
}
