import { Module } from '@nestjs/common';
import { NamespacesModule } from '../namespaces/namespaces.module.js';
import { CatalogController } from './catalog.controller.js';
import { CatalogResolver } from './catalog.resolver.js';
import { CatalogService } from './catalog.service.js';

@Module({
  imports: [NamespacesModule],
  controllers: [CatalogController],
  providers: [CatalogService, CatalogResolver],
})
export class CatalogModule {}
