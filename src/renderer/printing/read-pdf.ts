import { getDocument, PDFWorker } from 'pdfjs-dist'
import type { PDFDocumentLoadingTask } from 'pdfjs-dist'
import ReaderThread from 'pdfjs-dist/build/pdf.worker.min.mjs?worker'

const worker = PDFWorker.create({ port: new ReaderThread() })

/** The bytes are copied, since the reader takes for its own whatever it is handed. */
export const readPdf = (pdf: Uint8Array): PDFDocumentLoadingTask =>
  getDocument({ data: pdf.slice(), worker, useWasm: false, isEvalSupported: false })
