import { shallowRef } from 'vue'
import type { JobsView } from '@shared/jobs'
import { ask, onNotice } from './bridge'

/** The long jobs under way in the main process. */
export const jobs = shallowRef<JobsView>([])

onNotice('jobs', (latest) => (jobs.value = latest))
// A campaign may have begun its upgrade before the page loaded.
void ask('app.jobs').then((latest) => (jobs.value = latest))
