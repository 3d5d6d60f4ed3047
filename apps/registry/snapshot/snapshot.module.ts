import { Module } from '@nestjs/common';
import { SnapshotController } from './snapshot.controller.js';
import { SnapshotResolver } from './snapshot.resolver.js';
import { SnapshotService } from './snapshot.service.js';

@Module({ controllers: [SnapshotController], providers: [SnapshotService, SnapshotResolver] })
export class SnapshotModule {}
