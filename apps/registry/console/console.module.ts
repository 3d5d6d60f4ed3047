import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { packageFile } from '#bundled';
import { ConsoleController } from './console.controller.js';

@Module({ controllers: [ConsoleController] })
export class ConsoleModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  /** An asset's name holds the hash of its content, so it can be kept for good. */
  onModuleInit(): void {
    void this.host.httpAdapter.useStaticAssets({
      root: packageFile('dist', 'console', 'assets'),
      prefix: '/assets/',
      index: false,
      decorateReply: false,
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
  }
}
