import { Module } from '@nestjs/common';
import { RenamesService } from './renames.service.js';
import { UsageController } from './usage.controller.js';
import { UsageResolver } from './usage.resolver.js';
import { UsageService } from './usage.service.js';

@Module({
  controllers: [UsageController],
  providers: [RenamesService, UsageService, UsageResolver],
})
export class UsageModule {}
