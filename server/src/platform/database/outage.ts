const CODES =
  /^(E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)|08...|53[1-3]00|57P0[1-3]|SQLITE_(BUSY|FULL|IOERR|CANTOPEN)\w*)$/;

// The PostgreSQL driver gives these no code.
const MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable)/;

/** Whether the database is away, full or too busy, so that the same request may work later. */
export function isOutage({ code, message }: { code?: string; message: string }): boolean {
  return CODES.test(code ?? '') || MESSAGES.test(message);
}
