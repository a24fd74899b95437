import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The chapter that is about to become rooms. Null while the dialog is shut. */
export const useKeying = defineStore('keying', () => ({ text: ref<string | null>(null) }))
