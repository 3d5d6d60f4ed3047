import { Module } from '@nestjs/common';
import { BatchController } from './batch.controller.js';
import { InterpretController } from './interpret.controller.js';
import { InterpretResolver } from './interpret.resolver.js';
import { InterpretService } from './interpret.service.js';

@Module({
  controllers: [InterpretController, BatchController],
  providers: [InterpretService, InterpretResolver],
})
export class InterpretModule {}
