import { join } from 'node:path'

/** The files through which the command line has a second process make a PDF. */
export const printFiles = (folder: string): Record<'document' | 'pdf' | 'trouble', string> => ({
  document: join(folder, 'document.json'),
  pdf: join(folder, 'document.pdf'),
  trouble: join(folder, 'trouble.txt'),
})
