import { defineStore } from 'pinia'
import { ref } from 'vue'

/** What the quick reference is narrowed to, which a search from elsewhere can set. */
export const useRulesSearch = defineStore('rules search', () => ({ query: ref('') }))
