import { Module } from '@nestjs/common';
import { NamespacesModule } from '../namespaces/namespaces.module.js';
import { KeysController } from './keys.controller.js';
import { KeysResolver } from './keys.resolver.js';
import { KeysService } from './keys.service.js';

@Module({
  imports: [NamespacesModule],
  controllers: [KeysController],
  providers: [KeysService, KeysResolver],
})
export class KeysModule {}
