import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

/** What `pg` takes for a socket. It writes whole protocol messages, which PGlite answers at once. */
export class PgliteSocket extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  /** All connections are one session, where the last may have left a transaction open. */
  connect(): void {
    this.pglite.exec('ROLLBACK').then(() => this.emit('connect'), (error: Error) => this.destroy(error));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const answer: Buffer[] = [];
    // `execProtocolRaw` would also parse each answer, and keep it for ever.
    this.pglite
      .execProtocolRawStream(Buffer.concat(writes.map(({ chunk }) => chunk)), {
        onRawData: (bytes) => answer.push(Buffer.from(bytes)),
      })
      .then(() => {
        done();
        // Like a real socket, let other requests run between statements.
        setImmediate(() => this.readableEnded || this.push(Buffer.concat(answer)));
      }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
