import { Module } from '@nestjs/common';
import { AdminToken } from './admin-token.js';
import { TokensController } from './tokens.controller.js';
import { TokensService } from './tokens.service.js';

@Module({ controllers: [TokensController], providers: [AdminToken, TokensService] })
export class TokensModule {}
