/** The keys that are the same in every ruleset, by where they work. */
export const SHORTCUTS: Record<string, [keys: string, meaning: string][]> = {
  Anywhere: [
    ['Ctrl K', 'The command bar'],
    ['Ctrl Z', 'Undo; with Shift, redo'],
    ['Ctrl 1…7', 'A workspace'],
    ['Esc', 'Cancel the action, or select nobody'],
    ['?', 'This list'],
  ],
  Dice: [
    ['9', 'What the dice came to'],
    ['4+5', 'Their faces'],
    ['=13', 'A total, already added up'],
    ['9 3', 'Two rolls on one line'],
    ['R', 'Roll for me; with Shift, every roll left'],
    ['Enter', 'Apply'],
  ],
  'On the map': [
    ['1…9', 'A tool'],
    ['Arrows', 'Move the cursor; with Shift, the view'],
    ['Enter', 'Click at the cursor'],
    ['Space', 'Pick up or start; again to put down'],
    ['[ ]', 'The previous or next token'],
    ['O', 'Open or shut the nearest door'],
    ['+ − 0', 'Zoom in, out, or to fit'],
    ['Alt drag', 'Place a token without paying'],
    ['Shift click', 'Select several'],
  ],
  'On the Road': [
    ['I', 'End this part of the day'],
    ['E', 'End the day'],
    ['T', 'Travel until something happens'],
  ],
  'Player display': [
    ['Ctrl D', 'Its controls'],
    ['B', 'Blackout'],
    ['F', 'Freeze'],
    ['.', 'Point at a spot on their map'],
  ],
}
