import { type DynamicModule, Module } from '@nestjs/common';
import { ExplorerModule } from './explorer/explorer.module.js';
import { InterpretModule } from './interpret/interpret.module.js';
import { ConfigModule } from './platform/config/config.module.js';
import type { Settings } from './platform/config/settings.js';
import { PlatformModule } from './platform/platform.module.js';
import { SnapshotModule } from './snapshot/snapshot.module.js';
import { TokensModule } from './tokens/tokens.module.js';

@Module({
  imports: [PlatformModule, TokensModule, InterpretModule, SnapshotModule, ExplorerModule],
})
export class RegistryModule {
  static of(settings: Settings): DynamicModule {
    return { module: RegistryModule, imports: [ConfigModule.of(settings)] };
  }
}
