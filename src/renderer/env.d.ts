declare module 'virtual:icons' {
  /** SVG path data on a 512 by 512 square, by game-icons.net name. */
  const icons: Record<string, string[]>
  export default icons
}
