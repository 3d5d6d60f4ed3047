import { type DynamicModule, Module } from '@nestjs/common';
import { BackupModule } from './backup/backup.module.js';
import { CatalogModule } from './catalog/catalog.module.js';
import { ChangesModule } from './changes/changes.module.js';
import { ConsoleModule } from './console/console.module.js';
import { ExplorerModule } from './explorer/explorer.module.js';
import { HistoryModule } from './history/history.module.js';
import { InterpretModule } from './interpret/interpret.module.js';
import { KeysModule } from './keys/keys.module.js';
import { NamespacesModule } from './namespaces/namespaces.module.js';
import { ConfigModule } from './platform/config/config.module.js';
import type { Settings } from './platform/config/settings.js';
import { PlatformModule } from './platform/platform.module.js';
import { SnapshotModule } from './snapshot/snapshot.module.js';
import { TokensModule } from './tokens/tokens.module.js';
import { UsageModule } from './usage/usage.module.js';

@Module({
  imports: [
    PlatformModule,
    TokensModule,
    NamespacesModule,
    KeysModule,
    HistoryModule,
    UsageModule,
    CatalogModule,
    InterpretModule,
    SnapshotModule,
    ChangesModule,
    BackupModule,
    ExplorerModule,
    ConsoleModule,
  ],
})
export class RegistryModule {
  static of(settings: Settings): DynamicModule {
    return { module: RegistryModule, imports: [ConfigModule.of(settings)] };
  }
}
