import { Module } from '@nestjs/common';
import { ChangeFeed } from './change-feed.js';
import { ChangesController } from './changes.controller.js';
import { ChangesResolver } from './changes.resolver.js';
import { RecentEvents } from './recent-events.js';
import { Watches } from './watches.js';

@Module({
  controllers: [ChangesController],
  providers: [RecentEvents, ChangeFeed, Watches, ChangesResolver],
})
export class ChangesModule {}
