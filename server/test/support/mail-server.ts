import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/**
 * A real SMTP server on loopback, until the test ends. `answers` maps a stage (connect, auth, from, to, data) to a
 * reply such as '550 5.7.1 No', or to 'hang'. The shop takes the host 127.0.0.2 for another machine.
 */
export async function mailServer({ host = '127.0.0.1', tls = false, query = '' } = {}) {
  const smtp = { inbox: [], answers: {}, hanging: 0, logins: [], greetings: [] };

  function answer(stage, done, accept = () => done(), reply = smtp.answers[stage]) {
    if (reply === 'hang') smtp.hanging++;
    else if (reply)
      done(Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }));
    else accept();
  }

  const server = new SMTPServer({
    disabledCommands: tls ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onConnect: (_session, done) => answer('connect', done),
    onAuth({ password }, { secure }, done) {
      smtp.logins.push({ secure });
      answer('auth', done, () => done(null, { user: password === 'p@ss' }));
    },
    onMailFrom(_address, { hostNameAppearsAs }, done) {
      smtp.greetings.push(hostNameAppearsAs);
      answer('from', done);
    },
    onRcptTo: ({ address }, _session, done) =>
      answer('to', done, undefined, address.startsWith('nobody') ? '550 No such user' : undefined),
    async onData(stream, _session, done) {
      const mail = await simpleParser(stream);
      answer('data', done, () => {
        smtp.inbox.push(mail);
        done();
      });
    },
  });
  // A client that hangs up in the middle is reported as an error.
  server.on('error', () => undefined);
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  smtp.env = {
    SMTP_URL: `smtp://shop:p%40ss@${host}:${server.server.address().port}${query}`,
    PUBLIC_URL: 'https://shop.example',
  };
  smtp.sent = () => smtp.inbox.map(({ to, subject }) => `${to.text}: ${subject}`);
  return smtp;
}
