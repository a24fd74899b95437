const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** Text that stays text in an element or a quoted attribute. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark)

/** Text that stays text, on one line, in a Markdown paragraph, heading or table cell. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~$]|&(?=\S+;)|%(?=%)|(?<=%)%|(?<=<)!|=(?==)|^[+-]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
