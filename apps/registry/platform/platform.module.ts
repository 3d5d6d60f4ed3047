import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { MercuriusDriver } from '@nestjs/mercurius';
import { LedgerModule } from '../ledger/ledger.module.js';
import { Authenticator } from './access/authenticator.js';
import { OpenStreams } from './access/open-streams.js';
import { RoleGuard } from './access/role.guard.js';
import { DatabaseModule } from './database/database.module.js';
import { ProblemFilter } from './errors/problem.js';
import { GraphqlOptions } from './graphql/graphql.options.js';
import { WebSocketGate } from './graphql/over-websocket.js';
import { ClassPipe } from './http/class.pipe.js';
import { RouteHooks } from './http/route-hooks.js';
import { Pager } from './paging/pager.js';
import { Metrics } from './telemetry/metrics.js';
import { RequestObserver } from './telemetry/request-observer.js';
import { TelemetryController } from './telemetry/telemetry.controller.js';

/** What every feature stands on. */
@Global()
@Module({
  imports: [
    DatabaseModule,
    LedgerModule,
    GraphQLModule.forRootAsync({ driver: MercuriusDriver, useClass: GraphqlOptions }),
  ],
  controllers: [TelemetryController],
  providers: [
    Authenticator,
    Metrics,
    OpenStreams,
    Pager,
    RequestObserver,
    RouteHooks,
    WebSocketGate,
    { provide: APP_GUARD, useClass: RoleGuard },
    { provide: APP_PIPE, useClass: ClassPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
  exports: [Authenticator, Metrics, OpenStreams, Pager, WebSocketGate],
})
export class PlatformModule {}
