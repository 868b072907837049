/** The mail that is queued for someone, oldest first, each with all of its text. */
export async function lettersTo(db, recipient) {
  const rows = await db
    .selectFrom('mails')
    .selectAll()
    .where('recipient', '=', recipient)
    .orderBy('id')
    .execute();
  return rows.map(({ subject, content }) => {
    const { paragraphs, rows: table = [] } = JSON.parse(content);
    return { subject, text: [...paragraphs, ...table.map((row) => row.join(': '))].join('\n') };
  });
}
