import type { Button } from '../calls'
import { takes } from './request'

export interface PowerOffer {
  /** The same for as long as the occasion lasts. */
  key: string
  /** The occasion: "Ghoul hits Marl". */
  text: string
  button: Button
}

export const powerRequests = {
  'powers.offered': takes().gives<PowerOffer[]>(),
}
