import { Module } from '@nestjs/common';
import { NamespacesController } from './namespaces.controller.js';
import { NamespacesResolver } from './namespaces.resolver.js';
import { NamespacesService } from './namespaces.service.js';
import { Publisher } from './publisher.js';
import { ViewerResolver } from './viewer.resolver.js';

@Module({
  controllers: [NamespacesController],
  providers: [NamespacesService, NamespacesResolver, ViewerResolver, Publisher],
  exports: [Publisher],
})
export class NamespacesModule {}
