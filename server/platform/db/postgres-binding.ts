import pg from 'pg';

/** For `channel_binding=require`. pg binds when the server offers to, but goes on when it does not. */
export class BoundClient extends pg.Client {
  constructor(settings?: string | pg.ClientConfig) {
    super(settings);
    const { connection } = this;
    let isProven = false;
    const refuse = (): void => {
      // The server's next message may have come in the same packet.
      connection.removeAllListeners('readyForQuery');
      connection.stream.destroy(new Error('the server did not offer channel binding'));
    };
    // These run before pg's own listeners, so no password is sent.
    connection.on('authenticationCleartextPassword', refuse);
    connection.on('authenticationMD5Password', refuse);
    connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
    });
    connection.on('authenticationSASLFinal', () => {
      isProven = true;
    });
    connection.on('authenticationOk', () => isProven || refuse());
  }
}
