/**
 * Gives back a canvas's pixels at once. The garbage collector would in the end, but it sees only
 * a small object and is in no hurry.
 */
export function release(canvas: HTMLCanvasElement | OffscreenCanvas): void {
  canvas.width = canvas.height = 0
}
